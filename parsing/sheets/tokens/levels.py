"""Level words: those on the ladder, and those that only look as if they were."""

import re
from functools import lru_cache

from rapidfuzz.distance import OSA

from parsing.levels import spelled_level
from parsing.likeness import misheard
from parsing.sheets.words import OTHER_LEVELS
from rules.ladder import TERRIBLE, WORDS, Ladder
from rules.text.names import fold

_OTHER = {word: level for level, words in OTHER_LEVELS.items() for word in words}
_SHORT_WORD = 6  # letters; a longer one may be two slips away from a level


@lru_cache(maxsize=64)
def level_pattern(ladder: Ladder) -> str:
    words = sorted({*WORDS, *ladder.words}, key=len, reverse=True)
    top = f"(?:{WORDS[-1]}|{re.escape(ladder.words[-1])})"
    nth = rf"{top} (?:\d{{1,3}}(?:st|nd|rd|th)(?: level)?|[1-9](?! [a-z]))"
    return rf"(?<![\w'])(?:{nth}|(?:{'|'.join(map(re.escape, words))})(?:[+-]\d+)?)(?![\w'])"


def is_other_level(text: str) -> bool:
    """Whether this is a level in some other game or language, such as Excellent."""
    return fold(text) in _OTHER


@lru_cache(maxsize=1024)  # the same last words end many lines
def likely_level(text: str, ladder: Ladder) -> int | None:
    """What a word that is not on the ladder most likely stands for: `Medicore`, `Excellent`."""
    word = fold(text)
    if spelled_level(ladder, word) is not None:
        return None
    if word in _OTHER:
        return _OTHER[word]
    for words in (ladder.words, WORDS):
        for level, known in enumerate(words, TERRIBLE):
            if len(word) > 2 and OSA.distance(word, fold(known)) <= (1 if len(known) <= _SHORT_WORD else 2):
                return level
    by_ear = misheard(word, ladder.words) if word.isalpha() else []
    return spelled_level(ladder, by_ear[0]) if by_ear else None
