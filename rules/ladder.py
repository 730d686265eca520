"""The ladder of levels, from Terrible to Legendary and off both ends."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rules.errors import Refusal, listed, quoted
from rules.limits import bounded, read_number
from rules.names import fold

WORDS = ("Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb", "Legendary")
TERRIBLE, POOR, MEDIOCRE, FAIR, GOOD, GREAT, SUPERB, LEGENDARY = range(-3, 5)

_STEP = re.compile(r"(.+?) ?([+-] ?\d+)")
_ORDINAL = re.compile(r"(.+?) (\d+)(?:st|nd|rd|th)(?: level)?")


def rank(level: int) -> int:
    """A power's rank: Terrible is 1, Fair 4."""
    return level + 4


def level_of(power_rank: int) -> int:
    return power_rank - 4


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−")


def figure(number: int) -> str:
    return str(number).replace("-", "−")


@dataclass(frozen=True)
class Ladder:
    words: tuple[str, ...] = WORDS
    legendary: str = "plus"

    def word(self, level: int) -> str:
        if level < TERRIBLE:
            return f"{self.words[0]}{level - TERRIBLE}"
        if level > SUPERB and self.legendary == "off":
            return f"{self.words[-2]}+{level - SUPERB}"
        if level > LEGENDARY and self.legendary == "ordinal":
            return f"{self.words[-1]} {_ordinal(level - SUPERB)}"
        if level > LEGENDARY:
            return f"{self.words[-1]}+{level - LEGENDARY}"
        return self.words[level - TERRIBLE]

    def label(self, level: int) -> str:
        """The word with its number: "Great (+2)"."""
        return f"{self.word(level)} ({signed(level) if level else 0})"

    def read(self, text: str) -> int | None:
        """The level that `text` spells in any style, or None."""
        levels, text = _levels(self.words), fold(text)
        if text in levels:
            return levels[text]
        if (step := _STEP.fullmatch(text)) and step[1] in levels:
            return bounded(levels[step[1]] + read_number(step[2]))
        if (nth := _ORDINAL.fullmatch(text)) and levels.get(nth[1]) == LEGENDARY:
            return bounded(SUPERB + read_number(nth[2]))
        return None

    def value(self, text: str) -> int | None:
        """A level given as a word, a number, or both as the bot prints them."""
        text = fold(text)
        if len(text) > 60:
            return None
        if re.fullmatch(r"[+-]? ?\d+", text):
            return read_number(text)
        return self.read(re.sub(r" ?\([+-]?\d+\)$", "", text))

    def require(self, text: str) -> int:
        level = self.value(text)
        if level is None:
            raise Refusal(f"{quoted(text)} is not a level. Use {listed(self.words, 'or')}.")
        return level


@lru_cache(maxsize=256)
def _levels(words: tuple[str, ...]) -> dict[str, int]:
    """A table's own words win over the usual ones."""
    return {fold(word): level for ladder in (WORDS, words) for level, word in enumerate(ladder, TERRIBLE)}


def _ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"
