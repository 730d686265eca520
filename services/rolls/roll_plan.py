"""From /roll's options to an action: what is rolled, by whom, and against what."""

import re
from collections.abc import Collection
from dataclasses import replace

from models.reports import Audience
from parsing.errors import with_workable_answers
from parsing.rolls import read_roll, read_versus
from parsing.scanner import Scanner
from parsing.values import TypedRoll, TypedTrait
from rules import limits
from rules.character import Character
from rules.errors import Refusal
from rules.power_costs import TYPES
from rules.push import ranked_power
from rules.text.names import exactly, fold
from services.core import lookup
from services.core.request import Request
from services.rolls.action import BETWEEN_NOTES, RollAction, Roller
from services.rolls.opponents import with_opposition
from services.rolls.order import RollOrder
from services.rolls.subjects import roller_for

_REPEATS = re.compile(r"\d{1,2} ?#")


def plan(request: Request, order: RollOrder) -> RollAction:
    """Resolve the options, changing nothing. Whatever is in doubt is asked about."""
    return with_workable_answers(lambda what: _plan(request, replace(order, what=what)), order.what)


def _plan(request: Request, order: RollOrder) -> RollAction:
    character = rolling_character(request, order)
    traits: Collection[str] = character.sheet.levels if character else ()
    if character and order.push:
        traits = [*traits, *(power.name for power in character.sheet.powers if power.kind in TYPES)]
    lexicon = lookup.lexicon(request, traits)
    saved_name, what = _with_saved_dice(character, order.what)
    typed = read_roll(what, lexicon)
    versus = read_versus(order.vs, lexicon) if order.vs else typed
    if versus is not typed and (typed.against or versus.times > 1):
        raise Refusal("That has two things to roll against. Use “vs” in the text or the vs option, not both.")
    roller = (order.push and _pushed_power(character, typed)) or roller_for(request, character, typed)
    roller = replace(roller, mod=limits.bounded(roller.mod + limits.bounded(order.mod)))
    if saved_name and character and character.npc:
        roller = replace(roller, npc=character.id)
    if limits.bounded(order.push):
        _require_pushable(character, roller)
    _require_allowed(order, roller, typed.times)
    audience: Audience = "table"
    if order.secret:
        audience = "gm" if request.rights.is_gm else "stub"
    notes = typed.notes if versus is typed else (*typed.notes, *versus.notes)
    comment = BETWEEN_NOTES.join(filter(None, [saved_name, *notes]))
    can_be_saved = bool(notes and not saved_name and (roller.dice or roller.expression) and request.has_table)
    planned = RollAction(roller, None, order.push, comment, audience, typed.times, can_be_saved=can_be_saved)
    return with_opposition(request, planned, versus)


def _with_saved_dice(character: Character | None, what: str) -> tuple[str, str]:
    """The name of the saved roll that the text begins with, and the text with its dice in that place."""
    if character is None or not character.sheet.saved_rolls:
        return "", what
    saved, scanner = dict(character.sheet.saved_rolls), Scanner(what)
    scanner.take(_REPEATS)
    typed = scanner.sees_name([*saved, *character.sheet.levels])
    name = exactly(typed, saved)
    if name is None:
        return "", what
    start = scanner.next_at
    return name, scanner.text[:start] + saved[name] + scanner.text[start + len(typed) :]


def _pushed_power(character: Character | None, roll: TypedRoll) -> Roller | None:
    """A power that has only a bonus is rolled at the level that the bonus amounts to."""
    typed = roll.subject
    if character is None or not isinstance(typed, TypedTrait) or character.sheet.first_of(typed.name):
        return None
    power = ranked_power(character.sheet, typed.name)
    if power is None:
        return None
    return Roller(
        character.id, power.name, level=power.strength, mod=typed.mod, count=typed.dice, is_stated=True
    )


def _require_pushable(character: Character | None, roller: Roller) -> None:
    is_pushable = character and (
        fold(roller.trait) == "strength" or ranked_power(character.sheet, roller.trait)
    )
    if not (roller.who and is_pushable):
        raise Refusal("Only a character's Strength, attack or ranked power can be pushed. Leave out push.")


def _require_allowed(order: RollOrder, roller: Roller, times: int) -> None:
    if order.push and times > 1:
        raise Refusal("A push is for one roll. Leave out push, or the repeats.")
    if times * roller.dice_count > limits.DICE:
        raise Refusal(
            f"A roll takes at most {limits.DICE} dice with its repeats, and this has "
            f"{times * roller.dice_count:,}. Use fewer dice or fewer repeats."
        )


def rolling_character(request: Request, order: RollOrder) -> Character | None:
    if not order.who:
        return lookup.usual(request)
    character = lookup.find(request, order.who)
    request.rights.require_may_play(character)
    return character


def named_by(request: Request, order: RollOrder, planned: RollAction) -> list[Character]:
    """Everyone whom the options name. `who` counts even where a bare level or dice are rolled."""
    rollers = [request.table.character(character_id) for character_id in planned.character_ids()]
    return [*rollers, lookup.find(request, order.who)] if order.who else rollers
