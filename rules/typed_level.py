"""Asking "did you mean" about an option that takes a level."""

from rules import limits
from rules.dice_text import split_modifier
from rules.errors import UnknownName, listed, quoted
from rules.ladder import Ladder
from rules.names import misheard, plain


def ask_if_misspelt_level(text: str, ladder: Ladder) -> None:
    """Ask about `Grate` or `Grate+1`. A level passes, and so does text that is nothing like one."""
    word, _ = split_modifier(plain(limits.short(text, "A level")))
    if ladder.value(text) is None and ladder.value(word) is None and (near := misheard(word, ladder.words)):
        raise UnknownName(
            f"{quoted(word)} is not a level. Did you mean {listed(near, 'or')}?", "level", word, near
        )
