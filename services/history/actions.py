"""Actions: rolls whose inputs are stored, so that a Fudge point can work them out again."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeVar, runtime_checkable

from models.codec import Codec
from models.events import Inputs
from models.reports import Report
from services.core.table import Table


class Action(Protocol):
    """A frozen dataclass whose names are resolved and whose rights are checked. Its fields are stored."""

    def character_ids(self) -> Iterable[str]:
        """Everyone whose sheet or condition it depends on. A replay uses the same sheets."""

    def play(self, table: Table) -> Report:
        """Roll the table's dice and save what follows. It never learns who is asking."""


@runtime_checkable
class TakesTurns(Protocol):
    """An action whose result decides whether others count as having acted.

    Who has acted is bookkeeping, which a card that is worked out again otherwise leaves as it is.
    """

    def turns_at_stake(self) -> Iterable[str]:
        """The ids of those characters."""


A = TypeVar("A", bound=Action)
ACTIONS: dict[str, Codec[Any]] = {}
_NAMES: dict[type, str] = {}


def action(name: str) -> Callable[[type[A]], type[A]]:
    """Declare an action, under the name by which it is stored."""

    def declare(shape: type[A]) -> type[A]:
        if name in ACTIONS:
            raise TypeError(f"Two actions are stored as {name!r}")
        ACTIONS[name], _NAMES[shape] = Codec(shape), name
        return shape

    return declare


def play(table: Table, played: Action) -> tuple[Report, Inputs]:
    """Play an action. Returns what happened, and all that it takes to play it again."""
    now, name = table.now, _NAMES[type(played)]
    found = filter(None, map(table.character_or_none, played.character_ids()))
    conditions = {character.id: character.condition for character in found}
    report = played.play(table)
    rollers = (check.roll.by.id for check in report.checks() if check.roll.by)  # such as those who woke
    characters = filter(None, map(table.character_or_none, (*played.character_ids(), *rollers)))
    sheets = {character.id: character.sheet_id for character in characters}
    return report, Inputs(name, ACTIONS[name].dump(played), now, sheets, conditions=conditions)


def action_in(inputs: Inputs) -> Any:
    """The stored action, as the class that was declared under its name."""
    return ACTIONS[inputs.name].load(inputs.fields)
