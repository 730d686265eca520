"""A place in a line of typed text, from which the grammar's rules take what they understand."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from rules.text.names import fold, plain

_GAP = re.compile(r"(?: |\[[^\[\]]*\])*")  # spaces and [labels]
_LABEL = re.compile(r"\[([^\[\]]*)\]")
_END_OF_A_WORD = re.compile(r"(?<=\S)(?!\w)")


def pattern(source: str) -> re.Pattern[str]:
    """Nothing that is typed depends on its letter case."""
    return re.compile(source, re.IGNORECASE)


@dataclass(frozen=True)
class Span:
    """A stretch of the text, which an answer to a question may rewrite."""

    words: str = ""
    start: int = 0
    end: int = 0


class Scanner:
    """A `[label]` may stand wherever a space may, so the scanner steps over it and keeps it."""

    def __init__(self, text: str) -> None:
        self.text = plain(text)
        self.at = 0
        self.labels: dict[int, str] = {}  # by place

    @property
    def next_at(self) -> int:
        """Where the next thing to read begins."""
        gap = _GAP.match(self.text, self.at)
        assert gap
        if "[" in gap[0]:
            for label in _LABEL.finditer(self.text, self.at, gap.end()):
                self.labels[label.start()] = label[1].strip()
        return gap.end()

    @property
    def is_done(self) -> bool:
        return self.next_at == len(self.text)

    def sees(self, wanted: re.Pattern[str]) -> re.Match[str] | None:
        return wanted.match(self.text, self.next_at)

    def take(self, wanted: re.Pattern[str]) -> re.Match[str] | None:
        """Step over this if it comes next."""
        if found := self.sees(wanted):
            self.at = found.end()
        return found

    def sees_name(self, names: Iterable[str]) -> str:
        """The longest of these names that comes next, as it was typed. Empty if none does."""
        start = self.next_at
        initial = fold(self.text[start : start + 1])
        candidates = {folded for folded in map(fold, names) if folded.startswith(initial)}
        if not initial or not candidates:
            return ""
        stretches = [self.text[start : end.start()] for end in _END_OF_A_WORD.finditer(self.text, start + 1)]
        return next((words for words in reversed(stretches) if fold(words) in candidates), "")

    def skip(self, words: str) -> str:
        """Step over words that are known to come next."""
        self.at = self.next_at + len(words)
        return words

    def since(self, start: int) -> Span:
        return Span(self.text[start : self.at], start, max(start, self.at))
