"""Mind control, kept as a tag on its victim."""

from dataclasses import replace

from rules.character import Character
from rules.condition import Condition, Tag
from rules.effects import Effect
from rules.errors import Refusal
from rules.ladder import GREAT
from rules.stage import Stage
from rules.tags import SetTags
from rules.turns import Side

USUAL_SKILL = GREAT
SKILL = "Mind Control"
RESISTANCE = "Mind Magic Resistance"
DRAIN_TO_RESIST = 1  # levels of Willpower, for each command
ITE_TO_BREAK = 1
_KIND = "control"


RELEASE = SetTags(_KIND)


def impose(controller: str, skill: int, side: Side | None = None) -> SetTags:
    """Put the victim under control, ending any earlier. `controller` is the id of a character on `side`."""
    return SetTags(_KIND, (Tag("Controlled", kind=_KIND, level=skill, source=controller, serves=side),))


def control_in(condition: Condition) -> Tag | None:
    return next(iter(condition.tags_of(_KIND)), None)


def control_over(victim: Character) -> Tag:
    """The tag that says who controls the victim, and with what skill. Refuses if nobody does."""
    if control := control_in(victim.condition):
        return control
    raise Refusal(f"Nobody controls {victim.name}, so there is nothing to shake off. /status shows who is.")


class WeakenControl(Effect, kind="weaken control"):
    """Lower the controller's skill by 1, as happens when an attempt to break free is a tie."""

    def on(self, stage: Stage, character: Character) -> Condition:
        condition, control = character.condition, control_in(character.condition)
        if control is None:
            return condition
        weaker = replace(control, text="Weakly controlled", level=control.level - 1)
        return condition.untagged(control).tagged(weaker)


def willpower_of(victim: Character) -> str:
    """The name of the trait with which the victim resists an order."""
    return victim.sheet.first_of("Willpower", "Will", "Wisdom") or "Willpower"
