"""Telling a sentence from a trait's name."""

import re

from parsing.sheets.tokens.scan import LONGEST_ENTRY, peel, release
from parsing.sheets.words import JOINERS, NEVER_TRAITS, NUMBER_WORDS, OTHER_LABELS, PROSE, SHORT_FOR
from rules.text.names import fold

_A_PARAGRAPH = 12  # words


def is_sentence(words: list[str]) -> bool:
    return not PROSE.isdisjoint(words)


def could_be_name(name: str, before_separator: bool) -> bool:
    """Before a colon or a dash almost anything is a name. Without one it must be short, and whole."""
    bare = peel(name)[0]
    words = fold(bare).split()
    if not any(letter.isalpha() for letter in release(bare)):
        return False
    if words[:2] == ["all", "other"]:
        return False
    if before_separator or (len(words) == 1 and words[0].rstrip(".") in SHORT_FOR):
        return len(words) <= 12
    fragment = (
        JOINERS & {words[0], words[-1]}
        or words[-1] in NUMBER_WORDS
        or re.search(r"[,:!?]|\.$|(^| )\d+$", bare)
    )
    return len(words) <= 5 and not fragment and not is_sentence(words)


def is_prose(text: str) -> bool:
    """Whether it is told in sentences, and not listed."""
    words = fold(peel(text[:LONGEST_ENTRY])[0]).split()
    is_whole = text.rstrip("\"')").endswith((".", "!", "?"))
    if len(words) > _A_PARAGRAPH:
        return is_sentence(words) or not JOINERS.isdisjoint(words)
    return is_whole and (is_sentence(words) or (len(words) > 3 and not JOINERS.isdisjoint(words)))


def is_description(text: str) -> bool:
    """`Race: Elf`."""
    label, colon, _ = text[:30].partition(":")
    return bool(colon) and fold(label) in OTHER_LABELS | NEVER_TRAITS
