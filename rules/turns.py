"""The order of a fight, and timers that end at a turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

Side = Literal["heroes", "foes"]
Allegiance = Literal["heroes", "foes", "none"]  # a bystander has no side until it is drawn in


def other_side(side: Side) -> Side:
    return "heroes" if side == "foes" else "foes"


@dataclass(frozen=True, order=True)
class TurnSlot:
    """A place in the turn order.

    Slots sort by their own fields and are not list positions, so nobody's slot changes when another
    character joins or leaves.
    """

    place: int
    tiebreak: int
    id: str  # a side, or a character's id


@dataclass(frozen=True)
class Turn:
    """One turn of a fight. A timer is stored as the turn on which it ends.

    `Turn()` stands for any time outside a fight, and counts as the first turn of the next one.
    """

    fight: int = 0
    round: int = 1
    slot: TurnSlot | None = None

    def later(self, rounds: int) -> "Turn":
        return replace(self, round=self.round + rounds)


@dataclass(frozen=True)
class Fight:
    turn: Turn
    order: Literal["sides", "initiative"] = "sides"
    first: Side = "heroes"

    def slot_of(
        self, character_id: str, side: Side, initiative: int, tiebreak: int | None = None
    ) -> TurnSlot:
        if self.order == "initiative":
            heroes_first = 1 if side == "foes" else 0
            return TurnSlot(-initiative, heroes_first if tiebreak is None else tiebreak, character_id)
        return TurnSlot(0 if side == self.first else 1, 0, side)


@dataclass(frozen=True)
class TurnOrder:
    """A fight's slots in order, and each fighter's own. A hidden NPC's is not among the slots."""

    slots: Sequence[TurnSlot] = ()
    by_character: Mapping[str, TurnSlot | None] = field(default_factory=dict)


def next_turn(turn: Turn, order: Sequence[TurnSlot]) -> Turn:
    """The turn of the next slot in the order, or of the first slot in a new round."""
    following = [slot for slot in order if turn.slot is None or slot > turn.slot]
    return replace(turn, slot=following[0]) if following else Turn(turn.fight, turn.round + 1, order[0])


def turn_before(turn: Turn, order: Sequence[TurnSlot]) -> Turn:
    """The turn of the slot before it in the order, or of the last slot in the round before."""
    earlier = [slot for slot in order if turn.slot and slot < turn.slot]
    return replace(turn, slot=earlier[-1]) if earlier else Turn(turn.fight, turn.round - 1, order[-1])


def is_earlier(turn: Turn, than: Turn) -> bool:
    """For two turns of one fight that have begun."""
    assert turn.slot
    assert than.slot
    return (turn.round, turn.slot) < (than.round, than.slot)


def runs_out(timer: Turn, ending: Turn, order: Sequence[TurnSlot], own: TurnSlot | None) -> bool:
    """Whether a timer is over once the turn `ending` has ended.

    `own` is the slot of the character who carries the timer. A timer that was set outside a fight counts
    from this fight's first turn.
    """
    assert ending.slot is not None
    if timer.fight not in (0, ending.fight):
        timer = Turn().later(1)  # left over from another fight
    slot = timer.slot or min([*order, ending.slot])
    if slot in order or slot == ending.slot or own not in order:
        return (ending.round, ending.slot) >= (timer.round, slot)
    # The turn it waited for has left the order, so the bearer's own next turn stands in.
    return ending.slot == own and (ending.round, ending.slot) > (timer.round - 1, slot)
