"""Levels and ranks, as words or numbers."""

import re
from functools import lru_cache

from parsing.errors import UnknownName
from parsing.likeness import misheard
from parsing.numbers import read_number
from rules import limits
from rules.errors import Refusal
from rules.ladder import LEGENDARY, SUPERB, TERRIBLE, WORDS, Ladder, rank
from rules.limits import bounded
from rules.text.names import fold, plain
from rules.text.sentences import listed, quoted

_STEP = re.compile(r"(.+?) ?([+-] ?\d+)")
_ORDINAL = re.compile(r"(.+?) (\d+)(?:(?:st|nd|rd|th)(?: level)?)?")


def spelled_level(ladder: Ladder, text: str) -> int | None:
    """The level that words such as `Good`, `Superb+2` or `Legendary 2nd` spell, or None."""
    levels, text = level_words(ladder.words), fold(text)
    if text in levels:
        return levels[text]
    if (step := _STEP.fullmatch(text)) and step[1] in levels:
        return bounded(levels[step[1]] + read_number(step[2]))
    if (nth := _ORDINAL.fullmatch(text)) and levels.get(nth[1]) == LEGENDARY:
        return bounded(SUPERB + read_number(nth[2]))
    return None


def level_or_number(ladder: Ladder, text: str) -> int | None:
    """Like `spelled_level`, but also takes a number, or a word with its number such as `Great (+2)`."""
    text = fold(text)
    if len(text) > 60:
        return None
    if re.fullmatch(r"[+-]? ?\d+", text):
        return read_number(text)
    return spelled_level(ladder, re.sub(r" ?\([+-]?\d+\)$", "", text))


def read_level(ladder: Ladder, text: str) -> int:
    """Like `level_or_number`, but asks about a slip such as `Grate`, and refuses other text."""
    level = level_or_number(ladder, text)
    if level is None:
        ask_if_misspelt_level(text, ladder)
        raise Refusal(f"{quoted(text)} is not a level. Use {listed(ladder.words, 'or')}.")
    return level


def ask_if_misspelt_level(text: str, ladder: Ladder) -> None:
    """Ask about `Grate` or `Grate+1`. A level passes, and so does text that is nothing like one."""
    word = plain(limits.short(text, "A level")).rstrip("+- 0123456789")
    if spelled_level(ladder, word) is None and (near := misheard(word, ladder.words)):
        raise UnknownName(
            f"{quoted(word)} is not a level. Did you mean {listed(near, 'or')}?", "level", word, near
        )


def read_rank(text: str, ladder: Ladder) -> int:
    """Read a rank from a level's word or a number: `Great` and `+6` are both 6."""
    folded = fold(text)
    if re.fullmatch(r"[+-]? ?\d+", folded):
        ranks = None if folded.startswith("-") else read_number(folded)
    else:
        ask_if_misspelt_level(text, ladder)
        level = level_or_number(ladder, text)
        ranks = None if level is None else rank(level)
    if ranks is None or ranks < 0:
        raise Refusal(
            f"{quoted(text)} is no rank. Give a level such as Great, or a number from 0 up, such as +6."
        )
    return ranks


@lru_cache(maxsize=256)
def level_words(words: tuple[str, ...]) -> dict[str, int]:
    """The level of each word. The usual words count too, unless the table gives one another level."""
    return {fold(word): level for ladder in (WORDS, words) for level, word in enumerate(ladder, TERRIBLE)}
