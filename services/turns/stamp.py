"""What a board's controls carry, so that a press on an old one, or a second tap, does no harm."""

import re
from dataclasses import dataclass

from rules.errors import Refusal
from rules.text.names import key_of
from services.core.table import Table
from services.turns import order
from services.turns.whose_move import Call

FIGHT_OVER = "That is from a fight that has ended, so nothing changed."
_WRITTEN = re.compile(r"([0-9a-f]{1,16})\.(\d{1,9})\.([0-9a-f]{1,8})")


@dataclass(frozen=True)
class Stamp:
    fight: int
    round: int  # the round that the board offers; a press never passes beyond it
    moment: str  # stands for the turn and who had acted, which tells one board from the next

    def __str__(self) -> str:
        return f"{self.fight:x}.{self.round}.{self.moment}"


def stamp_of(table: Table, call: Call) -> Stamp:
    fighters = (fighter for slot in order.turn_order(table).values() for fighter in slot)
    acted_ids = [fighter.id for fighter in fighters if order.has_acted(table, fighter)]
    return Stamp(call.turn.fight, call.turn.round, key_of(f"{table.now} {acted_ids}"))


def current_stamp(table: Table, written: str) -> Stamp:
    """Refuses one from another fight, or from a round that has passed."""
    found = _WRITTEN.fullmatch(written)
    if found is None or table.fight is None or int(found[1], 16) != table.now.fight:
        raise Refusal(FIGHT_OVER)
    stamp = Stamp(table.now.fight, int(found[2]), found[3])
    if stamp.round < table.now.round:
        raise Refusal(
            f"That board is from round {stamp.round}, and it is round {table.now.round}, so nothing changed. "
            "Use the newest board, or /board."
        )
    return stamp
