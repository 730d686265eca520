"""Notes about marks, healing and pushes, which several commands share."""

from models.facts.conditions import Healed, Marked, Pushed, PushFailed
from models.reports import Note
from rules.character import Character
from rules.combat.harm import Hit
from rules.effects import Injury, Outcome
from rules.push import Push, price_of
from services.core.table import Table


def marks_note(outcome: Outcome) -> Note:
    harm = outcome.effect.harm if isinstance(outcome.effect, Hit) else None
    return Note(Marked(harm=harm), outcome.character.ref).telling(outcome.result)


def healing_note(outcome: Outcome) -> Note:
    return Note(Healed(), outcome.character.ref).telling(outcome.result)


def pay_for_push(table: Table, character: Character, push: Push) -> list[Note]:
    """Drain the trait after the pushed action, and tell of that and of any collapse."""
    table.bring_in(character)
    if not push.points:
        return [Note(PushFailed(), character.ref, check=push.will)]
    notes = [Note(Pushed(push.points, push.trait, push.left), character.ref, check=push.will)]
    for effect in price_of(push):
        outcome = table.apply(character, effect)
        if isinstance(effect, Injury):
            notes.append(marks_note(outcome))
    return notes
