"""Which spells a sheet can cast, and the pools that count them."""

import re

from rules.errors import Refusal
from rules.sheet import Sheet, SpellEffect
from rules.supplies import is_lasting
from rules.text.names import exactly, fold
from rules.text.sentences import listed
from supplements.fadad.rules import magic

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_LEVEL = r"(?:level|lvl|lv|l)"
_NUMBERED = rf"(?:{_LEVEL} ?\d|(?:\d(?:st|nd|rd|th)?|{'|'.join(_ORDINALS)}) {_LEVEL})"
_ONLY_A_LEVEL = re.compile(rf"(?:(?:spell|wizard|mage|priest|cleric) )?{_NUMBERED}(?: spell| slots?)?")
_SAYS_SPELLS = re.compile(r"\b(?:spells|spell ?slots?)\b")


def is_level_pool(name: str) -> bool:
    """`Level 1 spells`, `1st level`, `L2 slots` and `Spells` are. `Spell books` and `Power level` are not."""
    words = " ".join(re.findall(r"[^\W_]+", fold(name)))
    return bool(_ONLY_A_LEVEL.fullmatch(words) or _SAYS_SPELLS.search(words))


def level_pools(sheet: Sheet, level: int | None = None) -> list[str]:
    """Those from which any spell of this level is cast. One that names no level serves them all."""
    pools = (name for name, _ in sheet.pools if is_level_pool(name))
    return [name for name in pools if level is None or level in (_levels_in(name) or {level})]


def _levels_in(pool: str) -> set[int]:
    words = re.findall(r"\d|[a-z]+", fold(pool))
    in_figures = {int(word) for word in words if word.isdecimal()}
    return in_figures | {_ORDINALS.index(word) + 1 for word in words if word in _ORDINALS}


def own_spells(sheet: Sheet) -> list[str]:
    """Its Spell lines. Without any, those of its pools that are named for well-known spells."""
    if sheet.spells:
        return [name for name, _ in sheet.spells]
    return [name for name, _ in sheet.pools if exactly(name, magic.WELL_KNOWN)]


def offered_spells(sheet: Sheet) -> list[str]:
    """Its own spells, and then the chapter's."""
    own = own_spells(sheet)
    return [*own, *(name for name in magic.OFFERED if not exactly(name, own))]


def possible_spells(sheet: Sheet) -> list[str]:
    """As `own_spells`, with any other pool that could be a spell of the table's own making."""
    if sheet.spells:
        return own_spells(sheet)
    return [name for name, _ in sheet.pools if not is_level_pool(name) and not is_lasting(sheet, name)]


def own_pool(sheet: Sheet, spell: str) -> str | None:
    """The pool that counts this spell alone. On a sheet with Spell lines, no Pool line does."""
    return exactly(spell, (name for name, _ in sheet.spells or sheet.pools))


def level_pool_for(sheet: Sheet, spell: str, level: int | None) -> str | None:
    """What pays for a spell that has no pool of its own. None if the sheet counts no spells."""
    fitting = level_pools(sheet, level)
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise Refusal(f"That could come from {listed(fitting, 'or')}. Give the spell's level in level.")
    if sheet.spells or level_pools(sheet) or any(exactly(name, magic.SPELLS) for name, _ in sheet.pools):
        keyword = "Spell" if sheet.spells else "Pool"
        raise Refusal(
            f"{sheet.name} has not memorised {spell}, so nothing was spent. Add the line "
            f"“{keyword}: {spell} 1” with /sheet edit, or a pool for its level, as in "
            f"“Pool: Level {level or 1} spells 1”."
        )
    return None


def refilled_by_sleep(sheet: Sheet) -> dict[str, int]:
    """Each such pool, and its size."""
    return dict(sheet.spells) | {name: size for name, size in sheet.pools if not is_lasting(sheet, name)}


def effect_of(sheet: Sheet, spell: str) -> SpellEffect:
    """The dice and the save on its Spell line. It has neither if the line gives none."""
    stated = (effect for effect in sheet.spell_effects if fold(effect.spell) == fold(spell))
    return next(stated, SpellEffect(spell))
