"""All that the builder offers at one table."""

from dataclasses import dataclass, replace

from rules.building import archetypes, catalogue, edits
from rules.building.archetypes import ATTRIBUTE_SPREAD, SKILL_SPREAD, Archetype
from rules.building.budget import Budget
from rules.building.catalogue import names
from rules.building.lists import CampaignLists
from rules.sheet import Power, Sheet
from rules.table_rules import PRESETS, TableRules
from rules.text.names import fold


@dataclass(frozen=True)
class BuilderOffer:
    budget: Budget
    lists: CampaignLists
    gear: tuple[Power, ...]
    archetypes: tuple[Archetype, ...]
    has_powers: bool = False


_MORTAL = Budget(attributes=3, skills=30, gifts=2)
USUAL_OFFERS = {
    "supers": BuilderOffer(
        replace(_MORTAL, powers=24, faults=1),
        catalogue.SUPERS_LISTS,
        catalogue.MODERN_GEAR,
        archetypes.SUPERS_ARCHETYPES,
        has_powers=True,
    ),
    "core": BuilderOffer(
        _MORTAL, catalogue.CORE_LISTS, catalogue.MODERN_GEAR + catalogue.OLD_GEAR, archetypes.CORE_ARCHETYPES
    ),
    "fadad": BuilderOffer(_MORTAL, catalogue.FADAD_LISTS, catalogue.FADAD_GEAR, archetypes.FADAD_ARCHETYPES),
}


def nearest_preset(rules: TableRules) -> str:
    """A table stores no preset, so this is the one that its rules differ from least. Supers wins a tie."""

    def differences(name: str) -> int:
        preset = PRESETS[name]
        return sum(
            getattr(rules, part) != getattr(preset, part) for part in ("stun", "damage_roll", "legendary")
        )

    return min(PRESETS, key=differences)


def offer_at(rules: TableRules, lists: CampaignLists) -> BuilderOffer:
    """The nearest preset's, with the table's own budget and lists. A budget for powers brings powers."""
    usual = USUAL_OFFERS[nearest_preset(rules)]
    budget = rules.budget or usual.budget
    has_powers = usual.has_powers or budget.powers > 0
    return replace(usual, budget=budget, lists=lists.over(usual.lists), has_powers=has_powers)


def sheet_of(archetype: Archetype, offer: BuilderOffer) -> Sheet:
    """What the campaign doesn't list is left out, but for the skills that it attacks and defends with."""
    lists = offer.lists
    gear = [item for name in names(archetype.gear) for item in offer.gear if item.name == name]
    sheet = replace(
        edits.blank(lists),
        powers=(*archetype.powers, *gear),
        pools=archetype.pools,
        gifts=_among(names(archetype.gifts), lists.gifts),
        faults=_among(names(archetype.faults), lists.faults),
    )
    sheet = replace(sheet, traits=tuple(trait for trait in sheet.traits if trait.kind == "attribute"))
    levels = dict(zip(names(archetype.attributes), ATTRIBUTE_SPREAD, strict=True))
    levels |= zip(names(archetype.skills), SKILL_SPREAD, strict=True)
    allowed = (*lists.attributes, *lists.skills, *edits.needed_traits(sheet))
    for name, level in levels.items():
        for spelling in _among((name,), allowed):
            sheet = edits.with_trait(sheet, spelling, level, "skill")
    return edits.playable(sheet)


def _among(wanted: tuple[str, ...], listed: tuple[str, ...]) -> tuple[str, ...]:
    """Those that are listed, as the list spells them."""
    spellings = {fold(name): name for name in reversed(listed)}
    return tuple(spellings[fold(name)] for name in wanted if fold(name) in spellings)
