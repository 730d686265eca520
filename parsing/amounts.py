"""What a GM deals or heals by hand: `5 lethal`, `hurt`, `scratches`, `good`."""

import re

from parsing.levels import ask_if_misspelt_level, spelled_level
from parsing.names import match
from parsing.numbers import read_number
from rules import limits
from rules.combat.by_hand import BOXES, CURES, Amount, Cure, Points
from rules.errors import Refusal
from rules.ladder import GOOD, Ladder
from rules.text.names import fold
from rules.text.sentences import quoted

_KINDS = ("lethal", "stun", "wounds")
_POINTS = re.compile(r"(?P<before>[a-z]*) ?(?P<number>[+-]?\d+) ?(?P<after>[a-z]*)")


def read_amount(typed: str) -> Amount:
    """`stun` is a kind of damage, and not short for Stunned."""
    text = fold(limits.short(typed, "An amount")).replace("_", " ")
    if text != "stun" and (box := match(text, BOXES)):
        return box
    found = _POINTS.fullmatch(text)
    word = found["before"] + found["after"] if found else ""
    kind = match(word, _KINDS)
    if not found or (word and not kind):
        raise Refusal(f"I can't read {quoted(typed)} as damage. Try 5, 5 lethal, 5 stun, 5 wound or hurt.")
    number = read_number(found["number"])
    if number < 0:
        raise Refusal("Damage can't be negative. To take a mark off, use /heal.")
    return Points(number, kind or "")


def read_cure(typed: str, ladder: Ladder) -> Cure:
    """`stun` and `scratches` name cures, and not single boxes."""
    text = fold(limits.short(typed, "A cure")).replace("_", " ")
    if text in CURES:
        return text
    if name := match(text, BOXES) or match(text, CURES):
        return name
    ask_if_misspelt_level(typed, ladder)
    result = spelled_level(ladder, typed)
    if result is None or result < GOOD:
        raise Refusal(
            f"I can't heal {quoted(typed)}. Use all, stun, scratches, a box such as hurt, "
            "or a healing result: good, great or superb."
        )
    return result
