"""What a name that matches nothing may have been meant for."""

import re
from collections.abc import Collection, Iterable

from rapidfuzz.distance import OSA

from rules.text.names import fold

_AT_ALL_ALIKE = 0.5
_NEAR = 0.66
_NEAR_WITH_ANOTHER_INITIAL = 0.8  # people seldom get the first letter wrong


def nearest(text: str, names: Collection[str], most: int = 3) -> list[str]:
    """What a mistyped or ambiguous name may have meant, likeliest first."""
    return list(dict.fromkeys([*holding(text, names), *misspelt(text, names)]))[:most]


def holding(text: str, names: Iterable[str]) -> list[str]:
    """The names in which a word begins with `text`: Flame Blast, for `blast`."""
    wanted = fold(text)
    return [name for name in names if wanted and f" {wanted}" in f" {fold(name)}"]


def within(text: str, names: Iterable[str]) -> list[str]:
    """The names that stand as whole words in longer text, in its order: Web, for `Level 2 Web`.

    Where one is part of another, as Sword is of Long Sword, only the longer counts.
    """
    whole = fold(text)
    places = {
        name: found.span()
        for name in names
        if (folded := fold(name)) in whole
        and folded != whole
        and (found := re.search(rf"(?<!\w){re.escape(folded)}(?!\w)", whole))
    }

    def is_part_of_another(start: int, end: int) -> bool:
        return any(first <= start and end <= last for first, last in set(places.values()) - {(start, end)})

    return sorted((name for name in places if not is_part_of_another(*places[name])), key=places.__getitem__)


def misspelt(text: str, names: Iterable[str], likeness: float = _NEAR) -> list[str]:
    """The names that `text` may be a slip for, likeliest first. A word of a longer name is no slip."""
    wanted, scores = fold(text), {}
    # Not rapidfuzz's `process.extract`: a thread that calls it in a loop starves the event loop of the GIL.
    for name in names:
        folded = fold(name)
        score = OSA.normalized_similarity(wanted, folded)
        if score >= _AT_ALL_ALIKE and _is_slip(wanted, folded, score, likeness):
            scores[name] = score
    return sorted(scores, key=lambda name: -scores[name])


def _is_slip(typed: str, name: str, score: float, likeness: float) -> bool:
    if typed[:1] != name[:1]:
        return score >= max(likeness, _NEAR_WITH_ANOTHER_INITIAL)
    return score >= likeness or sorted(typed) == sorted(name)  # Grate has the letters of Great


def misheard(text: str, words: Collection[str]) -> list[str]:
    """As `misspelt`, and also words that differ only in their vowels. For a few words, such as levels."""
    by_ear = [word for word in words if _consonants(word) == _consonants(text)]
    return list(dict.fromkeys([*misspelt(text, words), *by_ear]))


def _consonants(word: str) -> str:
    return re.sub(r"(?<=.)[aeiou]", "", fold(word))
