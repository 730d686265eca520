"""From /roll's options to an action: what is rolled, by whom, and against what."""

from dataclasses import replace

from models.reports import Audience
from parsing.errors import with_workable_answers
from parsing.rolls import read_roll, read_versus
from rules import limits
from rules.character import Character
from rules.errors import Refusal
from rules.text.names import fold
from services.core import lookup
from services.core.request import Request
from services.rolls.action import BETWEEN_NOTES, RollAction, Roller
from services.rolls.opponents import with_opposition
from services.rolls.order import RollOrder
from services.rolls.subjects import roller_for


def plan(request: Request, order: RollOrder) -> RollAction:
    """Resolve the options, changing nothing. Whatever is in doubt is asked about."""
    return with_workable_answers(lambda what: _plan(request, replace(order, what=what)), order.what)


def _plan(request: Request, order: RollOrder) -> RollAction:
    character = rolling_character(request, order)
    lexicon = lookup.lexicon(request, character.sheet.levels if character else ())
    typed = read_roll(order.what, lexicon)
    versus = read_versus(order.vs, lexicon) if order.vs else typed
    if versus is not typed and (typed.against or versus.times > 1):
        raise Refusal("That has two things to roll against. Use “vs” in the text or the vs option, not both.")
    roller = roller_for(request, character, typed)
    roller = replace(roller, mod=limits.bounded(roller.mod + limits.bounded(order.mod)))
    _require_allowed(order, roller, typed.times)
    audience: Audience = "table"
    if order.secret:
        audience = "gm" if request.rights.is_gm else "stub"
    notes = typed.notes if versus is typed else (*typed.notes, *versus.notes)
    planned = RollAction(roller, None, order.push, BETWEEN_NOTES.join(notes), audience, typed.times)
    return with_opposition(request, planned, versus)


def _require_allowed(order: RollOrder, roller: Roller, times: int) -> None:
    if limits.bounded(order.push) and (not roller.who or fold(roller.trait) != "strength"):
        raise Refusal("Only a character's Strength roll or attack can be pushed. Leave out push.")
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
