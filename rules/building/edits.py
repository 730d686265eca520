"""The changes that the builder makes to a sheet. `playable` then makes sure that it can attack and defend."""

from dataclasses import replace
from typing import Literal

from rules.building.lists import CampaignLists
from rules.ladder import FAIR, POOR, level_of
from rules.sheet import UNARMED, Power, PowerKind, Sheet, Trait, TraitKind
from rules.text.names import fold

UNNAMED = "New character"
Aspect = Literal["rank", "range", "area"]
_BETWEEN_FAULTS = " and "


def is_gear(power: Power) -> bool:
    return power.kind in ("weapon", "armor")


def skill_for(power: Power) -> str:
    """The trait that an attack or a weapon rolls, or "" for any other power."""
    return (power.skill or power.name) if power.kind in ("attack", "weapon") else ""


def trait_called(sheet: Sheet, name: str) -> Trait | None:
    return next((trait for trait in sheet.traits if fold(trait.name) == fold(name)), None)


def needed_traits(sheet: Sheet) -> list[str]:
    """Those that its attacks and its defence roll."""
    attacking = [skill_for(power) for power in sheet.powers if skill_for(power)]
    return [*(attacking or [UNARMED.skill]), sheet.defence_trait]


def playable(sheet: Sheet, level: int = POOR) -> Sheet:
    """With any needed trait that it lacks, as a skill at `level`, and its entries in a sheet's order."""
    for name in needed_traits(sheet):
        if not trait_called(sheet, name):
            sheet = replace(sheet, traits=(*sheet.traits, Trait(name, level)))
    return replace(
        sheet, traits=_attributes_first(sheet.traits), powers=tuple(sorted(sheet.powers, key=is_gear))
    )


def _attributes_first(traits: tuple[Trait, ...]) -> tuple[Trait, ...]:
    return tuple(sorted(traits, key=lambda trait: trait.kind != "attribute"))


def blank(lists: CampaignLists, level: int = FAIR) -> Sheet:
    """Every attribute at Fair, and the skills to attack and defend with at `level`."""
    attributes = tuple(Trait(name, FAIR, "attribute") for name in lists.attributes)
    sheet = Sheet(UNNAMED, attributes)
    if "dodge" in map(fold, lists.skills):
        sheet = with_trait(sheet, "Dodge", level, "skill")
    return playable(sheet, level)


def with_trait(sheet: Sheet, name: str, level: int, kind: TraitKind) -> Sheet:
    """`kind` is for a trait that is new."""
    if old := trait_called(sheet, name):
        traits = tuple(replace(old, level=level) if trait is old else trait for trait in sheet.traits)
    else:
        traits = (*sheet.traits, Trait(name, level, kind))
    return replace(sheet, traits=_attributes_first(traits))


def without_trait(sheet: Sheet, name: str) -> Sheet:
    return replace(sheet, traits=tuple(trait for trait in sheet.traits if trait.name != name))


def toggled(entries: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(entry for entry in entries if entry != name) if name in entries else (*entries, name)


def with_power(sheet: Sheet, power: Power, skill_level: int = FAIR) -> Sheet:
    """Add a power or a piece of gear, or replace the one of its name. A new attack brings its skill."""
    if any(held.name == power.name for held in sheet.powers):
        powers = tuple(power if held.name == power.name else held for held in sheet.powers)
    else:
        powers = (*sheet.powers, power)
    sheet, skill = replace(sheet, powers=powers), skill_for(power)
    is_rolled = not skill or trait_called(sheet, skill) or sheet.first_of(sheet.skill_for(power))
    return sheet if is_rolled else with_trait(sheet, skill, skill_level, "skill")


def without_power(sheet: Sheet, power: Power) -> Sheet:
    """A skill that is named for the power goes with it."""
    sheet = replace(sheet, powers=tuple(held for held in sheet.powers if held != power))
    return without_trait(sheet, power.name) if power.kind == "attack" else sheet


def new_power(kind: PowerKind, name: str, ranks: int = 4, reach: int = 0, area: int = 0) -> Power:
    """An Alteration is built as one that takes hold or fails, and the GM says what follows."""
    power = Power(kind, name, marks=("effect",) if kind == "alteration" else ())
    return rated(rated(rated(power, "rank", ranks), "range", reach), "area", area)


def rated(power: Power, aspect: Aspect, ranks: int) -> Power:
    """What deals or stops damage has a bonus, and any other power a level. 0 ranks is no range or area."""
    level = level_of(ranks) if ranks else None
    if aspect == "range":
        return replace(power, range=level)
    if aspect == "area":
        return replace(power, area=level)
    return replace(power, bonus=ranks) if power.kind in ("attack", "defense") else replace(power, level=level)


def faults_of(power: Power) -> tuple[str, ...]:
    return tuple(power.remark.split(_BETWEEN_FAULTS)) if power.faults and power.remark else ()


def with_fault_toggled(power: Power, fault: str) -> Power:
    """A power's faults are counted for its price, and named in its remark."""
    faults = toggled(faults_of(power), fault)
    return replace(power, faults=len(faults), remark=_BETWEEN_FAULTS.join(faults))


def filled_in(hero: Sheet, built: Sheet) -> Sheet:
    """A sheet that had no traits, with all that was built. It keeps whatever else it had."""
    built_names = {fold(power.name) for power in built.powers}
    kept = tuple(power for power in hero.powers if fold(power.name) not in built_names)
    return replace(
        hero,
        traits=built.traits,
        powers=(*built.powers, *kept),
        pools=hero.pools or built.pools,
        strength_scale=built.strength_scale or hero.strength_scale,
        mass_scale=built.mass_scale or hero.mass_scale,
        speed_scale=built.speed_scale or hero.speed_scale,
        gifts=_joined(hero.gifts, built.gifts),
        faults=_joined(hero.faults, built.faults),
    )


def _joined(first: tuple[str, ...], more: tuple[str, ...]) -> tuple[str, ...]:
    held = set(map(fold, first))
    return (*first, *(entry for entry in more if fold(entry) not in held))
