"""Which words are only words. Those alone may become a note, or be part of a name that no sheet has."""

import re
from collections.abc import Collection

from parsing.dice import holds_dice
from parsing.difficulties import KILOGRAMS, take_difficulty
from parsing.levels import level_words
from parsing.names import fitting
from parsing.scanner import Scanner, pattern
from rules.ladder import Ladder
from rules.text.names import fold

_NUMBERS = {"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}
_NUMBERS |= {"twenty", "fifty", "hundred", "thousand", "dozen", "twice", "thrice"}
_FIGURES = _NUMBERS | {"one", "zero", "scale"} | KILOGRAMS.keys()
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_ARITHMETIC = re.compile(r"[+*=<>≥≤^%\[\]]|^[-/)!.]")
# What other bots do to dice, and would be a lie as a mere note.
OTHER_BOTS = pattern(
    r"(?:with )?(?:adv|dis|disadv|advantage|disadvantage)\b|(?:keep|drop) (?:the )?(?:high|low|best|worst)"
)

VERSUS = pattern(r"(?:vs\.?|versus)(?= |$)|>=|≥")
AGAINST = pattern(r"(?:against|dc|tn|difficulty)\b")  # does for vs, but only before a difficulty
_JOINER = pattern(rf"{AGAINST.pattern}|(?:at|plus|minus)\b")
_QUOTED = pattern(r'"[^"]*[^" ][^"]*"')
_LETTERS = r'[^\s\-+*/=<>≥≤#\[\]():;,"^%&]+'
# A hyphen joins words, as in Hand-to-hand and AK-47, but not the -1 of Dodge-1.
_NAME_WORD = rf"(?P<word>{_LETTERS}(?:-(?:(?![0-9]){_LETTERS}|[0-9]{{2,}}))*)"
_COMPOUND = pattern(r"[^\W\d]+(?:-[^\W\d]+)+")  # One-handed and Good-natured hold no figure
_FIRST_WORD = pattern(rf"(?![0-9!?.]){_NAME_WORD}")
_NEXT_WORD = pattern(rf"(?:[ ,:;/&(]|- )+{_NAME_WORD}\)?")


def are_only_words(text: str, ladder: Ladder) -> bool:
    """Whether the text holds no number, level, Scale, unit or arithmetic."""
    if _ARITHMETIC.search(text) or any(mark.isnumeric() for mark in text):
        return False
    words = _WORD.findall(fold(text))
    if not _FIGURES.isdisjoint(words) or holds_dice(text):
        return False
    spaced = f" {' '.join(words)} "
    return not any(f" {' '.join(_WORD.findall(level))} " in spaced for level in level_words(ladder.words))


def take_name(scanner: Scanner, known: Collection[str], ladder: Ladder) -> str:
    """One in double quotes, or else the longer of a known name and a run of words. It may be empty."""
    if in_quotes := scanner.take(_QUOTED):
        return in_quotes[0]
    if scanner.sees(VERSUS):
        return scanner.skip(scanner.sees_name(known))
    return scanner.skip(max(scanner.sees_name(known), _run_of_words(scanner, known, ladder), key=len))


def _run_of_words(scanner: Scanner, known: Collection[str], ladder: Ladder) -> str:
    """Plain words, and any others for as long as they spell the beginning of a known name."""
    text, start = scanner.text, scanner.next_at
    end, found = start, _FIRST_WORD.match(text, start)
    while found and not VERSUS.fullmatch(found["word"]):
        is_plain = _COMPOUND.fullmatch(found["word"]) or are_only_words(found["word"], ladder)
        if end > start and _begins_a_figure(text[found.start("word") :], ladder):
            is_plain = False
        if not is_plain and not fitting(text[start : found.end()], known):
            break
        end, found = found.end(), _NEXT_WORD.match(text, found.end())
    return text[start:end]


def _begins_a_figure(text: str, ladder: Ladder) -> bool:
    """As in `against Good`, `minus 1`, or a level of two words."""
    scanner = Scanner(text)
    scanner.take(_JOINER)
    return take_difficulty(scanner, ladder) is not None
