"""Powers and gear that begin with their kind: `Attack: Flame Blast +6`."""

import re
from dataclasses import replace

from parsing.sheets.doubts import Doubted, which_is_it
from parsing.sheets.draft import Draft
from parsing.sheets.entries.power_kinds import GEAR, has_rating, is_named_for
from parsing.sheets.entries.powers import (
    add_power,
    ask_about,
    lists_several,
    read_powers,
    without_speed_scale,
)
from parsing.sheets.sections.position import Position
from parsing.sheets.tokens.effects import with_marks
from parsing.sheets.tokens.headings import LISTS, POWERS, TRAITS, is_nothing
from parsing.sheets.tokens.marks import is_marks
from parsing.sheets.tokens.powers import read_power
from parsing.sheets.tokens.scan import mask
from parsing.sheets.words import ARMOUR, DEFENCES, DEFENDING_SKILLS, POWER_WORDS, WEAPONS
from rules.ladder import Ladder
from rules.sheet import AS_A_SHIELD, Power
from rules.text.names import fold
from rules.text.power_words import effect_words
from rules.text.sentences import quoted

_KEYED = re.compile(r"([a-z]+)(?: power(?=:))?(:| -(?!\d)| ?(?=[ +])) ?(.+)", re.I)


def read_keyed_power(draft: Draft, entry: str, ladder: Ladder, position: Position) -> bool:
    """`Attack: Good` and `Sense Motive: Good` are traits, and are left."""
    found = _KEYED.fullmatch(entry)
    kind = POWER_WORDS.get(fold(found[1])) if found else None
    if not found or not kind or is_nothing(found[3]):
        return _read_damage_list(draft, entry, ladder)
    text, colon = found[3], bool(found[2].strip())
    colon_only = position.section in (*TRAITS, *LISTS) and not position.inline  # `Attack dog` may be a gift
    power = read_power(kind, without_speed_scale(draft, kind, text), ladder)
    unsure = not colon and not effect_words(power)  # its first word may only begin a name
    if power.name == kind.title() and not text.lower().startswith(kind):
        power = replace(power, name=found[1].title())
        if power.bonus is None and not power.shifts and position.section not in POWERS:
            return False
        if position.section in TRAITS and not position.inline and kind != "armor":
            return False  # `Attack +2` among skills
        if position.section in TRAITS and power.name == "Shield":
            ask_about(draft, f"I took {quoted(entry)} as armour, not a skill.", power, "skill")
    elif unsure and power.bonus is None and (colon_only or ":" in mask(text) or not has_rating(power)):
        could_be_skill = colon_only or position.section in TRAITS or ":" in mask(text)
        needs_no_rating = kind == "sense" or (kind in GEAR and is_named_for(power.name, WEAPONS | ARMOUR))
        return needs_no_rating and not could_be_skill and add_power(draft, power)
    elif unsure and kind not in GEAR and position.section in TRAITS and (colon_only or kind == "sense"):
        return False  # `Sense Motive +1` among skills
    elif unsure and (power.bonus is None or kind == "sense") and position.section not in POWERS:
        as_trait = Doubted(power.name, power.kind, f"{found[1]} {power.name}", power.level, power.bonus)
        draft.doubts.append(which_is_it(f"I took {quoted(entry)} as a power.", as_trait, "skill", kind))
    if kind in GEAR and lists_several(text, ladder):
        first = len(draft.powers)
        was_read = read_powers(draft, text, ladder, Position(kind, inline=True))
        draft.powers[first : first + 1] = [_as_keyed(item, found[1]) for item in draft.powers[first:][:1]]
        return was_read
    _ask_if_skill(draft, entry, power)
    if kind == "armor" and position.section in ("power", "defense"):
        power = with_marks(power, "power")
    return add_power(draft, _as_keyed(power, found[1]))


def _as_keyed(power: Power, keyword: str) -> Power:
    """`Shield: Aegis +1` is a shield, though its name doesn't say so."""
    needs_the_mark = fold(keyword) == "shield" and power.kind == "armor" and not power.is_shield
    return with_marks(power, AS_A_SHIELD) if needs_the_mark else power


def _read_damage_list(draft: Draft, entry: str, ladder: Ladder) -> bool:
    """`Damage: Fangs +3, Tail +1`."""
    found = re.fullmatch(r"damage: ([^\W\d].*[+-]\d.*)", entry, re.I)
    if found is None or is_marks(found[1], ladder):
        return False
    return read_powers(draft, found[1], ladder, Position("weapon", inline=True))


def _ask_if_skill(draft: Draft, entry: str, power: Power) -> None:
    """`Weapon: Sword Great` and `Defense: Dodge Good` may say how well it is used, not how strong it is."""
    if power.bonus is not None or power.level is None:
        return
    if power.kind in GEAR:
        ask_about(draft, f"I took {quoted(entry)} as gear worth {power.rank:+d}.", power, "skill")
    elif power.kind == "defense" and fold(power.name) in DEFENDING_SKILLS - DEFENCES:
        ask_about(draft, f"I took {quoted(entry)} as a power that stops damage.", power, "skill")
