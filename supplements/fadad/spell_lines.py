"""`Spell: Sleep 1` on a sheet: a spell, and how often it is memorised."""

import re
from collections.abc import Iterator
from dataclasses import replace

from parsing.levels import level_or_number, spelled_level
from parsing.numbers import read_number
from parsing.sheets.draft import Draft
from parsing.sheets.tokens.scan import split_outside
from parsing.sheets.tokens.trait_remarks import FoundTrait
from parsing.sheets.vocabulary import Keyword
from parsing.sheets.words import RESERVED_POOLS
from rules import limits
from rules.errors import Refusal
from rules.ladder import Ladder
from rules.sheet import Sheet, SpellEffect, Trait
from rules.text.names import exactly, fold
from rules.text.sentences import quoted
from supplements.fadad.rules import magic, memorising

_ITEM = re.compile(
    r"([^\W\d_](?:(?:[^\W_]|[ '/.-])*?(?:[^\W_]|'))??)(?::? \(?[x×] ?|×|:? \(?)(\d+)\)?\.?", re.I
)
_WITH_EFFECT = re.compile(r"([^,(]+?\d)(?:(?: ?[,(] ?| (?=\d*d\d|save|damage))([^()]+)\)?)?\.?", re.I)
_USUAL_KINDS = "fire|cold|acid|lightning|electric|poison|force|holy|sonic|stun|lethal|mental"
# `Spell points 10` and `Spell Targeting 2` are about spells, and name none.
_NOT_SPELLS = re.compile(
    r"(?:points?|slots?|levels?|books?|components?|targeting|resistance|casting|craft|lore|research)\b"
)


def _read(draft: Draft, found: re.Match[str], ladder: Ladder) -> bool:
    label, colon, listing = found.groups()
    items = [_ITEM.fullmatch(part.strip()) for part in listing.split(",")]
    spells = [(item[1], item[2]) for item in items if item]
    if len(spells) < len(items) or any(fold(name) in RESERVED_POOLS for name, _ in spells):
        return False
    if not colon and not _names_a_spell(label, spells[0][0]):
        return False
    if fold(label) == "spells" and not any(exactly(name, magic.WELL_KNOWN) for name, _ in spells):
        return False  # plain Fudge has spells as skills, and may write their levels as numbers
    for name, times in spells:
        _add(draft, magic.spell_name(name), read_number(times))
    return True


def _read_with_effects(draft: Draft, found: re.Match[str], ladder: Ladder) -> bool:
    """`Spell: Fireball 1 (6d6 fire, save Good), Web 1`, or one spell with no brackets."""
    listing = split_outside(found[1], ",") if "(" in found[1] else [found[1]]
    parts = [_WITH_EFFECT.fullmatch(part) for part in listing]
    items = [(_ITEM.fullmatch(part[1]), part[2] or "") for part in parts if part]
    spells = [
        (item[1], item[2], effect) for item, effect in items if item and fold(item[1]) not in RESERVED_POOLS
    ]
    if len(spells) < len(listing) or not any(effect for _, _, effect in spells):
        return False
    for name, times, effect in spells:
        _add(draft, magic.spell_name(name), read_number(times))
        _add_effect(draft, magic.spell_name(name), effect, ladder)
    return True


def _add_effect(draft: Draft, spell: str, text: str, ladder: Ladder) -> None:
    """What isn't understood is kept as a note, and told of."""
    effect = SpellEffect(spell)
    for part in filter(None, re.split(r"[,;] ?| (?=save \w)", fold(text))):
        level = (
            spelled_level(ladder, re.sub(r"^save:? (?:vs\.? )?| save$", "", part)) if "save" in part else None
        )
        if spell in magic.APPLIED_SPELLS:
            draft.notes.append(f"{spell}: {part}")
            draft.remark(f"{spell} has an effect of its own, so {quoted(part)} is only a note.")
        elif level is not None:
            effect = replace(effect, save=level)
        elif damage := _damage_in(part):
            effect = replace(effect, damage=damage)
        elif part != "no save":
            draft.notes.append(f"{spell}: {part}")
            draft.remark(f"I can't use {quoted(part)} for {spell}. It takes such as “6d6 fire, save Good”.")
    others = [other for other in draft.facts.get("spell_effects", ()) if fold(other.spell) != fold(spell)]
    draft.facts["spell_effects"] = (*others, effect) if effect != SpellEffect(spell) else tuple(others)


