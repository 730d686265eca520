"""Double Pain: wounds that feel worse than they are, until it wears off."""

from dataclasses import replace

from rules.character import Character
from rules.combat import alterations, wounds
from rules.combat.attack import defence_key
from rules.combat.harm import healed
from rules.combat.waiting import Defence, resist
from rules.condition import INCAPACITATED, Condition, Tag, Track, Wound, free_row
from rules.effects import Effect
from rules.rolls import Check, Roll
from rules.sheet import Power, Shift
from rules.stage import Stage
from rules.tags import SetTags
from supplements.fadad.rules.mind import willpower_of
from supplements.fadad.rules.psi_powers import DOUBLE_PAIN
from supplements.fadad.rules.psionics import ROUNDS_A_MINUTE

RESISTING = -2
MOST_MINUTES_OUT = 10
_EFFECT = Power("alteration", DOUBLE_PAIN.name, shifts=(Shift("Damage Capacity", -3),), rounds=10)
_PASSED_OUT = "passed out"


def withstand(stage: Stage, user: Character, victim: Character, activation: Roll, defence: Defence) -> Check:
    """The victim's Willpower opposes the activation roll, at −2. The helpless don't roll."""
    key = defence_key(user, victim)
    return resist(stage, key, activation, victim, defence, willpower_of(victim), ("", RESISTING))


def tag_left_by(stage: Stage, user: Character) -> Tag:
    (tag,) = alterations.tags_left_by(stage, user, _EFFECT)
    return replace(tag, feigns=True)


class Afflict(Effect, kind="afflict"):
    """A second dose starts the ten rounds again, whoever gave the first."""

    tags: tuple[Tag, ...]

    def on(self, stage: Stage, character: Character) -> Condition:
        condition = character.condition
        relieved = condition.untagged(*(tag for tag in condition.tags if tag.feigns))
        return alterations.Alter(self.tags).on(stage, character.having(relieved))


def has_worn_off(condition: Condition) -> bool:
    """Whether the pain has ended, and left wounds that have yet to be eased."""
    is_feigned = any(wound.true_damage is not None for wound in condition.rested)
    return is_feigned and not any(tag.feigns for tag in condition.tags)


class EasePain(Effect, kind="ease pain"):
    """Mark each feigned wound again at its true damage, less what a rest has healed of that.

    None gets worse than it stands, and one of less than 1 damage is gone.
    """

    rested_minutes: int = 0

    def on(self, stage: Stage, character: Character) -> Condition:
        condition, boxes = character.condition, character.wound_boxes(stage.rules)
        if not has_worn_off(condition):
            return condition
        eased = Condition().with_wounds(
            [wound for wound in condition.each_wound if wound.true_damage is None]
        )
        for felt in condition.each_wound:
            if felt.true_damage is not None and (true := _true_wound(felt, boxes, self.rested_minutes)):
                free = free_row(eased.wounds, boxes, min(true.row, felt.row))
                row = felt.row if free is None else min(free, felt.row)
                eased = eased.with_wounds([*eased.each_wound, replace(true, row=row)])
        return healed(condition.healed_to(eased.each_wound))


def _true_wound(felt: Wound, boxes: Track, rested_minutes: int) -> Wound | None:
    row = wounds.wound_level(felt.true_damage or 0)
    if row is None:
        return None
    alone = Condition().with_wounds([Wound(row, treated=felt.treated)])
    return next(iter(wounds.rest_wounds(alone, rested_minutes, boxes).each_wound), None)


def was_felled_by_it(felt: Condition, eased: Condition) -> bool:
    """Whether only the pain made its victim Incapacitated or worse."""
    return any(felt.wounds[INCAPACITATED:]) and not any(eased.wounds[INCAPACITATED:])


def pass_out(stage: Stage, minutes: int) -> SetTags:
    """Only a fight counts the minutes. Outside one it lasts until a rest."""
    until = stage.now.later(minutes * ROUNDS_A_MINUTE) if stage.now.fight else None
    tag = Tag("Passed out", until=until, kind=_PASSED_OUT, ends_with_rest=True, puts_out=True)
    return SetTags(_PASSED_OUT, (tag,))
