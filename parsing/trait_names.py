"""From a typed name to a trait, which need not be on anyone's sheet."""

import re
from collections.abc import Collection

from parsing.common_skills import COMMON_SKILLS
from parsing.errors import UnknownName
from parsing.levels import spelled_level
from parsing.likeness import holding, misheard, misspelt, within
from parsing.names import Ambiguous, Found, Unknown, fitting, literal, resolve
from rules.errors import Refusal
from rules.ladder import Ladder
from rules.sheet import USUAL_ATTRIBUTES
from rules.text.names import exactly, fold
from rules.text.sentences import listed, quoted

USUAL_TRAITS = (*USUAL_ATTRIBUTES, "Dodge", "Brawling")
_MOST_GUESSES = 4
_FILLER = re.compile(r"^(?:roll|check|test) (?:for )?| (?:roll|check|test|skill)$", re.IGNORECASE)
VERY_NEAR = 0.8  # among so many common skills, something is always fairly near
_KNOWN = frozenset(map(fold, [*USUAL_TRAITS, *COMMON_SKILLS]))


def trait_or_default(text: str, traits: Collection[str], ladder: Ladder = Ladder()) -> str:
    """The name of the trait that `text` stands for, among `traits`, which the caller may read.

    An unknown name is returned as typed, to be rolled at its default level, unless it may be meant for
    another. A name in double quotes is never a typo, nor the beginning of another.
    """
    match resolve(text, traits):
        case Found(name):
            return name
        case Ambiguous(names):
            if usual := exactly(text, USUAL_TRAITS):
                return usual
            raise doubt_about(text, names)
        case Unknown(name):
            if not literal(text) and spelled_level(ladder, text) is not None:
                raise Refusal(f"{quoted(text)} is a level, and this takes a trait. Name one, such as Dodge.")
            if not literal(text) and (near := traits_meant(text, traits, ladder)):
                raise doubt_about(text, near)
            return exactly(name, USUAL_TRAITS) or name


def secret_trait(text: str, traits: Collection[str], own_traits: Collection[str], ladder: Ladder) -> str:
    """As `trait_or_default`, for a sheet that the caller may not read.

    A question would tell what is on it, so only a slip for a name that the caller knows is asked about.
    Otherwise the longest trait that begins the text is used, or else the nearest.
    """
    if insisted := literal(text):
        return exactly(insisted, [*traits, *USUAL_TRAITS]) or insisted
    slips = [name for name in _slips(text, own_traits, ladder) if not fitting(text, [name])]
    if slips and not is_known_trait(text, own_traits):
        raise doubt_about(text, slips)
    if fits := fitting(text, traits):
        return min(fits, key=len)
    beginnings = [name for name in within(text, traits) if fold(text).startswith(fold(name))]
    meant = [*beginnings, *_other_forms(text, traits)]
    if not is_known_trait(text, ()):
        meant += [*misspelt(text, traits), *within(text, USUAL_TRAITS), *fitting(text, USUAL_TRAITS)]
    return meant[0] if meant else exactly(text, USUAL_TRAITS) or text


def is_known_trait(text: str, traits: Collection[str]) -> bool:
    """Whether the text is the whole name of one of `traits`, or of a trait that many games have."""
    return fold(text) in _KNOWN or exactly(text, traits) is not None


def traits_within(text: str, traits: Collection[str]) -> list[str]:
    """What longer text names: `Stealth in the dark`, `Dodge or Will`, or any trait at all in `Climb roll`."""
    if is_known_trait(text, traits):
        return []
    bare = _FILLER.sub("", text)
    return within(text, traits) or ([bare] if bare != text else [])


def traits_meant(text: str, traits: Collection[str], ladder: Ladder = Ladder()) -> list[str]:
    """The traits or levels that someone may have meant by a name that the sheet lacks.

    A real word is no typo, so Stealth is not Health. It may still be the sheet's trait in other words.
    """
    near = _other_forms(text, traits)
    if not is_known_trait(text, traits):
        near += _slips(text, traits, ladder)
        near += [name for name in fitting(text, USUAL_TRAITS) if " " not in name]
        near += within(text, USUAL_ATTRIBUTES)  # whose default is not a skill's
    return list(dict.fromkeys(near))[:_MOST_GUESSES]


def _other_forms(text: str, traits: Collection[str]) -> list[str]:
    """Climb for Climbing, Long Sword for Sword, and Stealth for `Stealth in the dark`."""
    if exactly(text, [*traits, *USUAL_TRAITS]):
        return []
    of_one_stem = [name for name in traits if _stem(name) == _stem(text)]
    return [*traits_within(text, traits), *holding(text, traits), *of_one_stem]


def _slips(text: str, traits: Collection[str], ladder: Ladder) -> list[str]:
    near = [*misspelt(text, traits), *misspelt(text, USUAL_TRAITS), *misheard(text, ladder.words)]
    first, _, rest = text.partition(" ")
    if is_known_trait(rest, traits):
        near += [f"{level} {rest}" for level in misspelt(first, ladder.words)]  # Grate Stealth
    return list(dict.fromkeys([*near, *misspelt(text, COMMON_SKILLS, VERY_NEAR)]))


def _stem(name: str) -> str:
    """Swim and Swimming have one stem, and so have Ride and Riding."""
    return re.sub(r"(.)\1$", r"\1", re.sub(r"(?:ing|e|s)$", "", fold(name)))


def doubt_about(text: str, near: Collection[str]) -> UnknownName:
    guess = f" Did you mean {listed(near, 'or')}?" if near else ""
    return UnknownName(
        f"There is no trait called {quoted(text)}.{guess}", "trait", text, near, may_stand=True
    )
