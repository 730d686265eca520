"""Adding up what a sheet has spent. An audit advises, and never rejects."""

import re
from dataclasses import dataclass
from fractions import Fraction

from rules.mods import Mod, mods, total
from rules.power_costs import GIFT, TYPES, priced
from rules.sheet import Sheet

ATTRIBUTE_LEVELS, SKILL_LEVELS = 2, 6  # to a gift
SCALE_STEP = 2  # power levels
FREE_SPEED_SCALE = 2
_SKILL_BASE = {"easy": 1, "": 2, "hard": 3, "very hard": 4}
_ALREADY_COUNTED = re.compile(r"reduces? (the )?cost|counts as a fault against", re.I)


@dataclass(frozen=True)
class Item:
    """One line of an audit: its cost by the rules, and the cost that the sheet states, if any."""

    name: str
    cost: int
    stated: int | None = None
    parts: tuple[Mod, ...] = ()  # of a power's cost


@dataclass(frozen=True)
class Audit:
    attributes: tuple[Item, ...]
    skills: tuple[Item, ...]
    powers: tuple[Item, ...]
    gifts: int
    faults: int  # not counting those that made a power cheaper
    advice: tuple[str, ...] = ()

    @property
    def worth(self) -> Fraction:
        """The whole sheet's cost in gifts. A gift is 2 attribute, 6 skill or 4 power levels."""
        rates = ((self.attributes, ATTRIBUTE_LEVELS), (self.skills, SKILL_LEVELS), (self.powers, GIFT))
        levels_in_gifts = sum(Fraction(spent(items), rate) for items, rate in rates)
        return levels_in_gifts + Fraction(self.gifts - self.faults)


def spent(items: tuple[Item, ...]) -> int:
    return sum(item.cost for item in items)


def skill_cost(level: int, difficulty: str = "") -> int:
    """A skill costs its level + 2 in skill levels: + 1 if easy, + 3 if hard and + 4 if very hard."""
    return level + _SKILL_BASE.get(difficulty, _SKILL_BASE[""])


def audit(sheet: Sheet) -> Audit:
    """Price all that is on a sheet. Psionic powers count as skills, very hard ones for a wild talent."""
    attributes, skills = [], []
    for trait in sheet.traits:
        if trait.kind == "attribute":
            attributes.append(Item(trait.name, trait.level, trait.cost))
        else:
            skills.append(Item(trait.name, skill_cost(trait.level, trait.difficulty), trait.cost))
    psi_difficulty = "very hard" if sheet.wild_talent else ""
    skills += [
        Item(power.name, skill_cost(power.strength, psi_difficulty), power.cost)
        for power in sheet.powers
        if power.kind == "psi"
    ]
    faults = [fault for fault in sheet.faults if not _ALREADY_COUNTED.search(fault)]
    return Audit(tuple(attributes), tuple(skills), _powers(sheet), len(sheet.gifts), len(faults))


def _powers(sheet: Sheet) -> tuple[Item, ...]:
    """The powers and Scale. Speed Scale is added to the first Movement power, as sheets write it."""
    items = []
    unpaid_speed = SCALE_STEP * max(sheet.speed_scale - FREE_SPEED_SCALE, 0)
    if steps := sheet.strength_scale + sheet.mass_scale:
        items.append(Item("Scale", SCALE_STEP * steps, sheet.scale_cost))
    for power in sheet.powers:
        if power.kind in TYPES or "power" in power.marks:
            parts = priced(power).terms
            if power.kind == "movement":
                parts += mods(("Speed Scale", unpaid_speed))
                unpaid_speed = 0
            items.append(Item(power.name, total(parts), power.cost, parts))
    if unpaid_speed:
        items.append(Item("Speed Scale", unpaid_speed))
    return tuple(items)
