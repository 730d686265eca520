"""Alterations, and other powers that do no damage: the tags that one leaves when it takes hold."""

from dataclasses import replace

from rules import limits
from rules.character import Character
from rules.condition import Condition, Tag
from rules.effects import Effect
from rules.sheet import Power
from rules.stage import Stage
from rules.text.names import fold

KIND = "effect"
UNNAMED = "Altered"


def tags_left_by(stage: Stage, user: Character, power: Power) -> tuple[Tag, ...]:
    """One for each trait that it shifts, or else one that only names it.

    They last for its rounds, or else until a rest. A transformation outlasts that, and puts its victim out
    of the fight. A hidden user's power is not named, as the board shows its tags to everyone.
    """
    transforms = "transform" in power.marks
    pattern = Tag(
        UNNAMED if user.hidden else power.name or UNNAMED,
        until=stage.now.later(power.rounds) if power.rounds else None,
        kind=KIND,
        ends_with_rest=not transforms,
        puts_out=transforms,
    )
    return tuple(replace(pattern, mod=shift.by, trait=shift.trait) for shift in power.shifts) or (pattern,)


class Alter(Effect, kind="alter"):
    """Put an alteration's tags on. It takes the place of the same one, and so never adds to itself."""

    tags: tuple[Tag, ...]

    def on(self, stage: Stage, character: Character) -> Condition:
        condition = character.condition
        renewed = {(fold(tag.text), fold(tag.trait)) for tag in self.tags}
        earlier = [tag for tag in condition.tags_of(KIND) if (fold(tag.text), fold(tag.trait)) in renewed]
        condition = condition.untagged(*earlier)
        for tag in self.tags:
            condition = condition.tagged(tag)
        return condition.untagged(*condition.tags_of(KIND)[: -limits.TAGS])
