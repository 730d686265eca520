"""The error that the rules raise, and helpers for writing its sentences."""

from collections.abc import Iterable

MOST_OFFERED = 10


class Refusal(Exception):
    """A message for the player that says what was wrong and what to do instead.

    It is plain text. Whatever raised it has changed nothing.
    """


class UnknownName(Refusal):
    """A refusal that asks "did you mean". It carries what it takes to offer the answers as buttons.

    `what` is the kind of name, such as "trait". With `may_stand`, the typed name can be insisted on.
    `near` is shown to the caller, so it holds only names that they may see.
    """

    def __init__(
        self, sentence: str, what: str, typed: str, near: Iterable[str], may_stand: bool = False
    ) -> None:
        insisting = f' To use it as it is, type it in double quotes: "{typed}".' if may_stand else ""
        super().__init__(sentence + insisting)
        self.sentence, self.what, self.typed = sentence, what, typed
        self.near, self.may_stand = tuple(near)[:MOST_OFFERED], may_stand


class Unreadable(ValueError):
    """A typed value that can't be read, with a sentence that names the part at fault."""


def quoted(text: str) -> str:
    """A user's words in quotation marks, cut to 80 characters so that they fit in a sentence."""
    text = " ".join(text.split())
    return f"“{text if len(text) <= 80 else text[:79] + '…'}”"


def listed(items: Iterable[str], joiner: str = "and", most: int = 12) -> str:
    """Join names as a sentence does: "a, b and c"."""
    names = list(items)
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}" if len(names) > 1 else "".join(names)


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 wound", "3 wounds"."""
    digits = f"{number:,}".replace("-", "−")
    if abs(number) == 1:
        return f"{digits} {noun}"
    return f"{digits} {plural or noun + 's'}"
