"""Stun over time: waking, recovering, timers that run out, and rest."""

from dataclasses import replace

from rules.character import Character
from rules.combat import activation, capacity, stance, stun, wounds
from rules.combat.harm import healed
from rules.condition import Condition
from rules.effects import Effect
from rules.rolls import Check, roll_trait, unopposed
from rules.stage import Stage
from rules.turns import Turn, runs_out


def roll_to_recover(stage: Stage, character: Character) -> Check | None:
    """Constitution against the table's `recovery` level. None where recovery is automatic."""
    if stage.rules.recovery is None:
        return None
    # When stun is an attribute, roll the sheet's level, so that lost levels don't make recovery harder.
    level = character.sheet.level("Constitution") if stage.rules.stun == "attribute" else None
    roll = roll_trait(stage, f"recover:{character.id}", character, "Constitution", level=level)
    roll = replace(roll, untrained=not character.sheet.first_of("Constitution"))
    return unopposed(stage, roll, stage.rules.recovery)


def recovers(check: Check | None) -> bool:
    return check is None or check.won


def rolls_to_wake(character: Character) -> bool:
    """The Unconscious roll to wake, except minions and those who are Incapacitated or worse."""
    return character.condition.unconscious and not character.minion and not character.condition.crippled


def roused_this_round(condition: Condition, now: Turn) -> bool:
    """Whether an Unconscious box has already cleared in this round. At most one may."""
    then = condition.roused
    return then is not None and (then.fight, then.round) == (now.fight, now.round)


class Rouse(Effect, kind="rouse"):
    """A try at waking, which clears one Unconscious box if it has worked."""

    worked: bool = True

    def on(self, stage: Stage, character: Character) -> Condition:
        if not (self.worked and character.condition.unconscious):
            return character.condition
        return stun.rouse(stage, character)


class Ease(Effect, kind="ease"):
    """Clear In Pain, or else Shocked. The helpless can't take a recovery."""

    def on(self, stage: Stage, character: Character) -> Condition:
        if character.condition.helpless:
            return character.condition
        return stun.ease(stage, character)


class ShakeOff(Effect, kind="shake off"):
    """Stunned ends before its time."""

    def on(self, stage: Stage, character: Character) -> Condition:
        if not character.condition.stunned:
            return character.condition
        return stun.shake_off(stage, character.condition)


class Expire(Effect, kind="expire"):
    """A turn has ended, and with it Stunned and the timed tags whose time is up.

    Stunned doesn't end while the character is Unconscious.
    """

    ending: Turn

    def on(self, stage: Stage, character: Character) -> Condition:
        condition, order = character.condition, stage.order

        def is_over(timer: Turn) -> bool:
            return runs_out(timer, self.ending, order.slots, order.by_character.get(character.id))

        stunned_until = condition.stunned_until or Turn().later(1)
        if condition.stunned and not condition.unconscious and is_over(stunned_until):
            condition = stun.shake_off(stage, condition)
        return condition.untagged(*(tag for tag in condition.tags if tag.until and is_over(tag.until)))


class IdleRound(Effect, kind="idle round"):
    """A round passes for a character who is in no fight. Its timed tags lose a round, and may end."""

    def on(self, stage: Stage, character: Character) -> Condition:
        tags = []
        for tag in character.condition.tags:
            if tag.until is None:
                tags.append(tag)
            elif tag.until.later(-1).round > 1:
                tags.append(replace(tag, until=tag.until.later(-1)))
        return replace(character.condition, tags=tuple(tags))


class FightOver(Effect, kind="fight over"):
    """The end of a fight clears timed tags, stances, and all stun except Unconscious.

    A power that was being switched on is on, and an attack that takes a round must be charged anew.
    """

    def on(self, stage: Stage, character: Character) -> Condition:
        condition = activation.come_on(stun.after_fight(character.condition))
        ended = (tag for tag in condition.tags if tag.until or tag.kind in (stance.KIND, activation.CHARGED))
        return condition.untagged(*ended)


class Rest(Effect, kind="rest"):
    """Any rest clears stun, drains and timed tags.

    Rests add up for each wound: an hour clears a Scratch, and each full week takes a level off any other.
    """

    minutes: int

    def on(self, stage: Stage, character: Character) -> Condition:
        condition = replace(stun.clear_stun(character.condition), drains=())
        condition = condition.untagged(*(tag for tag in condition.tags if tag.until or tag.ends_with_rest))
        if condition.wound_points:
            return healed(capacity.rest(character.having(condition), self.minutes))
        return healed(wounds.rest_wounds(condition, self.minutes, character.wound_boxes(stage.rules)))
