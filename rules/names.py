"""Matching what people type, on phones and in a hurry, to the names of things."""

import re
import unicodedata
import zlib
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rules.errors import UnknownName
from rules.sentences import listed, quoted

T = TypeVar("T")

_PLAIN = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width forms
    **dict.fromkeys(map(ord, "−–—‐‑‒"), "-"),
    **dict.fromkeys(map(ord, "‘’‚′"), "'"),
    **dict.fromkeys(map(ord, "“”„″"), '"'),
    ord("…"): "...",
}
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff"
    "\u115f\u1160\u2800\u3164\uffa0]"
)
_NEAR = 0.66
_NEAR_WITH_ANOTHER_INITIAL = 0.8  # people seldom get the first letter wrong


def plain(text: str) -> str:
    """One line of text, rid of the marks that keyboards and word processors put in."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).translate(_PLAIN).split())


def fold(name: str) -> str:
    """The form in which names are compared: no case and no accents."""
    if name.isascii() and name.isprintable():
        return " ".join(name.lower().split())
    return _fold_name(name) if len(name) <= 100 else _fold(name)


def _fold(name: str) -> str:
    letters = unicodedata.normalize("NFKD", plain(name).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


_fold_name = lru_cache(maxsize=8192)(_fold)


def literal(text: str) -> str | None:
    """What stands between double quotes, which mean "exactly this, as typed". None for any other text."""
    found = re.fullmatch(r'"([^"]+)"', plain(text))
    return (found[1].strip() or None) if found else None


def key_of(name: str) -> str:
    """Short enough for a control's id, and unmoved by edits to the rest of a sheet."""
    return f"{zlib.crc32(name.encode()):x}"


def words_in(text: str) -> list[str]:
    """Its words, folded and without their punctuation."""
    return re.findall(r"\w+", fold(text))


def fitting(text: str, names: Iterable[str]) -> list[str]:
    """The name that is exactly `text`, or else all that begin with it. Text in quotes is no beginning."""
    wanted = fold(text)
    if wanted.startswith('"') and (inside := literal(text)):
        return [name for name in names if fold(name) in (wanted, fold(inside))][:1]
    begun = [name for name in names if wanted and fold(name).startswith(wanted)]
    return [name for name in begun if fold(name) == wanted][:1] or begun


def exactly(text: str, names: Iterable[str]) -> str | None:
    """The name that equals `text`, ignoring case and accents, or None."""
    return next((name for name in names if fold(name) == fold(text)), None)


def match(text: str, names: Iterable[str]) -> str | None:
    """The name that equals `text`, or else the only one that begins with it, or None."""
    found = fitting(text, names)
    return found[0] if len(found) == 1 else None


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
    wanted = fold(text)
    folded = {name: fold(name) for name in names}
    alike = process.extract(wanted, folded, scorer=OSA.normalized_similarity, score_cutoff=0.5, limit=None)
    return [name for key, score, name in alike if _is_slip(wanted, key, score, likeness)]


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


def unknown(what: str, text: str, names: Collection[str], way_out: str = "") -> UnknownName:
    """The refusal for a name that matched nothing, or matched several.

    `way_out` is a sentence of advice, which takes the place of the list of choices.
    """
    if len(several := fitting(text, names)) > 1:
        sentence = f"{quoted(text)} fits more than one {what}. Did you mean {listed(several, 'or')}?"
        return UnknownName(sentence, what, text, several)
    name = literal(text) or text
    near = nearest(name, names)
    guess = f"Did you mean {listed(near, 'or')}?" if near else ""
    choices = way_out or (f"Choose from {listed(names, 'or', 25)}." if names else "")
    sentence = " ".join(filter(None, [f"There is no {what} called {quoted(name)}.", guess, choices]))
    return UnknownName(sentence, what, text, near)


def pick_name(what: str, text: str, names: Collection[str], way_out: str = "") -> str:
    """Like `match`, but refuses if there is no match. `what` is the kind of name, such as "trait"."""
    name = match(text, names)
    if name is None:
        raise unknown(what, text, names, way_out)
    return name


def pick(what: str, text: str, choices: Mapping[str, T], way_out: str = "") -> T:
    """Like `pick_name`, but returns the value that is stored under the name."""
    return choices[pick_name(what, text, choices, way_out)]
