"""Whose move it is: those who are up and have yet to act, or else those who come next.

A turn that is over doesn't pass by itself, so that the last to act has time for a Fudge point.
"""

from dataclasses import dataclass, replace

from rules.character import Character
from rules.combat import recovery
from rules.turns import Turn, TurnOrder, TurnSlot, next_turn
from services.core.table import Table
from services.turns import order
from services.turns.awaited import awaited


@dataclass(frozen=True)
class Call:
    """A turn, and those who can act in it."""

    turn: Turn
    fighters: tuple[Character, ...] = ()

    @property
    def is_for_gm_alone(self) -> bool:
        return all(fighter.npc for fighter in self.fighters)


def can_still_act(table: Table, character: Character) -> bool:
    """In this round."""
    return not character.condition.helpless and not order.has_acted(table, character)


def yet_to_act(table: Table) -> list[Character]:
    """Of those who are up."""
    return [fighter for fighter in order.up_now(table) if can_still_act(table, fighter)]


def is_turn_over(table: Table) -> bool:
    return not yet_to_act(table) and not awaited(table)


def wanted(table: Table) -> Call:
    """This turn until it is over, and then the first within a round in which anyone can act."""
    fighters = yet_to_act(table)
    if fighters or table.fight is None or awaited(table):
        return Call(table.now, tuple(fighters))
    slots = order.turn_order(table)
    ending, in_order = table.now, list(slots)
    for _ in in_order:
        turn = next_turn(ending, in_order)
        assert turn.slot
        ready = (fighter for fighter in slots[turn.slot] if _is_ready(table, fighter, ending, turn, in_order))
        if call := tuple(ready):
            return Call(turn, call)
        ending = turn
    return Call(table.now)


def _is_ready(table: Table, fighter: Character, ending: Turn, turn: Turn, in_order: list[TurnSlot]) -> bool:
    """Whether one will be able to act in `turn`, once `ending` is over. The Unconscious wake Stunned."""
    if turn.round == table.now.round and order.has_acted(table, fighter):
        return False
    if not fighter.condition.stunned or ending.slot is None:
        return not fighter.condition.helpless
    stage = replace(table.stage, order=TurnOrder(in_order, {fighter.id: turn.slot}))
    return not recovery.Expire(ending).on(stage, fighter).helpless
