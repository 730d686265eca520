"""What a character fights with, where the sheet has yet to say: the question, and what a card then offers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from models.pieces import LAST_ATTACK
from parsing.errors import MOST_OFFERED
from rules.character import Character
from rules.combat.aim import is_untrained
from rules.ladder import Ladder
from rules.sheet import Power
from services.core.questions import Question, question
from services.core.request import Request
from services.core.table import Table
from services.fights.attack_action import Attack, attacker_of
from services.fights.attack_order import AttackOrder, PressedAttack


@question("which attack")
@dataclass(frozen=True)
class WhichAttack:
    """An attack that waits for its skill. It was either typed or pressed."""

    character_id: str
    skills: tuple[str, ...]
    typed: AttackOrder | None = None
    pressed: PressedAttack | None = None
    last_round: int | None = None


class AttackQuestion(Question[WhichAttack]):
    def __init__(self, hero: Character, about: WhichAttack, ladder: Ladder) -> None:
        sentence = f"What does {hero.name} attack with? One press makes this attack, and is remembered."
        super().__init__(sentence, about, about.typed.target if about.typed else "")
        self.labels = [f"{skill}: {ladder.word(hero.sheet.level(skill))}" for skill in about.skills]


def ask_if_undecided(
    request: Request,
    attackers: Sequence[Character],
    typed: AttackOrder | None = None,
    pressed: PressedAttack | None = None,
    last_round: int | None = None,
) -> None:
    """Only a lone hero is asked. An NPC or a group takes its best skill, and holds nobody up."""
    hero, *others = attackers
    if not others and not hero.npc and (skills := hero.sheet.undecided_attacks):
        if last_attack(request.table, hero) and (pressed or not request.rights.may_edit(hero)):
            return
        about = WhichAttack(hero.id, skills[:MOST_OFFERED], typed, pressed, last_round)
        raise AttackQuestion(hero, about, request.table.ladder)


def last_attack(table: Table, character: Character) -> Power | None:
    """The attack on its sheet that it last used at this table."""
    last_used = table.get(LAST_ATTACK, character.id)
    return next((attack for attack in character.sheet.attacks if attack.name == last_used), None)


def usual_attack(table: Table, character: Character) -> Power:
    """For a press: the last one used, or else the sheet's first."""
    return last_attack(table, character) or character.sheet.attacks[0]


def with_assumptions(table: Table, planned: Attack) -> Attack:
    """For an attack that names no weapon: say who fell back on their best skill."""
    assumed = []
    for attacker_id, strike in planned.strikes:
        attacker = attacker_of(table, attacker_id)
        sheet = attacker.sheet
        if sheet.undecided_attacks and strike.attack == sheet.attacks[0] and not last_attack(table, attacker):
            assumed.append(attacker_id)
    return replace(planned, assumed=tuple(assumed))


def with_offers(table: Table, planned: Attack) -> Attack:
    """A lone hero is offered a skill for an untrained attack, and a bonus for a skill's first attack."""
    (attacker_id, strike), *others = planned.strikes
    hero, attack = attacker_of(table, attacker_id), strike.attack
    sheet = hero.sheet
    if others or hero.npc or attack.effect or attack not in sheet.attacks:
        return planned
    if is_untrained(sheet, attack):
        return replace(planned, offers=("skill",) if sheet.traits else ())
    is_first_use = attack not in sheet.powers and table.get(LAST_ATTACK, hero.id) != attack.name
    if not is_first_use or not sheet.first_of(attack.skill):
        return planned
    was_inferred = attack == sheet.attacks[0] and not sheet.attacks_with
    return replace(planned, offers=("bonus", "skill") if was_inferred else ("bonus",))


def remember_attacks(table: Table, planned: Attack) -> None:
    """Make each chosen attack its user's usual one, unless it is for a friend or for themselves."""
    for attacker_id, strike in planned.strikes:
        sheet = attacker_of(table, attacker_id).sheet
        is_for_foes = not strike.attack.is_boon and attacker_id not in planned.target_ids(attacker_id, strike)
        has_a_choice = len(sheet.attacks) > 1 or "bonus" in planned.offers
        if (
            is_for_foes
            and has_a_choice
            and strike.attack in sheet.attacks
            and attacker_id not in planned.assumed
        ):
            table.put(LAST_ATTACK, attacker_id, strike.attack.name)
