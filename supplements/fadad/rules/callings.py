"""Whether a sheet is a priest's or a wizard's, and the armour that hinders a wizard."""

import re
from collections.abc import Collection

from rules.character import Character
from rules.sheet import Sheet
from rules.text.names import fold, words_in
from supplements.fadad.rules.undead import TURNING_SKILLS

_PRIESTS = ("priest", "priestess", "cleric")
_WIZARDS = ("wizard", "mage")
# After one of these, as in "Raised by a priest", the calling is someone else's.
_OF_ANOTHER = frozenset(
    {"a", "an", "the", "of", "by", "to", "with", "from", "for", "no", "not", "ex", "former"}
    | {"ally", "contact", "enemy", "friend", "mentor", "patron"}
)
_METAL = frozenset(
    {"mail", "maille", "chain", "chainmail", "ringmail", "scalemail", "platemail", "hauberk", "brigandine"}
    | {"plate", "breastplate", "halfplate", "fullplate", "cuirass", "scale", "splint", "banded", "helm"}
    | {"helmet", "metal", "steel", "iron", "bronze", "brass", "mithril", "mithral", "adamantine"}
)
_NOT_METAL = frozenset({"leather", "hide", "padded", "cloth", "wood", "wooden", "bone", "dragon"})
_ELVEN_CHAIN = re.compile(r"\b(?:elven|elvish|elfin|elf) (?:chain|mail)")


def is_priest(sheet: Sheet) -> bool:
    """Whether a gift, a trait or a note says so, as `Priest level 3` and `Class: Cleric` do."""
    return _has_calling(sheet, _PRIESTS)


def casts_as_priest(sheet: Sheet) -> bool:
    return is_priest(sheet) or sheet.first_of(*TURNING_SKILLS) is not None


def is_wizard(sheet: Sheet) -> bool:
    return _has_calling(sheet, _WIZARDS)


def _has_calling(sheet: Sheet, callings: Collection[str]) -> bool:
    lines = [*sheet.gifts, *(trait.name for trait in sheet.traits), *sheet.notes]
    return any(_names_own(line, callings) for line in lines)


def _names_own(line: str, callings: Collection[str]) -> bool:
    for word in re.findall(r"[\w']+", re.sub(r"^an? |\bis an? ", "", fold(line))):
        if word in callings:
            return True
        if word in _OF_ANOTHER:
            return False
    return False


def metal_worn(character: Character) -> tuple[str, ...]:
    """The armour that is on, and whose name says that it is metal. Elven chain doesn't count."""
    armour = (power.name for power in character.sheet.powers if power.kind == "armor")
    return tuple(name for name in armour if character.condition.is_on(name) and _is_metal(name))


def _is_metal(name: str) -> bool:
    words = words_in(name)
    is_exempt = not _NOT_METAL.isdisjoint(words) or _ELVEN_CHAIN.search(" ".join(words))
    return not _METAL.isdisjoint(words) and not is_exempt
