"""Giving a trait its level."""

from dataclasses import replace

from rules.dice import Dice
from rules.ladder import SUPERB, TERRIBLE
from rules.sheet import Sheet, Trait, usual_kind
from rules.text.names import fold


def random_level(dice: Dice) -> int:
    """4dF from Fair, kept within Terrible to Superb."""
    return min(max(sum(dice.throw(f"random:{len(dice.fresh)}")), TERRIBLE), SUPERB)


def with_level(sheet: Sheet, name: str, level: int) -> Sheet:
    """Set the level of a trait or power, or add a trait if the sheet has none of that name.

    A cost that the sheet stated is dropped, as it was for the old level.
    """
    found = sheet.rollable.get(fold(name))
    if found is None:
        return replace(sheet, traits=(*sheet.traits, Trait(name, level, usual_kind(name))))
    changed = replace(found, level=level, cost=None)
    if isinstance(changed, Trait):
        return replace(sheet, traits=tuple(changed if trait is found else trait for trait in sheet.traits))
    return replace(sheet, powers=tuple(changed if power is found else power for power in sheet.powers))
