"""The ladder of levels, from Terrible to Legendary and off both ends."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rules.errors import Refusal
from rules.limits import bounded, read_number
from rules.names import fold
from rules.sentences import listed, quoted

WORDS = ("Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb", "Legendary")
TERRIBLE, POOR, MEDIOCRE, FAIR, GOOD, GREAT, SUPERB, LEGENDARY = range(-3, 5)

_STEP = re.compile(r"(.+?) ?([+-] ?\d+)")
_ORDINAL = re.compile(r"(.+?) (\d+)(?:(?:st|nd|rd|th)(?: level)?)?")


def rank(level: int) -> int:
    """The power rank of a level: Terrible is 1, and Fair is 4."""
    return level + 4


def level_of(power_rank: int) -> int:
    """The level of a power rank: 4 is Fair."""
    return power_rank - 4


def signed(number: int) -> str:
    """A number with its sign, using a true minus: "+2", "+0", "−1"."""
    return f"{number:+d}".replace("-", "−")


def figure(number: int) -> str:
    """A number with a true minus and no plus: "2", "−1"."""
    return str(number).replace("-", "−")


@dataclass(frozen=True)
class Ladder:
    """A table's words for the levels, and its style for those above Superb."""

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
        """The level that words such as `Good`, `Superb+2` or `Legendary 2nd` spell, or None."""
        levels, text = _levels(self.words), fold(text)
        if text in levels:
            return levels[text]
        if (step := _STEP.fullmatch(text)) and step[1] in levels:
            return bounded(levels[step[1]] + read_number(step[2]))
        if (nth := _ORDINAL.fullmatch(text)) and levels.get(nth[1]) == LEGENDARY:
            return bounded(SUPERB + read_number(nth[2]))
        return None

    def value(self, text: str) -> int | None:
        """Like `read`, but also takes a number, or a word with its number such as `Great (+2)`."""
        text = fold(text)
        if len(text) > 60:
            return None
        if re.fullmatch(r"[+-]? ?\d+", text):
            return read_number(text)
        return self.read(re.sub(r" ?\([+-]?\d+\)$", "", text))

    def require(self, text: str) -> int:
        """Like `value`, but refuses text that is not a level."""
        level = self.value(text)
        if level is None:
            raise Refusal(f"{quoted(text)} is not a level. Use {listed(self.words, 'or')}.")
        return level


@lru_cache(maxsize=256)
def _levels(words: tuple[str, ...]) -> dict[str, int]:
    """The level of each word. The usual words count too, unless the table gives one another level."""
    return {fold(word): level for ladder in (WORDS, words) for level, word in enumerate(ladder, TERRIBLE)}


def _ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"
