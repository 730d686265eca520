"""Cantrips, the fatigue that they bring, and the spell that prevents it."""

from dataclasses import replace

from rules.character import Character
from rules.condition import Condition, Tag
from rules.effects import Effect
from rules.stage import Stage
from rules.tags import SetTags

TIRING = 4  # the cantrip that brings fatigue
MINUTES_TO_RECOVER = 15
_COUNT = "cantrips"
_SPELL = Tag("Cantrip spell", kind="cantrip spell")


MAKE_FREE = SetTags(_SPELL.kind, (_SPELL,))


def count_of(condition: Condition) -> int:
    """How many have been cast since the last rest."""
    return sum(tag.level for tag in condition.tags_of(_COUNT))


class CountCantrip(Effect, kind="count cantrip"):
    """From the fourth without a rest, the caster is at −1 on all rolls."""

    def on(self, stage: Stage, character: Character) -> Condition:
        count = count_of(character.condition) + 1
        tag = Tag(f"Cantrips ×{count}", kind=_COUNT, level=count)
        if count >= TIRING:
            tag = replace(tag, text="Fatigued", mod=-1)
        return SetTags(_COUNT, (tag,)).on(stage, character)


def are_free(condition: Condition) -> bool:
    """Whether the spell Cantrip is in effect."""
    return bool(condition.tags_of(_SPELL.kind))


def are_counted(condition: Condition) -> bool:
    """Whether any have been counted since the last rest."""
    return bool(condition.tags_of(_COUNT))


def ended_by_rest(condition: Condition, minutes: int) -> list[Tag]:
    """A rest that is long enough ends the count, the fatigue and the spell."""
    if minutes < MINUTES_TO_RECOVER:
        return []
    return [*condition.tags_of(_COUNT), *condition.tags_of(_SPELL.kind)]