def _damage_in(text: str) -> str:
    """Dice with an unusual word after them may count anything, as `2d4 HD` does, unless they say `damage`."""
    dice = re.sub(r"^damage:? | damage$", "", text)
    try:
        magic.damaging_spell("", dice)
    except Refusal:
        return ""
    return dice if dice != text or _is_plainly_damage(dice) else ""


def _is_plainly_damage(dice: str) -> bool:
    return re.fullmatch(rf"[\dd+ -]+(?:{_USUAL_KINDS})?", dice) is not None


def _effect_words(sheet: Sheet, spell: str) -> str:
    """In the usual words for levels, which every table reads."""
    effect = memorising.effect_of(sheet, spell)
    damage = (
        effect.damage if not effect.damage or _is_plainly_damage(effect.damage) else f"{effect.damage} damage"
    )
    parts = [damage, "" if effect.save is None else f"save {Ladder().word(effect.save)}"]
    return f" ({', '.join(filter(None, parts))})" if any(parts) else ""


def _names_a_spell(label: str, name: str) -> bool:
    """With no colon, `spell Zap 1` does, but `Spell Weaving 1` may be a skill at Good."""
    return bool(exactly(name, magic.WELL_KNOWN)) or (label.islower() and not _NOT_SPELLS.match(fold(name)))


def _add(draft: Draft, name: str, times: int) -> None:
    """A spell that is listed twice is memorised twice."""
    spells: dict[str, int] = dict(draft.facts.get("spells", ()))
    if earlier := exactly(name, spells):
        name, times = earlier, limits.bounded(spells[earlier] + times)
        draft.remark(f"The spell {name} is listed more than once. I added the numbers up.")
    spells[name] = times
    if len(spells) > limits.TRAITS:
        raise Refusal(f"A sheet holds at most {limits.TRAITS} spells. Take some out.")
    draft.facts["spells"] = tuple(spells.items())


def _read_skill(draft: Draft, found: re.Match[str], ladder: Ladder) -> bool:
    """With a level in place of a number, it is the skill of aiming that spell."""
    name, level = found[1], level_or_number(ladder, found[2])
    if level is None or spelled_level(ladder, name) is not None:
        return False
    draft.add_trait(FoundTrait(Trait(name, level)), "skill")
    return True


def _write(sheet: Sheet) -> Iterator[str]:
    return (f"Spell: {name} {times}{_effect_words(sheet, name)}" for name, times in sheet.spells)


def _describe(sheet: Sheet) -> Iterator[str]:
    if sheet.spells:
        yield "Spells: " + ", ".join(
            f"{name} ×{times}{_effect_words(sheet, name)}" for name, times in sheet.spells
        )


def spell_warnings(sheet: Sheet) -> Iterator[str]:
    """Of lines that look as if they count a spell, and don't."""
    for note in sheet.notes:
        label, _, name = note.partition(":")
        if fold(label) == "spell" and name.strip():
            spell = exactly(name, magic.WELL_KNOWN) or "Sleep"
            yield f"{quoted(note)} counts no spell. Say how often each is memorised: “Spell: {spell} 1”."
    spells = [name for name, _ in sheet.spells]
    for pool, _ in sheet.pools if spells else ():
        if exactly(pool, spells):
            yield f"{pool} is both a Spell and a Pool. Take the Pool line out."
        elif exactly(pool, magic.WELL_KNOWN):
            yield f"Beside Spell lines, the pool {pool} can't be cast. Write it as “Spell: {pool} 1”."


SPELL = Keyword(
    ("spell", "spells"), r"(spell|spells(?= ?[:=]))(?:( ?[:=] ?)| )(.+\d\)?)", _read, _write, _describe
)
SPELL_SKILL = Keyword(("spell",), r"spell ?: ?(\w[\w '/-]*?) \(?([^\W\d]+(?:[+-]\d+)?)\)?", _read_skill)


SPELL_WITH_EFFECT = Keyword(("spell",), r"spell ?[:=] ?(.*(?:\d ?\(|\bsave\b|\dd\d).*)", _read_with_effects)
