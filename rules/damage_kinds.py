"""Kinds of damage, such as cold or poison. They are the table's own words, and the bot has no list."""

from collections.abc import Iterable

from rules.names import fold
from rules.sheet import Power, Sheet


def kinds_of(attack: Power) -> tuple[str, ...]:
    """Those that it names. A mental attack is of the kind `mental` too."""
    return (*attack.deals, "mental") if attack.mental else attack.deals


def is_among(kind: str, kinds: Iterable[str]) -> bool:
    """`bullets` is `bullet`, in any letter case."""
    return fold(kind).removesuffix("s") in (fold(other).removesuffix("s") for other in kinds)


def vulnerabilities(sheet: Sheet) -> tuple[tuple[str, int], ...]:
    """Each kind that does more damage to a character, and how much more."""
    return sheet.vulnerable


def immunities(sheet: Sheet) -> tuple[str, ...]:
    return sheet.immune
