"""The forms in which names are kept and compared."""

import re
import unicodedata
import zlib
from collections.abc import Iterable
from functools import lru_cache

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


def plain(text: str) -> str:
    """One line of text, rid of the marks that keyboards and word processors put in."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).translate(_PLAIN).split())


def fold(name: str) -> str:
    """The form in which names are compared: no case and no accents."""
    return _fold_name(name) if len(name) <= 100 else _fold(name)


def _fold(name: str) -> str:
    if name.isascii() and name.isprintable():
        return " ".join(name.lower().split())
    letters = unicodedata.normalize("NFKD", plain(name).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


_fold_name = lru_cache(maxsize=8192)(_fold)


def key_of(name: str) -> str:
    """Short enough for a control's id, and unmoved by edits to the rest of a sheet."""
    return f"{zlib.crc32(name.encode()):x}"


def words_in(text: str) -> list[str]:
    """Its words, folded and without their punctuation."""
    return re.findall(r"\w+", fold(text))


def exactly(text: str, names: Iterable[str]) -> str | None:
    """The name that equals `text`, ignoring case and accents, or None."""
    return next((name for name in names if fold(name) == fold(text)), None)
