"""Pushing Strength or a power, at the price of a drain."""

from dataclasses import dataclass

from rules.character import Character
from rules.combat.harm import KNOCK_OUT
from rules.condition import Condition, Tag
from rules.effects import Effect
from rules.errors import Refusal
from rules.ladder import TERRIBLE
from rules.power_costs import TYPES
from rules.rolls import Check, roll_trait, unopposed
from rules.sheet import Power, Sheet
from rules.stage import Stage
from rules.table_rules import TableRules
from rules.tags import AddTags
from rules.text.names import fold

_PUSHED_WITH = ("Power Level", "Endurance")
SPENT = TERRIBLE - 1  # a character who is drained to this level falls Unconscious


@dataclass(frozen=True)
class Push:
    points: int  # 0 when the Will roll failed
    trait: str
    left: int  # the trait's level afterwards
    will: Check | None = None


def most_to_push(rules: TableRules, character: Character) -> int:
    """0 for one who has nothing to push with."""
    trait = character.sheet.first_of(*_PUSHED_WITH)
    return max(character.level(trait, rules) - SPENT, 0) if trait else 0


def try_push(stage: Stage, character: Character, points: int, heroic: bool = False) -> Push | None:
    """Work out a push, or return None for 0 points. `price_of` gives its effects.

    Each point costs a level of Power Level, or else Endurance, as far as Terrible-1. With `push_roll`, Will
    must first reach the trait's present level, unless the push is heroic.
    """
    if not points:
        return None
    if points < 0:
        raise Refusal("A push is 1 point or more.")
    trait = character.sheet.first_of(*_PUSHED_WITH)
    if trait is None:
        raise Refusal(
            f"{character.name} has no Power Level or Endurance to push with. "
            "Add one, as in /sheet set Power Level Fair."
        )
    level = character.level(trait, stage.rules)
    if level - points < SPENT:
        way_out = f"Push by {level - SPENT} or less." if level > SPENT else "It comes back with a /rest."
        raise Refusal(f"{character.name} hasn't enough {trait} left for that. {way_out}")
    will = None
    if stage.rules.push_roll and not heroic:
        roll = roll_trait(stage, f"push:{character.id}", character, character.sheet.will_trait)
        will = unopposed(stage, roll, level)
        if not will.won:
            points = 0
    return Push(points, trait, level - points, will)


class Drain(Effect, kind="drain"):
    """A trait loses levels until the next rest."""

    trait: str
    levels: int

    def on(self, stage: Stage, character: Character) -> Condition:
        return character.condition.drain(self.trait, self.levels)


def price_of(push: Push) -> list[Effect]:
    """What follows the pushed action: a drain, and at Terrible-1 the character falls Unconscious."""
    if not push.points:
        return []
    drain = Drain(push.trait, push.points)
    return [drain, KNOCK_OUT] if push.left <= SPENT else [drain]


def ranked_power(sheet: Sheet, name: str) -> Power | None:
    """The power of this name, if it has a rank for a push to add to. Gear has none."""
    powers = (power for power in sheet.powers if power.kind in TYPES and power.rank)
    return next((power for power in powers if fold(power.name) == fold(name)), None)


def braced(stage: Stage, character: Character, trait: str, points: int) -> AddTags | None:
    """A pushed defence stops that much more for a round. The tag doesn't name it, as it may be a secret."""
    power = ranked_power(character.sheet, trait)
    if not points or power is None or not power.protects or power.mental:
        return None
    return AddTags((Tag("Braced", defence=points, until=stage.now.later(1)),))
