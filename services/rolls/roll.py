"""/roll: a trait, a level or dice, against nothing, a difficulty or another character."""

from dataclasses import replace

from rules.character import Character
from rules.combat.activation import require_form_to_roll
from rules.errors import Refusal
from rules.text.names import fold, key_of
from rules.text.sentences import listed
from services.core import gm_words, lookup, presence, questions
from services.core.request import Request
from services.history.actions import action_in
from services.history.cards import Card, load_card
from services.history.declaration import player_command
from services.history.record import perform
from services.history.reply import Reply
from services.rolls.action import BETWEEN_NOTES, GroupRoll, RollAction, Roller
from services.rolls.defence_question import DefenceOrRoll, ask_if_a_defence
from services.rolls.opponents import require_open_to_challenge
from services.rolls.order import RollOrder
from services.rolls.roll_plan import named_by, plan


async def roll(request: Request, order: RollOrder) -> Reply[Card]:
    group = lookup.find_several(request, order.who) if order.who else []
    if len(group) > 1:
        return await _roll_for_each(request, order, group)
    planned = plan(request, replace(order, who=group[0].name) if group else order)
    planned = replace(planned, comment_stands=_check_words(request, planned) and bool(planned.comment))
    await ask_if_a_defence(request, planned)
    return await _perform(request, planned, [*group, *named_by(request, RollOrder(), planned)])


async def _roll_for_each(request: Request, order: RollOrder, group: list[Character]) -> Reply[Card]:
    rolls, named = {}, list(group)
    for character in group:
        planned = plan(request, replace(order, who=character.name))
        if planned.push or planned.times > 1:
            raise Refusal(
                "A group rolls once each, with no push. Leave out push or the repeats, or name one."
            )
        stands = _check_words(request, planned) and bool(planned.comment)
        rolls[character.id] = replace(planned, comment_stands=stands)
        prepare(request, planned)
        named += named_by(request, RollOrder(), planned)
    return await perform(request, GroupRoll(rolls), player_command(names=named, numbers_of=group))


def _check_words(request: Request, planned: RollAction) -> bool:
    """The notes, and any trait that its roller's sheet lacks. A hidden NPC's lone roll is never shown."""
    table = request.table
    sides = [side for side in (planned.roller, planned.against) if isinstance(side, Roller)]
    in_sight = [side for side in sides if side.who not in table.roster.hidden_ids]
    if planned.audience == "gm" or not in_sight:
        return False
    made_up = [
        side.trait
        for side in in_sight
        if not (side.who and table.character(side.who).sheet.first_of(side.trait))
    ]
    return gm_words.check(request, planned.comment.split(BETWEEN_NOTES), made_up)


async def roll_chosen(request: Request, character_id: str, key: str) -> Reply[Card]:
    """A choice from the select on a status or a sheet."""
    character = lookup.by_id(request, character_id)
    request.rights.require_may_play(character)
    traits = [trait for trait in character.sheet.levels if key_of(fold(trait)) == key]
    if not traits:
        raise Refusal(f"That trait is no longer on {character.name}'s sheet. /status has a fresh list.")
    if len(traits) > 1:
        raise Refusal(f"This list can't tell {listed(traits)} apart. Use /roll for them.")
    planned = RollAction(Roller(character.id, traits[0]))
    await ask_if_a_defence(request, planned)
    return await _perform(request, planned, named=[character])


async def roll_anyway(request: Request, question_id: int) -> Reply[Card]:
    """[Just roll it]: it is not the defence."""
    planned = (await questions.recall(request, question_id, DefenceOrRoll)).planned
    await questions.settle(request, question_id)
    return await _perform(request, planned, named=[])


async def roll_again(request: Request, card_id: int) -> Reply[Card]:
    """[Again]: the same roll with new dice, and no push."""
    table, first = request.table, (await load_card(request, card_id))[0]
    if first.inputs is None:
        raise Refusal("That roll has been erased. Use /roll.")
    again: RollAction = action_in(first.inputs)
    if again.audience != "table" and first.member_id != request.caller.member_id:
        raise Refusal("That secret roll is someone else's. Use /roll for your own.")
    by_npc = again.roller.npc or (again.roller.who and table.character(again.roller.who).npc)
    against_hidden = isinstance(again.against, Roller) and again.against.who in table.roster.hidden_ids
    if (by_npc or against_hidden) and not request.rights.is_gm:
        raise Refusal("Only a GM can repeat that roll. Use /roll for your own.")
    return await _perform(request, replace(again, push=0), named=[])


async def _perform(request: Request, planned: RollAction, named: list[Character]) -> Reply[Card]:
    rollers = prepare(request, planned)
    return await perform(request, planned, player_command(names=named, numbers_of=rollers))


def prepare(request: Request, planned: RollAction) -> list[Character]:
    """Check that the roll may be made. Returns its roller, if it has one."""
    if isinstance(planned.against, Roller) and planned.against.who:
        require_open_to_challenge(request, request.table.character(planned.against.who))
    rollers = [request.table.character(planned.roller.who)] if planned.roller.who else []
    for roller in rollers:
        presence.play_as(request, roller)
        require_form_to_roll(roller, planned.roller.trait)
    return rollers
