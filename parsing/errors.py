"""What the parsers raise, besides a plain refusal."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import TypeVar

from rules.errors import Refusal
from rules.text.names import plain

T = TypeVar("T")
MOST_OFFERED = 10


class Unclear(Refusal):
    """Text that is not positively understood. Nothing is done until the caller has said what they meant.

    `typed` is the part in doubt. `readings` has the label of each answer, and the text that then takes that
    part's place. They are shown to the caller, so they hold only what the caller may see.
    """

    def __init__(self, sentence: str, typed: str, readings: Mapping[str, str], what: str = "roll") -> None:
        super().__init__(sentence)
        self.sentence, self.typed, self.what = sentence, typed, what
        self.readings = dict(islice(readings.items(), MOST_OFFERED))
        self.may_stand = False


class UnknownName(Unclear):
    """Asks "did you mean". `what` is the kind of name. With `may_stand`, the typed one can be insisted on."""

    def __init__(
        self, sentence: str, what: str, typed: str, near: Iterable[str], may_stand: bool = False
    ) -> None:
        insisting = f' To use it as it is, type it in double quotes: "{typed}".' if may_stand else ""
        super().__init__(sentence + insisting, typed, {name: name for name in near}, what)
        self.sentence, self.may_stand = sentence, may_stand
        self.near = tuple(self.readings)


class DoubtedOption(Unclear):
    """The one answer gives the command again without this option."""

    def __init__(self, sentence: str, option: str, label: str) -> None:
        super().__init__(sentence, "", {label: ""}, option)


class Unreadable(ValueError):
    """A typed value that can't be read, with a sentence that names the part at fault."""


def with_workable_answers(read: Callable[[str], T], text: str) -> T:
    """Read the text. If it is asked about, leave out the answers that this same reader would then refuse."""
    try:
        return read(text)
    except Unclear as unclear:
        if unclear.typed == plain(text):
            unclear.readings = {
                label: meant for label, meant in unclear.readings.items() if _is_workable(read, meant)
            }
        raise


def _is_workable(read: Callable[[str], object], text: str) -> bool:
    try:
        read(text)
    except Refusal as refusal:
        return isinstance(refusal, Unclear)  # which is about something else
    return True
