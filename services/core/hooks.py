"""The places where a supplement adds to the core game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING

from models.reports import Note
from parsing.sheets.vocabulary import Count, Keyword
from rules.character import Character
from rules.ladder import Ladder
from rules.sheet import Sheet

if TYPE_CHECKING:
    from services.core.table import Table


class Hooks:
    """A supplement overrides those that it needs. Each does nothing by default."""

    counts: tuple[Count, ...] = ()  # numbers on a sheet, such as `Potential: 9`
    keywords: tuple[Keyword, ...] = ()  # other lines on a sheet
    pool_labels: Mapping[str, str] = MappingProxyType({})  # for pools that are not shown by their names
    ways_to_rest: tuple[str, ...] = ()  # what `/rest` takes in `how`
    preset: str = ""  # at which it is always in play
    help_topics: tuple[str, ...] = ()  # which are offered only where it is in play

    def is_used_by(self, character: Character) -> bool:
        return True

    def pool_sizes(self, sheet: Sheet) -> Mapping[str, int]:
        """The pools that follow from a sheet, beyond its `Pool:` lines."""
        return {}

    def sheet_warnings(self, sheet: Sheet) -> Iterable[str]:
        """What the author of a sheet should check."""
        return ()

    def audit_advice(self, sheet: Sheet, ladder: Ladder) -> Iterable[str]:
        return ()

    def price_of_raise(self, sheet: Sheet, trait: str, level: int, price: int, ladder: Ladder) -> int:
        """The EP that it takes to raise a trait to `level`, given the usual price. It may refuse."""
        return price

    def as_round_starts(self, table: Table, character: Character) -> Iterable[Note]:
        """Called for each character who has joined the table, and whose condition has ever changed."""
        return ()

    def after_change(self, table: Table) -> Iterable[Note]:
        """Called at the end of an event that has changed anyone's condition, or who is at the table.

        It is for what must follow whatever the cause, and is part of that event. An undo doesn't call it.
        """
        return ()

    def in_a_rest(self, table: Table, character: Character, minutes: int) -> Iterable[Note]:
        """Called for each resting character, even a guest, once its tracks have healed."""
        return ()

    def after_rest(self, table: Table, character: Character, minutes: int, how: str) -> Iterable[Note]:
        """Called next, but only for one who has joined the table, as a guest's pools are not its to fill."""
        return ()
