"""Telling what kind of power or gear an entry is, from its heading, its name and its unit."""

import re

from parsing.sheets.tokens.factors import OFFENSIVE, damage_stopped
from parsing.sheets.words import ARMOUR, DEFENCES, MOVEMENT, POWER_WORDS, WEAPONS
from rules.sheet import Power, PowerKind
from rules.text.names import words_in

GEAR = ("gear", "weapon", "armor")


def kind_of(rated: Power, entry: str, section: str) -> PowerKind | None:
    """None for gear such as rope, which has no number and no weapon's or armour's name."""
    last_word = rated.name.split()[-1]
    if section in GEAR and is_named_for(last_word, WEAPONS | ARMOUR):
        return "weapon" if is_named_for(last_word, WEAPONS) else "armor"
    if section in POWER_WORDS:
        return POWER_WORDS[section]
    stops_damage = damage_stopped(entry) is not None or bool(rated.against)
    if section == "gear":
        if deals_damage(entry) and not rated.against:
            return "weapon"
        if stops_damage or is_named_for(rated.name, ARMOUR):
            return "armor"
        return None if rated.bonus is None else "weapon"
    if stops_damage or (has_rating(rated) and is_named_for(rated.name, DEFENCES)):
        return "defense"
    if rated.bonus is not None:
        return "attack"
    return "movement" if is_named_for(rated.name, MOVEMENT) else "alteration"


def deals_damage(entry: str) -> bool:
    return re.search(rf"\b{OFFENSIVE}\b", entry, re.I) is not None and damage_stopped(entry) is None


def is_evident(power: Power, entry: str) -> bool:
    """Whether its name or its unit leaves no doubt of its kind."""
    if power.kind in ("armor", "defense"):
        return damage_stopped(entry) is not None or is_named_for(power.name, ARMOUR | DEFENCES)
    if power.kind in ("weapon", "attack"):
        return deals_damage(entry) or is_named_for(power.name, WEAPONS)
    return power.kind == "movement" or bool(power.shifts)


def is_named_for(name: str, known: frozenset[str]) -> bool:
    words = words_in(name)
    return not known.isdisjoint([" ".join(words), *words, *(word.removesuffix("s") for word in words)])


def has_rating(power: Power) -> bool:
    return power.level is not None or power.bonus is not None or bool(power.marks or power.shifts)
