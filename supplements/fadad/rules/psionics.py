"""Psionics: strength points, activation and upkeep."""

from dataclasses import replace

from rules.character import Character
from rules.combat import aim
from rules.combat.attack import defence_key
from rules.combat.waiting import TAKEN_AT, Defence, resist
from rules.combat.wounds import clear_wounds
from rules.condition import Condition, Tag, Upkeep
from rules.durations import HOUR
from rules.effects import Effect
from rules.rolls import Check, Roll, opposed, roll_trait, unopposed
from rules.sheet import Sheet
from rules.stage import Stage
from rules.tags import AddTags, ChangeTags, matching
from rules.text.names import fold
from supplements.fadad.rules.psi_powers import (
    BIOFEEDBACK,
    CHEMICAL_SIMULATION,
    DODGING_A_SHOVE,
    MIND_BLANK,
    POWERS,
    SHOVE,
    PsiPower,
)

PSP, ITE = "psp", "Ité"  # the names of their pools
KIND = "psi"  # of the tag for a power that is kept up
PSP_AN_HOUR = {"walking": 3, "sitting": 6, "sleeping": 12}
ROUNDS_A_MINUTE = 10
_BUILT_IN = {fold(power.name): power for power in POWERS}
_DISCIPLINES = (
    "clairsentient",
    "psychokinetic",
    "psychometabolic",
    "psychoportive",
    "telepathic",
    "metapsionic",
)


def full_psp(sheet: Sheet) -> int | None:
    """A character's full PSP: (12 + the primary attribute) × Ité. None if it is no psionicist."""
    if not sheet.psionic_attribute:
        return None
    return max(12 + sheet.level(sheet.psionic_attribute, "attribute"), 0) * (sheet.ite or 0)


def known_powers(sheet: Sheet) -> dict[str, PsiPower]:
    """A sheet's psionic powers by name: its `Psi:` lines, and its skills named for a built-in power.

    A difficulty, cost, grade or discipline that the sheet states replaces the built-in one.
    """
    known = {
        trait.name: replace(_BUILT_IN[fold(trait.name)], level=trait.level)
        for trait in sheet.traits
        if fold(trait.name) in _BUILT_IN
    }
    for power in sheet.powers:
        if power.kind == "psi":
            usual = _BUILT_IN.get(fold(power.name), PsiPower(power.name, target="optional"))
            known[power.name] = replace(
                usual,
                level=sheet.level(power.name),
                needs=usual.needs if power.needs is None else power.needs,
                price=power.activation or usual.price,
                grade=next((mark for mark in power.marks if mark in ("devotion", "science")), usual.grade),
                discipline=next((mark for mark in power.marks if mark in _DISCIPLINES), usual.discipline),
            )
    return known


def effect_of(name: str) -> str:
    """What a built-in power does. Empty for any other."""
    return _BUILT_IN.get(fold(name), PsiPower(name)).effect


def activate(stage: Stage, roll: Roll, needs: int) -> Check:
    """Judge a roll to activate a power. A natural −4 always fails, and a natural +4 always works."""
    check = unopposed(stage, roll, needs)
    if roll.natural:
        return replace(check, verdict="success" if roll.natural > 0 else "failure")
    return check


def is_power_score(check: Check) -> bool:
    """A natural +4 earns the power's best result, but only if its total would have succeeded anyway."""
    return check.roll.natural > 0 and (check.margin or 0) >= 0


def cost_of(power: PsiPower, worked: bool) -> int:
    """The PSP that one use costs. A failure costs half, rounded up, unless the power says otherwise."""
    assert power.price
    if worked:
        return power.price.cost
    if power.failure_cost is not None:
        return min(power.failure_cost, power.price.cost)
    return (power.price.cost + 1) // 2


def maintain(stage: Stage, power: PsiPower) -> AddTags | None:
    """Tag the character as keeping this power up. A power with no upkeep leaves no tag."""
    if not power.price or power.price.upkeep is None:
        return None
    every = ROUNDS_A_MINUTE if power.price.per == "minute" else 1
    tag = Tag(
        power.name,
        kind=KIND,
        defence=1 if power.name == BIOFEEDBACK.name else 0,
        unarmed=1 if power.name == CHEMICAL_SIMULATION.name else 0,
        upkeep=Upkeep(PSP, power.price.upkeep, every, stage.now.later(every)),
    )
    return AddTags((tag,))


class KeepUp(ChangeTags, kind="keep up"):
    """A power's upkeep has been paid. Nothing is owed for one that turns out never to have been on."""

    paid: int

    def refund_on(self, condition: Condition) -> tuple[str, int] | None:
        return None if matching(condition, self.was) else (PSP, self.paid)


class CompleteHealing(Effect, kind="complete healing"):
    def on(self, stage: Stage, character: Character) -> Condition:
        return clear_wounds(character.condition)


def draining_tags(condition: Condition) -> list[Tag]:
    """The powers kept up that end with sleep and stop PSP returning: all but Mind Blank."""
    return [tag for tag in condition.tags_of(KIND) if tag.text != MIND_BLANK.name]


def minutes_maintained(condition: Condition, psp: int, minutes: int) -> int:
    """How much of a rest passes before the powers kept up have used these PSP."""
    upkeeps = [tag.upkeep for tag in draining_tags(condition) if tag.upkeep]
    a_minute = sum(upkeep.cost * ROUNDS_A_MINUTE // upkeep.every for upkeep in upkeeps)
    return min(psp // a_minute, minutes) if a_minute else 0


def psp_regained(character: Character, minutes: int, how: str) -> int:
    """A wild talent regains none by resting, and nor does anyone who still keeps a power up."""
    sheet = character.sheet
    if not sheet.psionic_attribute or sheet.wild_talent or draining_tags(character.condition):
        return 0
    return minutes * PSP_AN_HOUR[how] // HOUR


def dodge_force(
    stage: Stage, user: Character, target: Character, activation: Roll, defence: Defence | None
) -> Check:
    """Project Force's activation roll is its attack roll. Only a target who expects it has a `defence`."""
    key = defence_key(user, target)
    if aim.is_sitting(target):
        return aim.defend(stage, key, replace(activation, key=key), SHOVE, target, None)
    if defence and defence.how == "taken":
        return aim.defend(stage, key, replace(activation, key=key), SHOVE, target, TAKEN_AT)
    if defence:
        terms = [("", DODGING_A_SHOVE), *aim.guard_of(stage.rules, target)]
        return resist(stage, key, activation, target, defence, target.sheet.defence_trait, *terms)
    return opposed(activation, roll_trait(stage, key, target, "Target", kind="attribute"))
