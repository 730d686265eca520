"""Phrases for what a power does: `cold damage`, `vs fire`, `lowers Strength 2`, `3 rounds`, `uses Arrows`.

Each step returns None if its phrase is not one for this power after all, and the words then stay a remark.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from parsing.levels import spelled_level
from parsing.sheets.words import SHORT_FOR, SHORT_FOR_UNLESS_A_SKILL
from rules.ladder import Ladder
from rules.sheet import MASS_SCALES, SPEED_SCALES, STRENGTH_SCALES, USUAL_ATTRIBUTES, Power, Shift
from rules.text.kind_phrases import AND, KIND, OF_ATTACK, kinds_in
from rules.text.names import exactly, fold
from rules.text.power_words import ATTACKING, DEFENDING

Step = Callable[[Power, re.Match[str], Ladder], Power | None]

VERSUS = r"(?:only )?(?:vs\.?|versus|against) "
SHIFTS = r"(?:lowers|raises) "
SPENDS = r"(?:uses|spends|ammo|pool):? (?:1 |one )?([^\s\d+-](?:(?! [+-]\d).)*(?<!\d))$"
SHIFTABLE = (*USUAL_ATTRIBUTES, *STRENGTH_SCALES, *MASS_SCALES, *SPEED_SCALES)

_MARKS = ("stun", "lethal", "mental", "physical")
_KIND_OR_MARK = rf"(?:{KIND}|stun|lethal|physical)"
_KINDS = rf"({_KIND_OR_MARK}(?:{AND}{_KIND_OR_MARK})*)"
_UP_TO_100 = r"(?:100|[1-9]\d?)\b"
_WHOSE = r"(?:(?:the |a )?(?:target|victim|foe)'s |its |his |her |their |own )?"
_TRAIT_WORD = r"(?!(?:by|for|and|to|when|while|if)\b)[^\s\d,;:+-][^\s,;]*"
_TRAIT = rf"{_TRAIT_WORD}(?: {_TRAIT_WORD}){{0,3}}"
_TRAITS_BY = rf"({_TRAIT}(?: and {_TRAIT})*) (?:by )?([+-]?{_UP_TO_100}|one\b|two\b|three\b)"
_NO_DURATION = r"(?! ?(?:rounds?|turns?|minutes?|hours?|days?)\b|%)(?: (?:levels?|points?)\b)?"
_ONE_SHIFT = rf"{_WHOSE}{_TRAITS_BY}{_NO_DURATION}"
_NO_TRAITS = ("damage", "cost", "armor", "armour", "defense", "defence", "stun damage")
_NUMBERS = {"a": 1, "one": 1, "two": 2, "three": 3}


def _holds_a_level(kinds: tuple[str, ...], ladder: Ladder) -> bool:
    return any(spelled_level(ladder, word) is not None for kind in kinds for word in kind.split())


def with_marks(power: Power, *marks: str) -> Power:
    return replace(power, marks=tuple(dict.fromkeys([*power.marks, *marks])))


def _deals(power: Power, found: re.Match[str], ladder: Ladder) -> Power | None:
    named = kinds_in(found[1])
    if power.kind not in ATTACKING or _holds_a_level(named, ladder):
        return None
    kinds = [kind for kind in named if kind not in _MARKS]
    power = replace(power, deals=tuple(dict.fromkeys([*power.deals, *kinds])))
    return with_marks(power, *(kind for kind in named if kind in _MARKS))


def _against(power: Power, found: re.Match[str], ladder: Ladder) -> Power | None:
    kinds = kinds_in(found[1] or "")
    if power.kind not in DEFENDING or _holds_a_level(kinds, ladder):
        return None
    if found[1] is None:
        return power
    if kinds in (("mental",), ("physical",)):
        return with_marks(power, *kinds)
    if any(kind in _MARKS for kind in kinds):
        return None
    return replace(power, against=tuple(dict.fromkeys([*power.against, *kinds])))


def _shifts(power: Power, found: re.Match[str], _: Ladder) -> Power | None:
    sign = 1 if fold(found[1]) == "raises" else -1
    shifts = list(power.shifts)
    for traits, amount in re.findall(rf"(?:^| and ){_ONE_SHIFT}", found[2], re.I):
        if sign > 0 and amount.startswith("-"):
            return None
        by = sign * (_NUMBERS.get(fold(amount)) or abs(int(amount)))
        shifts += [Shift(_spelled(trait), by) for trait in re.split("(?i) and ", traits)]
    names = [fold(shift.trait) for shift in shifts]
    if power.kind not in ATTACKING or len({*names}) < len(names) or any(map(_is_no_trait, names)):
        return None
    return replace(power, shifts=tuple(shifts))


def _is_no_trait(name: str) -> bool:
    """`all rolls` would be taken for a trait that nobody has."""
    return name in _NO_TRAITS or name.split()[0] in ("all", "every", "everything", "any", "rolls")


def _spelled(trait: str) -> str:
    known = (SHORT_FOR | SHORT_FOR_UNLESS_A_SKILL).get(fold(trait).rstrip(".")) or exactly(trait, SHIFTABLE)
    if known:
        return known
    in_one_case = trait.islower() or (trait.isupper() and len(trait) > len("ESP"))
    return " ".join(word.capitalize() for word in trait.split()) if in_one_case else trait


def _rounds(power: Power, found: re.Match[str], _: Ladder) -> Power | None:
    could_be_ammunition = power.kind == "weapon" and not found[1] and not power.shifts
    if power.kind not in ATTACKING or could_be_ammunition or power.rounds is not None:
        return None
    return replace(power, rounds=_NUMBERS.get(fold(found[2])) or int(found[2]))


def _spends(power: Power, found: re.Match[str], ladder: Ladder) -> Power | None:
    """This waits among the remarks until the sheet's pools are known."""
    if spelled_level(ladder, found[1].rstrip(".")) is not None:
        return None  # `Pool: Good` is a skill
    return replace(power, remark="; ".join(filter(None, [power.remark, found[0]])))


PHRASES: list[tuple[str, Step]] = [
    (
        rf"(?:and )?(lowers|raises) ({_ONE_SHIFT}(?: and (?!{SHIFTS}){_ONE_SHIFT})*)",
        _shifts,
    ),
    (rf"(for |lasts for |lasts |lasting )?({_UP_TO_100}|{'|'.join(_NUMBERS)}) rounds?", _rounds),
    (rf"{VERSUS}(?:(?:all )?{_KINDS}|all|everything){OF_ATTACK}(?: only)?:?", _against),
    (SPENDS, _spends),
    # In `Acid damage +3`, Acid is a name.
    (rf"(?:deals |does )?{_KINDS} (?:damage|dmg)(?! ?[:=]? ?[+-]?\d+\b(?! rounds?))", _deals),
]
