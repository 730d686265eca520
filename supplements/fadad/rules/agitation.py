"""Molecular Agitation on a living victim.

The victim has a tag whose `source` is the user, and whose `level` counts the rounds so far. The user's own
tag for the power has a `level` of 1 to say that there is a victim.
"""

from dataclasses import replace

from rules.condition import Condition, Tag
from supplements.fadad.rules import psionics
from supplements.fadad.rules.psi_powers import MOLECULAR_AGITATION

_HEATED, _TOUCHING = "agitated", "touching heat"
_FIRST_ROUND_OF_TOUCH = 3


def burn_by(user_id: str, touching: bool) -> Tag:
    """The victim's tag, before its first round. It names no power, as the user may be hidden."""
    text, kind = ("Touching hot matter", _TOUCHING) if touching else ("Heated", _HEATED)
    return Tag(text, kind=kind, source=user_id, ends_with_rest=True)


def burns(condition: Condition) -> list[Tag]:
    return [tag for tag in condition.tags if tag.kind in (_HEATED, _TOUCHING)]


def hotter(condition: Condition, burn: Tag) -> tuple[Condition, Tag]:
    """Count one more round. Returns the condition, and the tag as it is now."""
    later = replace(burn, level=burn.level + 1)
    return replace(condition, tags=tuple(later if tag == burn else tag for tag in condition.tags)), later


def damage_of(burn: Tag) -> int:
    """For the round that it has come to: 1, 2, 4, 6, 8 and so on. By touch it is 0, 0, 1, 1, 1."""
    if burn.kind == _TOUCHING:
        return 1 if burn.level >= _FIRST_ROUND_OF_TOUCH else 0
    return max(2 * (burn.level - 1), 1)


def aim(condition: Condition) -> Condition:
    """Mark the user's power as having a victim."""
    tags = (replace(tag, level=1) if _is_the_power(tag) else tag for tag in condition.tags)
    return replace(condition, tags=tuple(tags))


def aimed_power(condition: Condition) -> Tag | None:
    """The user's tag, if they keep the power up on a victim."""
    return next((tag for tag in condition.tags if tag.level and _is_the_power(tag)), None)


def _is_the_power(tag: Tag) -> bool:
    return tag.kind == psionics.KIND and tag.text == MOLECULAR_AGITATION.name
