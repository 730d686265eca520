"""Molecular Agitation on a living victim.

The victim has a tag whose `source` is the user, and whose `level` counts the rounds so far. The user's own
tag for the power has a `level` of 1 to say that there is a victim.
"""

from dataclasses import replace

from rules.condition import Condition, Tag
from rules.tags import ChangeTags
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


def hotter(burn: Tag) -> Tag:
    """The same burn, one round later."""
    return replace(burn, level=burn.level + 1)


def damage_of(burn: Tag) -> int:
    """For the round that it has come to: 1, 2, 4, 6, 8 and so on. By touch it is 0, 0, 1, 1, 1."""
    if burn.kind == _TOUCHING:
        return 1 if burn.level >= _FIRST_ROUND_OF_TOUCH else 0
    return max(2 * (burn.level - 1), 1)


def aim(condition: Condition) -> ChangeTags:
    """Mark the user's power as having a victim."""
    powers = tuple(filter(_is_the_power, condition.tags))
    return ChangeTags(powers, tuple(replace(tag, level=1) for tag in powers))


def aimed_power(condition: Condition) -> Tag | None:
    """The user's tag, if they keep the power up on a victim."""
    return next((tag for tag in condition.tags if tag.level and _is_the_power(tag)), None)


def _is_the_power(tag: Tag) -> bool:
    return tag.kind == psionics.KIND and tag.text == MOLECULAR_AGITATION.name
