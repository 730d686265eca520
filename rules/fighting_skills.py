"""Which skills are for fighting, and with what, as far as their names tell."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from rules.text.gear_names import GUNS, THROWN
from rules.text.names import fold

Style = Literal[
    "fists", "natural", "blade", "blunt", "pole", "bow", "thrown", "gun", "melee", "ranged", "any"
]
SHOT_OR_THROWN = ("bow", "thrown", "gun", "ranged")


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# All are in the singular, in lower case and without accents.
_SWORDS = _set(
    """sword longsword shortsword broadsword greatsword sabre saber rapier cutlass scimitar falchion katana
    claymore lightsaber epee schwert espada"""
)
# The first style with a word in a name is that name's.
_WORDS: dict[Style, frozenset[str]] = {
    "thrown": THROWN | {"throw"},
    "gun": GUNS | _set("firearm sidearm marksman marksmanship gunfighting gunplay sharpshooting"),
    "bow": _set("bow longbow shortbow archery sling slingshot blowgun"),
    "blade": _SWORDS
    | _set(
        """blade machete dagger knife knive dirk stiletto bayonet fencing swordplay swordsmanship
        swordfighting kendo kenjutsu escrime axe ax battleaxe handaxe greataxe hatchet tomahawk scythe
        sickle"""
    ),
    "blunt": _set("club cudgel mace truncheon baton hammer warhammer maul flail morningstar nunchaku whip"),
    "pole": _set("staff stave quarterstaff spear pike lance halberd glaive trident polearm poleaxe"),
    "natural": _set("bite biting claw fang talon tusk sting stinger gore beak hoove trample tentacle pincer"),
    "fists": _set(
        """brawling brawl unarmed fist fisticuff punch punching kick kicking boxing kickboxing pugilism
        wrestling grappling grapple martial karate judo aikido jujitsu jujutsu jitsu taekwondo kwon kung
        kungfu savate capoeira muay krav sumo ninjutsu streetfighting bagarre raufen pelea"""
    ),
    "ranged": _set("ranged missile shooting shoot"),
    "melee": _set("melee weapon weaponry nahkampf"),
    "any": _set("combat fighting fight attack kampf combate"),
}
_STYLES = {word: style for style, words in _WORDS.items() for word in words}
_WEAPONS = ("gun", "bow", "blade", "blunt", "pole")
_FOR_A_WHOLE_STYLE = _set("firearm gun marksman marksmanship archery blade polearm throwing thrown")
# Words that leave a fighting skill one. Any other may not: Fire Fighting, Sword Swallowing.
_QUALIFIERS = _set(
    """and or with of skill style use art one two 1 2 1h 2h handed hand single dual long short broad great
    bastard battle war light medium heavy small large big close quarter street dirty bar mounted armed basic
    general personal natural edged bladed blunt composite cross assault sniper machine shield morning star
    fu jiu ju tae do thai maga tooth teeth horn tail"""
)
_PHRASES = {
    "hand to hand": "unarmed",
    "threat rating": "combat",
    "small arm": "firearm",
    "energy weapon": "firearm",
}
_WORD = re.compile(r"[^\W_]+")
_DETAIL = re.compile(r"[(:]")


@lru_cache(maxsize=4096)  # every attack asks, of every skill
def style_of(skill: str) -> Style | None:
    """How a skill fights, if it is plainly for fighting: Karate, Bite, Combat, `Melee Weapon (Axe)`."""
    kind, *detail = _DETAIL.split(skill, maxsplit=1)
    words = _words(kind)
    if not all(word in _STYLES or word in _QUALIFIERS for word in words):
        return None
    style = _first_style(words)
    if style in ("melee", "ranged", "any"):
        return _first_style([*words, *_words("".join(detail))])
    return style


@lru_cache(maxsize=4096)
def likely_style(name: str) -> Style | None:
    """As `style_of`, and also for a name that only ends in a weapon, such as Elven Bow or Repair Guns."""
    ending = _first_style(_words(_DETAIL.split(name)[0])[-1:])
    return style_of(name) or (ending if ending in _WEAPONS else None)


def _words(name: str) -> list[str]:
    """In the singular, with each phrase as the word that means the same."""
    words = _WORD.findall(fold(name))
    text = " ".join(
        word if word in _STYLES or word in _QUALIFIERS else word.removesuffix("s") for word in words
    )
    for phrase, word in _PHRASES.items():
        text = text.replace(phrase, word)
    return text.split()


def _first_style(words: list[str]) -> Style | None:
    found = {_STYLES[word] for word in words if word in _STYLES}
    return next((style for style in _WORDS if style in found), None)


def skill_for_weapon(weapon: str, skills: Sequence[str]) -> str:
    """The first skill that plainly covers a weapon: Sword or Melee Weapons for a longsword, but not Knife."""
    style = likely_style(weapon)
    if style is None:
        return ""
    head = _words(_DETAIL.split(weapon)[0])[-1]
    plain = [skill for skill in skills if style_of(skill)]
    if style in ("melee", "any"):  # a stat block's `Offensive: +5` names no weapon
        return next((skill for skill in plain if style_of(skill) not in SHOT_OR_THROWN), "".join(plain[:1]))
    for skill in plain:
        if style_of(skill) == style and any(_covers(word, head) for word in _words(skill)):
            return skill
    broad = {"natural": "fists", "fists": "fists"}.get(
        style, "ranged" if style in SHOT_OR_THROWN else "melee"
    )
    for wanted in (broad, "any"):
        if found := next((skill for skill in plain if style_of(skill) == wanted), ""):
            return found
    return ""


def _covers(word: str, weapon: str) -> bool:
    """Whether a word of a skill names this weapon, or all of its kind."""
    if word.startswith("sword") and weapon in _SWORDS:
        return True
    return word in _FOR_A_WHOLE_STYLE or (word in _STYLES and weapon.endswith(word))
