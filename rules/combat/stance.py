"""Stances, which trade defence for offence. One is kept as a tag, so the board shows it."""

from rules.condition import Condition, Tag
from rules.errors import Refusal
from rules.ladder import signed
from rules.tags import SetTags

KIND = "stance"
OFFENCES = (2, 1, 0, -1, -2)


def offence_of(condition: Condition) -> int:
    """What its stance adds to attack rolls, and takes from defence rolls."""
    return sum(tag.level for tag in condition.tags_of(KIND))


def take(offence: int) -> SetTags:
    """An offence of 0 is the usual stance, which leaves no tag."""
    if offence not in OFFENCES:
        raise Refusal("A stance runs from −2, all defence, to +2, all offence. 0 is the usual one.")
    if not offence:
        return SetTags(KIND)
    return SetTags(KIND, (Tag(f"Stance {signed(offence)}", kind=KIND, level=offence, ends_with_rest=True),))
