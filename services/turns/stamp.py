"""What a board's controls carry, so that a press on an old one, or a second tap, does no harm."""

import re
from dataclasses import dataclass

from rules.errors import Refusal
from services.core.table import Table
from services.turns import order
from services.turns.calling import Call

FIGHT_OVER = "That is from a fight that has ended, so nothing changed."
_WRITTEN = re.compile(r"([0-9a-f]{1,16})\.(\d{1,9})\.(\d{1,9})")


@dataclass(frozen=True)
class Stamp:
    fight: int
    round: int  # the one that the board offers to act in. A press passes no turn beyond it
    acted: int  # how many had, which tells one board of a round from the next

    def __str__(self) -> str:
        return f"{self.fight:x}.{self.round}.{self.acted}"


def stamp_of(table: Table, call: Call) -> Stamp:
    fighters = (fighter for slot in order.turn_order(table).values() for fighter in slot)
    acted = sum(order.has_acted(table, fighter) for fighter in fighters)
    return Stamp(call.turn.fight, call.turn.round, acted)


def current_stamp(table: Table, written: str) -> Stamp:
    """Refuses one from another fight, or from a round that has passed."""
    found = _WRITTEN.fullmatch(written)
    if found is None or table.fight is None or int(found[1], 16) != table.now.fight:
        raise Refusal(FIGHT_OVER)
    stamp = Stamp(table.now.fight, int(found[2]), int(found[3]))
    if stamp.round < table.now.round:
        raise Refusal(
            f"That board is from round {stamp.round}, and it is round {table.now.round}, so nothing changed. "
            "Use the newest board, or /board."
        )
    return stamp
