"""Turns that an action takes from others, when a Fudge point works it out again.

Who has acted is bookkeeping, which a reworked card otherwise leaves as it is.
"""

from collections.abc import Iterable, Sequence
from typing import Protocol, runtime_checkable

from models.events import Trace
from models.pieces import ACTED
from services.core.table import Table


@runtime_checkable
class TakesTurns(Protocol):
    """An action whose result decides whether others count as having acted."""

    def turns_at_stake(self) -> Iterable[str]:
        """The ids of those characters."""


def retake_turns(table: Table, replayed: Table, played: object, later: Sequence[Trace]) -> None:
    """Mark them as the replay did, unless one of the `later` events has marked them since."""
    if not isinstance(played, TakesTurns):
        return
    marked_since = {change.piece for trace in later for change in trace.changes}
    for character_id in played.turns_at_stake():
        if ACTED.piece(table.id, character_id) not in marked_since:
            table.put(ACTED, character_id, replayed.get(ACTED, character_id))
