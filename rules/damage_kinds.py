"""Kinds of damage, such as cold or poison. They are the table's own words, and the bot has no list."""

from collections.abc import Iterable
from functools import lru_cache

from rules.sheet import Power, Sheet
from rules.text.kind_phrases import immunities_in, vulnerabilities_in
from rules.text.names import fold


def kinds_of(attack: Power) -> tuple[str, ...]:
    """Those that it names. A mental attack is of the kind `mental` too."""
    return (*attack.deals, "mental") if attack.mental else attack.deals


def is_among(kind: str, kinds: Iterable[str]) -> bool:
    """`bullets` is `bullet`, in any letter case."""
    return kind_key(kind) in map(kind_key, kinds)


def kind_key(kind: str) -> str:
    """The form in which kinds are compared."""
    return fold(kind).removesuffix("s")


def vulnerabilities(sheet: Sheet) -> tuple[tuple[str, int], ...]:
    """Each kind that does more damage to a character, and how much more.

    A fault with a figure counts too, unless the sheet's `Vulnerable` line has that kind.
    """
    return _vulnerabilities(sheet.vulnerable, sheet.faults)


def immunities(sheet: Sheet) -> tuple[str, ...]:
    """Those of its `Immune` line, then those of gifts such as `Immune to poison`."""
    return _immunities(sheet.immune, sheet.gifts)


@lru_cache(maxsize=256)  # every blow asks
def _vulnerabilities(
    stated: tuple[tuple[str, int], ...], faults: tuple[str, ...]
) -> tuple[tuple[str, int], ...]:
    found: dict[str, tuple[str, int]] = {}
    for kind, more in [*stated, *(entry for fault in faults for entry in vulnerabilities_in(fault))]:
        found.setdefault(kind_key(kind), (kind, more))
    return tuple(found.values())


@lru_cache(maxsize=256)
def _immunities(stated: tuple[str, ...], gifts: tuple[str, ...]) -> tuple[str, ...]:
    found: dict[str, str] = {}
    for kind in [*stated, *(kind for gift in gifts for kind in immunities_in(gift))]:
        found.setdefault(kind_key(kind), kind)
    return tuple(found.values())
