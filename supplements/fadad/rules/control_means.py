"""What on a sheet can control a mind: a skill, a power or a memorised spell."""

import re

from rules.sheet import Sheet
from rules.text.names import exactly, fold

SPELLS = (
    *("Charm", "Charm Person", "Charm Monster", "Charm Person or Mammal", "Mass Charm", "Command"),
    *("Domination", "Dominate Person", "Dominate Monster", "Suggestion", "Mass Suggestion"),
    *("Hypnotism", "Enthrall", "Mind Control"),
)
_CONTROLLING = re.compile(
    r"\b(?:mind|charm|domina|hypno|influenc|suggest|mesmer|enthral|possess|compel|compuls|beguil)"
    r"|^control$|\b(?:mental|psychic|telepathic|thought|emotion) control"
    r"|\bcontrol (?:mind|person|people|emotion)"
)
_SOMETHING_ELSE = re.compile(r"resist|shield|blank|barrier|defen[cs]e|thrust|blast|read|link|mindful")


def skills_of(sheet: Sheet) -> dict[str, int]:
    """The level of each skill and power whose name says that it controls minds.

    An attribute called Mind is none, and nor are Mind Blank and Fire Control.
    """
    powers = (power for power in sheet.powers if power.kind not in ("defense", "armor", "sense"))
    levels = {power.name: power.strength for power in powers if power.level is not None or power.rank}
    levels |= {trait.name: trait.level for trait in sheet.traits if trait.kind == "skill"}
    return {name: level for name, level in levels.items() if _controls(fold(name))}


def _controls(name: str) -> bool:
    return _CONTROLLING.search(name) is not None and _SOMETHING_ELSE.search(name) is None


def spells_of(sheet: Sheet) -> list[str]:
    """The control spells that it memorises, each of which is a pool."""
    names = dict.fromkeys(name for name, _ in (*sheet.spells, *sheet.pools))
    return [name for name in names if exactly(name, SPELLS)]
