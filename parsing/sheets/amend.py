"""Changing one line of a sheet."""

import re
from dataclasses import dataclass, replace
from typing import Any

from parsing.errors import Unclear
from parsing.levels import read_level
from parsing.names import literal, match, unknown
from parsing.numbers import read_number
from parsing.sheets.entries.power_kinds import kind_of
from parsing.sheets.vocabulary import Vocabulary
from parsing.sheets.which_trait import MeantTrait, holder_of, which_trait
from rules.building.entries import RATED_BY_BONUS, SheetEntry, entries_of, replaced
from rules.building.traits import random_level, with_level
from rules.dice import Dice
from rules.errors import Refusal
from rules.ladder import Ladder, signed
from rules.sheet import Power, Sheet, Trait
from rules.text.names import fold, plain
from rules.text.sentences import quoted

_SIGNED = re.compile(r"[+-] ?\d+")
_BONUS = re.compile(r"bonus ([+-]? ?\d+)", re.IGNORECASE)
REMOVE = "none"
_SCALES = {
    "scale": ("strength", "mass"),
    **{f"{kind} scale": (kind,) for kind in ("strength", "mass", "speed")},
}


@dataclass(frozen=True)
class Amendment:
    name: str  # as the sheet spells it
    value: int | None  # None if it was removed
    was: int | None = None  # None if it is new
    is_level: bool = True  # or else a plain number, such as Scale
    meaning: MeantTrait | None = None  # how a trait's name was read


def set_trait(
    sheet: Sheet, trait: str, level: str, vocabulary: Vocabulary, dice: Dice
) -> tuple[Sheet, Amendment]:
    """The new sheet, and what changed. `level` may also be `random`, or `none` to remove the trait."""
    ladder = vocabulary.ladder
    if fold(trait) in _SCALES:
        scale = read_level(ladder, level)
        scales: dict[str, Any] = {f"{kind}_scale": scale for kind in _SCALES[fold(trait)]}
        return replace(sheet, **scales), Amendment(trait.title(), scale, is_level=False)
    for count in vocabulary.counts:
        if fold(trait) == fold(count.label):
            number = None if fold(level) == REMOVE else max(read_level(ladder, level), 0)
            counts: dict[str, Any] = {count.field: number}
            return replace(sheet, **counts), Amendment(count.label, number, is_level=False)
    if found := _SIGNED.fullmatch(plain(level)):
        _ask_if_a_bonus(sheet, trait, found[0], ladder)
    meaning = which_trait(sheet, trait, vocabulary)
    if fold(level) == REMOVE:
        return _remove(sheet, trait, meaning)
    new = random_level(dice) if fold(level) == "random" else read_level(ladder, level)
    holder = holder_of(sheet, meaning.trait)
    amendment = Amendment(meaning.trait, new, holder.level if holder else None, meaning=meaning)
    return rated(sheet, meaning.trait, new, vocabulary), amendment


def set_bonus(sheet: Sheet, name: str, level: str) -> Sheet | None:
    """For a level such as `bonus +7`, which is damage dealt or stopped. None for any other."""
    found = _BONUS.fullmatch(plain(level))
    if found is None:
        return None
    entry = _gear_called(sheet, name)
    if entry is None:
        raise Refusal(
            f"{quoted(name)} is no attack, weapon or armour of {sheet.name}'s. /sheet add adds one."
        )
    is_only_a_rank = entry.number is None and entry.kind in ("attack", "defense")
    rated_anew = replace(entry, level=None if is_only_a_rank else entry.level, number=read_number(found[1]))
    return replaced(sheet, entry, rated_anew)


def _gear_called(sheet: Sheet, name: str) -> SheetEntry | None:
    """What takes a bonus and has this name: on the sheet, or else by the name alone."""
    held = {entry.name: entry for entry in entries_of(sheet) if entry.kind in RATED_BY_BONUS}
    if found := match(name, held):
        return held[found]
    rolling_it = [
        power.name for power in sheet.powers if fold(power.skill) == fold(name) and power.name in held
    ]
    if len(rolling_it) == 1:
        return held[rolling_it[0]]
    armour = [entry for entry in held.values() if entry.kind == "armor"]
    if fold(name) in ("armor", "armour") and len(armour) == 1:
        return armour[0]
    kind = kind_of(Power("weapon", name), name, "gear") if name.strip() and not literal(name) else None
    return SheetEntry(kind, sheet.first_of(name) or name) if kind else None


def _ask_if_a_bonus(sheet: Sheet, name: str, signed_number: str, ladder: Ladder) -> None:
    if not literal(name) and (entry := _gear_called(sheet, name)):
        number = read_number(signed_number)
        does = "Stops" if entry.kind in ("armor", "defense") else "Damage"
        readings = {
            f"{does} {signed(number)}": f"bonus {number:+d}",
            f"Skill: {ladder.word(number)}": ladder.word(number),
        }
        raise Unclear(
            f"Is {signed(number)} the bonus of {entry.name}, or the level of a skill?",
            signed_number,
            readings,
            "level",
        )


def rated(sheet: Sheet, name: str, level: int, vocabulary: Vocabulary) -> Sheet:
    """The sheet on which this name rolls at this level. No attack's damage changes."""
    if holder_of(sheet, name):
        return with_level(sheet, name, level)
    return replace(sheet, traits=(*sheet.traits, Trait(name, level, vocabulary.lists.kind_of(name))))


def is_a_number(name: str, vocabulary: Vocabulary) -> bool:
    """Whether this is one of the sheet's plain numbers, such as Scale."""
    return fold(name) in [*_SCALES, *(fold(count.label) for count in vocabulary.counts)]


def _remove(sheet: Sheet, typed: str, meaning: MeantTrait) -> tuple[Sheet, Amendment]:
    found = sheet.rollable.get(fold(meaning.trait))
    if meaning.attack or isinstance(found, Power):
        name = meaning.attack or meaning.trait
        raise Refusal(f"{name} is a power or a weapon. Change, on /sheet show, removes it.")
    if found is None:
        raise unknown("trait", typed, sheet.levels)
    kept = tuple(trait for trait in sheet.traits if trait is not found)
    removal = Amendment(found.name, None, found.level, meaning=replace(meaning, others=()))
    return replace(sheet, traits=kept), removal
