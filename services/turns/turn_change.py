"""What happens as one turn gives way to the next."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from models.facts.conditions import PowerCameOn, StunWoreOff, TagEnded, TriedToWake
from models.facts.turns import TurnStarted
from models.pieces import CONDITION, FIGHT, PARTICIPATION, TURN_NEWS
from models.reports import Note
from rules.character import Character
from rules.combat import activation, recovery
from rules.effects import Outcome
from rules.rolls import Check
from rules.turns import Fight, Turn, TurnOrder, TurnSlot, is_earlier, next_turn, turn_before
from services.core.table import Table
from services.turns.awaited import awaited
from services.turns.fight_entry import roll_newcomers_in
from services.turns.order import LEFT, side_of, slot_of, turn_order, up_now


def pass_turn(table: Table, fight: Fight) -> tuple[Note, ...]:
    """End the current turn, if there is one, and start the next.

    Those who are down for good get no turn, but keep their slots, as timers may wait for them.
    """
    notes, slots = list(roll_newcomers_in(table)), turn_order(table)
    order = list(slots)
    played = []
    for slot, fighters in slots.items():
        if not all(fighter.is_down_for_good for fighter in fighters):
            played.append(slot)
    played = played or order
    if fight.turn.slot:
        notes += _end_turn(table, fight.turn, order)
    turn = next_turn(fight.turn, played)
    if turn != next_turn(fight.turn, order):
        notes += _end_turn(table, turn_before(turn, order), order)
    table.put(FIGHT, "", replace(fight, turn=turn))
    if turn.round != fight.turn.round:
        notes += _start_round(table)
    return (*notes, *_start_turn(table, turn, played))


def pass_until(table: Table, turn: Turn) -> tuple[Note, ...]:
    """Pass turns until this one has come."""
    notes: list[Note] = []
    while table.fight and is_earlier(table.fight.turn, turn):
        notes += pass_turn(table, table.fight)
    return tuple(notes)


def pass_if_vacant(table: Table) -> tuple[Note, ...]:
    """Pass the turn if all whose turn it was have left, and no attack waits. The last note names the next."""
    order = turn_order(table)
    if table.fight is None or not order or table.fight.turn.slot in order or awaited(table):
        return ()
    table.put(TURN_NEWS, "", None)  # the caller's own card tells of this turn
    notes = pass_turn(table, table.fight)
    return (*notes, turn_note(table))


def withdraw(table: Table, characters: Iterable[Character]) -> tuple[Note, ...]:
    """Take characters out of the fight, if there is one. That may pass the turn."""
    if table.fight:
        for character in characters:
            table.put(PARTICIPATION, character.id, LEFT)
    return pass_if_vacant(table)


def turn_note(table: Table, opens_fight: bool = False) -> Note:
    """Says whose turn it is now."""
    assert table.fight
    first, round_number = up_now(table)[0], table.fight.turn.round
    if table.fight.order == "initiative":
        return Note(TurnStarted(round_number, None, opens_fight), first.ref)
    return Note(TurnStarted(round_number, side_of(table, first), opens_fight))


def waking(roused: Outcome, needs_healing: bool = False) -> Note:
    """For a character who has just tried to wake, or been helped to."""
    character = roused.character
    fact = TriedToWake("woke", needs_healing, dropped=character.dropped_defences or None)
    return Note(fact, character.ref).telling(roused.result)


def try_to_wake(table: Table, character: Character) -> tuple[Note, Check | None]:
    """Roll to clear one Unconscious box. Returns what came of it, and the roll."""
    check = recovery.roll_to_recover(table.stage, character)
    return waking(table.apply(character, recovery.Rouse(recovery.recovers(check)))), check


def _end_turn(table: Table, ending: Turn, slots: list[TurnSlot]) -> Iterator[Note]:
    timed = [character for character in table.characters() if character.condition.has_timers]
    order = TurnOrder(slots, {character.id: slot_of(table, character) for character in timed})
    for outcome in table.apply_to_everyone(recovery.Expire(ending), replace(table.stage, order=order), timed):
        who, was, now = outcome.character.ref, outcome.before, outcome.character.condition
        if was.stunned and not now.stunned:
            yield Note(StunWoreOff(stays_down=now.down), who)
        for tag in was.tags:
            if tag not in now.tags and not tag.thread:
                yield Note(TagEnded(tag.text), who)


def _start_round(table: Table) -> Iterator[Note]:
    for hooks in table.supplements:
        for character in table.characters():
            if table.has_joined(character) and table.get(CONDITION, character.id) is not None:
                yield from hooks.as_round_starts(table, character)


def _start_turn(table: Table, turn: Turn, order: list[TurnSlot]) -> Iterator[Note]:
    """The Unconscious roll to wake, and powers that take a round come on."""

    def is_up(character: Character) -> bool:
        """A hidden NPC whose slot is not in the order is up as the round starts."""
        slot = slot_of(table, character)
        return slot is not None and turn.slot == (slot if slot in order else order[0])

    for character in table.characters():
        condition = character.condition
        if recovery.rolls_to_wake(character):
            if is_up(character) and not recovery.roused_this_round(condition, turn):
                note, check = try_to_wake(table, character)
                yield replace(note, check=check)
        elif (begun := activation.coming_on(condition)) and not condition.defeated and is_up(character):
            table.apply(character, activation.ComeOn())
            yield from (Note(PowerCameOn(tag.power), character.ref) for tag in begun)
