"""Cantrips, the fatigue that they bring, and the spell that prevents it."""

from dataclasses import replace

from rules.condition import Condition, Tag

TIRING = 4  # the cantrip that brings fatigue
MINUTES_TO_RECOVER = 15
_COUNT = "cantrips"
_SPELL = Tag("Cantrip spell", kind="cantrip spell")


def cast(condition: Condition) -> tuple[Condition, int]:
    """Count a cantrip. From the fourth without a rest, the caster is at −1 on all rolls.

    Returns the condition afterwards, and the number cast since the last rest.
    """
    earlier = condition.tags_of(_COUNT)
    count = 1 + sum(tag.level for tag in earlier)
    tag = Tag(f"Cantrips ×{count}", kind=_COUNT, level=count)
    tired = replace(tag, text="Fatigued", mod=-1)
    return condition.untagged(*earlier).tagged(tired if count >= TIRING else tag), count


def are_free(condition: Condition) -> bool:
    """Whether the spell Cantrip is in effect."""
    return bool(condition.tags_of(_SPELL.kind))


def made_free(condition: Condition) -> Condition:
    return condition if are_free(condition) else condition.tagged(_SPELL)


def are_counted(condition: Condition) -> bool:
    """Whether any have been counted since the last rest."""
    return bool(condition.tags_of(_COUNT))


def ended_by_rest(condition: Condition, minutes: int) -> list[Tag]:
    """A rest that is long enough ends the count, the fatigue and the spell."""
    if minutes < MINUTES_TO_RECOVER:
        return []
    return [*condition.tags_of(_COUNT), *condition.tags_of(_SPELL.kind)]
