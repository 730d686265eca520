"""Asking what a hero fights with."""

from functools import partial

from discord import ButtonStyle

from rules.ladder import signed
from rules.text.names import key_of
from services.fights.attack_setup import StrengthInDoubt, UsedAttack
from services.fights.usual_attack import AttackQuestion
from services.history.cards import Card
from services.history.reply import Reply
from views.components import MOST_OPTIONS, Button, SelectOption
from views.controls.cards import ChooseAttack, SetAttackSkill, SetAttackSkillAndStrength, SetDamageBonus
from views.message import Message
from views.modal import Modal
from views.prompts import replacing, vanishing
from views.selects import selects_of
from views.text import escape

_MOST_TRAITS = 5 * MOST_OPTIONS


def skill_buttons(asked: AttackQuestion) -> list[Button]:
    question_id = asked.id
    assert question_id
    return [
        Button(label, ChooseAttack(question_id, index), ButtonStyle.danger)
        for index, label in enumerate(asked.labels)
    ]


def skills_message(card_id: int, used: UsedAttack) -> Message:
    sheet = used.hero.sheet
    traits = sorted(
        sheet.traits,
        key=lambda trait: (trait.name not in sheet.fighting_skills, trait.kind != "skill", -trait.level),
    )
    options = (
        SelectOption(trait.name, key_of(trait.name), used.ladder.label(trait.level))
        for trait in traits[:_MOST_TRAITS]
    )
    question = f"What does {sheet.name} attack with?"
    if used.attack in sheet.powers:
        question = f"Which skill does {used.attack.name} roll?"
    lines = ["It counts from the next attack. A GM can undo the last one."]
    return Message(
        escape(question), lines, selects=selects_of("Attack with…", options, partial(SetAttackSkill, card_id))
    )


def skill_reply(result: Reply[Card] | StrengthInDoubt) -> Reply[Message]:
    if isinstance(result, Reply):
        return vanishing(result)
    answer = partial(SetAttackSkillAndStrength, result.card_id, result.key)
    buttons = [
        Button(f"Add them: {signed(result.added)}", answer(True)),
        Button("Leave them out", answer(False)),
    ]
    question = escape(f"Do Strength and Scale add to the damage of {result.skill}?")
    return replacing(Message(question, buttons=buttons))


def bonus_box(card_id: int, used: UsedAttack) -> Modal:
    attack = used.attack
    dialog = SetDamageBonus(card_id, f"{attack.rank:+d}", "yes" if attack.muscle else "no")
    return Modal(f"{attack.name}, from the next attack", dialog)
