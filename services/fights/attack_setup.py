"""Putting on a sheet what a hero fights with: from the first attack's question, and from an attack's card."""

from dataclasses import dataclass, replace

from models.pieces import LAST_ATTACK
from parsing.numbers import whole_number
from rules.character import Character
from rules.errors import Refusal
from rules.fighting_skills import likely_style
from rules.ladder import Ladder
from rules.sheet import Power, Sheet
from rules.text.names import key_of
from services.characters import creation
from services.characters.edits import record_edit
from services.core import lookup, questions
from services.core.request import Request
from services.fights import attack, board_presses, panel, pressed_attack
from services.fights.attack_action import Attack
from services.fights.pressed_attack import AttackAgain
from services.fights.usual_attack import WhichAttack
from services.history.actions import action_in
from services.history.cards import Card, load_card
from services.history.reply import Reply


@dataclass(frozen=True)
class UsedAttack:
    """The hero and the attack of a card, as the sheet has them now."""

    hero: Character
    attack: Power
    ladder: Ladder


@dataclass(frozen=True)
class StrengthInDoubt:
    """Nothing in the chosen skill's name says whether Strength and Scale add to its damage."""

    card_id: int
    key: str
    skill: str
    added: int


async def choose_and_attack(request: Request, question_id: int, index: int) -> Reply[Card] | AttackAgain:
    """The choice is an edit of its own, which stands if the attack is undone. A borrower makes none."""
    asked = await questions.recall(request, question_id, WhichAttack)
    await questions.settle(request, question_id)
    hero, skill = lookup.by_id(request, asked.character_id), asked.skills[index]
    if not hero.sheet.first_of(skill):
        raise Refusal(f"{skill} is no longer on {hero.name}'s sheet. Attack again.")
    if request.rights.may_edit(hero) and hero.sheet.undecided_attacks:
        editor = request.for_another_event(f"armed:{question_id}")
        await _save(editor, hero, replace(hero.sheet, attacks_with=skill))
        request.table.state.end_event()
    name = hero.sheet.attack_with(skill).name
    if asked.typed:
        return await attack.attack(request, replace(asked.typed, attack=name, who=hero.name))
    assert asked.pressed
    request = await panel.using(request, asked.pressed.opened)
    if asked.last_round is not None:  # a tap on the board, which is for a foe who stands
        board_presses.still_standing(request, asked.pressed.target)
    return await pressed_attack.strike(request, replace(asked.pressed, weapon=key_of(name)), asked.last_round)


async def used_on(request: Request, card_id: int) -> UsedAttack:
    first = (await load_card(request, card_id))[0]
    if first.inputs is None:
        raise Refusal("That attack has been erased. /sheet edit changes what a character fights with.")
    made: Attack = action_in(first.inputs)
    attacker_id, strike = made.strikes[0]
    hero = lookup.by_id(request, attacker_id)
    request.rights.require_may_edit(hero)
    for known in hero.sheet.attacks:
        if known.name == strike.attack.name:
            return UsedAttack(hero, known, request.table.ladder)
    raise Refusal(
        f"{hero.name} no longer has {strike.attack.name}. /sheet edit changes what they fight with."
    )


async def set_skill(
    request: Request, card_id: int, key: str, adds_strength: bool | None = None
) -> Reply[Card] | StrengthInDoubt:
    """[Attack with…]: a weapon is given its skill, and a hero with no weapon a skill to attack with."""
    used = await used_on(request, card_id)
    hero, sheet = used.hero, used.hero.sheet
    skill = next((trait.name for trait in sheet.traits if key_of(trait.name) == key), None)
    if skill is None:
        raise Refusal(f"That trait is no longer on {hero.name}'s sheet. Press Attack with… again.")
    if used.attack in sheet.powers:
        return await _save(request, hero, _with_line(sheet, used.attack, replace(used.attack, skill=skill)))
    chosen, added = sheet.attack_with(skill), sheet.level("Strength") + sheet.strength_scale
    if added and adds_strength is None and not likely_style(skill) and chosen not in sheet.powers:
        return StrengthInDoubt(card_id, key, skill, added)
    if adds_strength is False:
        sheet = _with_line(sheet, chosen, _with_strength(chosen, False))
    request.table.put(LAST_ATTACK, hero.id, None)
    return await _save(request, hero, replace(sheet, attacks_with=skill))


async def set_bonus(request: Request, card_id: int, bonus: str, adds_strength: bool) -> Reply[Card]:
    """[Damage bonus…]: the attack gets a line of its own. The usual attack stays what it was."""
    used = await used_on(request, card_id)
    sheet = used.hero.sheet
    rated = _with_strength(replace(used.attack, bonus=whole_number(bonus)), adds_strength)
    armed = _with_line(sheet, used.attack, rated)
    if armed.attacks[0].name != sheet.attacks[0].name and not sheet.undecided_attacks:
        armed = replace(armed, attacks_with=sheet.attacks[0].name)
    return await _save(request, used.hero, armed)


def _with_strength(attack: Power, adds_strength: bool) -> Power:
    if attack.muscle == adds_strength:
        return attack
    unmarked = replace(attack, marks=tuple(mark for mark in attack.marks if mark not in ("muscle", "total")))
    if unmarked.muscle == adds_strength:
        return unmarked
    return replace(unmarked, marks=(*unmarked.marks, "muscle" if adds_strength else "total"))


def _with_line(sheet: Sheet, old: Power, new: Power) -> Sheet:
    if old not in sheet.powers:
        return replace(sheet, powers=(*sheet.powers, new))
    return replace(sheet, powers=tuple(new if power == old else power for power in sheet.powers))


async def _save(request: Request, hero: Character, sheet: Sheet) -> Reply[Card]:
    creation.revise(request, hero, sheet)
    return await record_edit(request, [hero])
