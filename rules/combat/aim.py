"""The first half of an attack: who rolls what, and whether it hits."""

from rules.character import Character
from rules.combat.damage import shields
from rules.ladder import FAIR, POOR
from rules.names import fold
from rules.rolls import Check, Roll, opposed, roll_trait, unopposed
from rules.sheet import Power, Sheet
from rules.stage import Stage

Versus = str | int | None  # a trait to defend with, a difficulty, or the usual defence


def skill_of(sheet: Sheet, attack: Power) -> tuple[str, int | None]:
    """The name of the trait that an attack rolls, and a level to roll in place of the sheet's, or None.

    The first of these applies: the skill that the attack names; a skill of the attack's name; the attack's
    own level, if it is an effect or also has a bonus; Will, for a mental attack; the sheet's Default; Fair.
    """
    namesake = sheet.rollable.get(fold(attack.name))
    if attack.skill:
        return attack.skill, None
    if namesake and namesake.kind == "skill":
        return namesake.name, None
    if attack.level is not None and (attack.effect or attack.bonus is not None):
        return attack.name, attack.level
    if attack.effect and attack.rank:
        return attack.name, attack.strength
    if attack.mental:
        return sheet.will_trait, None
    return attack.name, FAIR if sheet.default is None else sheet.default


def lacks_skill(sheet: Sheet, attack: Power) -> bool:
    """Whether the attack rolls Fair only because the sheet gives it nothing else to roll."""
    rated = attack.effect or None not in (attack.level, attack.bonus)
    _, level = skill_of(sheet, attack)
    return level is not None and not rated and sheet.default is None


def attack_roll(stage: Stage, key: str, attacker: Character, attack: Power, mod: int = 0) -> Roll:
    trait, level = skill_of(attacker.sheet, attack)
    return roll_trait(stage, key, attacker, trait, ("", mod), level=level)


def is_sitting(target: Character) -> bool:
    """Whether the target is a sitting duck: helpless or an object, and so unable to defend."""
    return target.condition.helpless or target.sheet.is_object


def fights_back(stage: Stage, target: Character, versus: Versus) -> bool:
    """Whether the target answers with its own attack, as in simultaneous combat when `vs` is empty."""
    return stage.rules.combat == "simultaneous" and versus is None and not is_sitting(target)


def defend(
    stage: Stage, key: str, roll: Roll, attack: Power, target: Character, versus: Versus, mod: int = 0
) -> Check:
    """Judge an attack roll against one target's defence.

    A level in `versus` makes the attack unopposed. Otherwise objects and the helpless are attacked
    unopposed at Poor, and anyone else rolls: the trait in `versus`, or Will against a mental attack, or
    their usual defence. Against a mental effect, a mental defence that is better than Will rolls in its
    place. `mod` is added to the roll of the trait.
    """
    if isinstance(versus, int):
        return unopposed(stage, roll, versus)
    if is_sitting(target):
        return unopposed(stage, roll, POOR)
    if shield := _shield_instead(stage, attack, target, versus):
        return opposed(roll, roll_trait(stage, key, target, shield.name, level=shield.strength))
    trait = defending_trait(stage, attack, target, versus)
    return opposed(roll, roll_trait(stage, key, target, trait, ("", mod)))


def defending_trait(stage: Stage, attack: Power, target: Character, versus: Versus) -> str:
    """The name of what a target rolls, where it can defend."""
    if shield := _shield_instead(stage, attack, target, versus):
        return shield.name
    return str(versus or (target.sheet.will_trait if attack.mental else target.sheet.defence_trait))


def _shield_instead(stage: Stage, attack: Power, target: Character, versus: Versus) -> Power | None:
    if versus or not (attack.mental and attack.effect):
        return None
    shield = max(shields(target, mental=True), key=lambda power: power.strength, default=None)
    return shield if shield and shield.strength > target.level(target.sheet.will_trait, stage.rules) else None


def answer(stage: Stage, key: str, roll: Roll, target: Character) -> Check:
    """In simultaneous combat, the target opposes the attack by rolling its own first attack."""
    return opposed(roll, attack_roll(stage, key, target, target.sheet.attacks[0]))


def hits(check: Check) -> bool:
    """An attack hits if it wins the check and the attacker rolled Poor or better."""
    return check.won and check.roll.total >= POOR


def reversed_check(check: Check) -> Check:
    """The same contest, as the defender sees it."""
    assert check.against is not None
    return opposed(check.against, check.roll)
