"""Double Pain: wounds that feel worse than they are, until it wears off."""

from dataclasses import replace

from rules.character import Character
from rules.combat import effects, wounds
from rules.combat.attack import defence_key
from rules.combat.waiting import Defence, resist
from rules.condition import INCAPACITATED, Condition, Tag, Track, Wound, free_row
from rules.rolls import Check, Roll
from rules.sheet import Power, Shift
from rules.stage import Stage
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
    (tag,) = effects.tags_left_by(stage, user, _EFFECT)
    return replace(tag, feigns=True)


def afflict(condition: Condition, pain: Tag) -> Condition:
    """A second dose starts the ten rounds again, whoever gave the first."""
    return effects.under(condition.untagged(*(tag for tag in condition.tags if tag.feigns)), [pain])


def has_worn_off(condition: Condition) -> bool:
    """Whether the pain has ended, and left wounds that have yet to be eased."""
    is_feigned = any(wound.true_damage is not None for wound in condition.rested)
    return is_feigned and not any(tag.feigns for tag in condition.tags)


def ease(condition: Condition, boxes: Track, rested_minutes: int = 0) -> Condition:
    """Mark each feigned wound again at its true damage, less what a rest has healed of that.

    None gets worse than it stands, and one of less than 1 damage is gone.
    """
    eased = Condition().with_wounds([wound for wound in condition.each_wound if wound.true_damage is None])
    for felt in condition.each_wound:
        if felt.true_damage is not None and (true := _true_wound(felt, boxes, rested_minutes)):
            free = free_row(eased.wounds, boxes, min(true.row, felt.row))
            row = felt.row if free is None else min(free, felt.row)
            eased = eased.with_wounds([*eased.each_wound, replace(true, row=row)])
    return condition.healed_to(eased.each_wound)


def _true_wound(felt: Wound, boxes: Track, rested_minutes: int) -> Wound | None:
    row = wounds.wound_level(felt.true_damage or 0)
    if row is None:
        return None
    alone = Condition().with_wounds([Wound(row, treated=felt.treated)])
    return next(iter(wounds.rest_wounds(alone, rested_minutes, boxes).each_wound), None)


def was_felled_by_it(felt: Condition, eased: Condition) -> bool:
    """Whether only the pain made its victim Incapacitated or worse."""
    return any(felt.wounds[INCAPACITATED:]) and not any(eased.wounds[INCAPACITATED:])


def pass_out(stage: Stage, condition: Condition, minutes: int) -> Condition:
    """Only a fight counts the minutes. Outside one it lasts until a rest."""
    until = stage.now.later(minutes * ROUNDS_A_MINUTE) if stage.now.fight else None
    tag = Tag("Passed out", until=until, kind=_PASSED_OUT, ends_with_rest=True, puts_out=True)
    return condition.untagged(*condition.tags_of(_PASSED_OUT)).tagged(tag)
