"""Reading a suggestion's label as its value.

Discord sometimes submits what it showed, such as "Dodge: Good (+1)", in place of "Dodge". A label is a name
and then a remark, and each suggester declares the forms that its remarks take. The remark is matched by its
form and not by its present text, so a label still works after the level or the wound in it has changed.
"""

import re
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from parsing.names import fitting
from rules.errors import Refusal
from rules.text.names import fold
from services.core.request import Request

Filled = Mapping[str, object]  # the command's other options
Choices = list[tuple[str, str]]  # what is shown, and what is sent
Suggester = Callable[[Request, str, Filled], Awaitable[Choices]]
Names = Callable[[Request, Filled], Iterable[str] | Mapping[str, str]]  # a mapping gives each name's value

_LONGEST_LABELS = 2_500  # a list of 25, each of 100 characters
_CLIPPED_WIDTH = 98  # a label that was cut to fit is at least this wide


@dataclass(frozen=True)
class LabelForm:
    """One way in which a suggester's labels go on after the name."""

    opening: str  # what stands between the name and the remark
    remark: str  # a regular expression for the rest, whatever its numbers are
    names: Names = lambda request, filled: ()  # the names that the caller may know of
    confirms: Callable[[Request, str], bool] = lambda request, remark: True  # what an expression can't check
    in_free_text: bool = False  # the option takes more than names: the name must exist, and text may follow

    @cached_property
    def _ending(self) -> re.Pattern[str]:
        return re.compile(rf"(?:{self.remark})" + ("(?= |$)" if self.in_free_text else "$"))

    def splits(self, text: str, clipped: bool) -> Iterator[tuple[str, str | None, str]]:
        """Each way to read the text as a name, a remark and what follows, the longest name first.

        The remark is None if it was cut short.
        """
        end = len(text)
        while (end := text.rfind(self.opening, 0, end)) > 0:
            if remark := self._ending.match(text, end + len(self.opening)):
                yield text[:end], remark[0], text[remark.end() :]
            elif clipped and text.endswith("…"):
                yield text[:end], None, ""

    def values(self, request: Request, filled: Filled) -> dict[str, str]:
        """Each value, under its folded name."""
        try:
            names = self.names(request, filled)
        except Refusal:
            return {}  # another option is at fault, and the command will say so
        if isinstance(names, Mapping):
            return {fold(name): value for name, value in names.items()}
        return {fold(name): name for name in names}


@dataclass(frozen=True)
class Labelled:
    """A suggester whose labels say more than their values."""

    suggester: Suggester
    forms: Sequence[LabelForm]
    several: bool = False  # the option is a list, with commas between

    def __call__(self, request: Request, text: str, filled: Filled) -> Awaitable[Choices]:
        return self.suggester(request, text, filled)

    def may_hold_a_label(self, text: str) -> bool:
        """Judged by the text alone, so that an ordinary command costs no extra look at the table."""
        if len(text) > _LONGEST_LABELS:
            return False
        clipped = _may_be_clipped(text)
        return any(
            any(form.splits(part.strip(), clipped)) for part in self._parts(text) for form in self.forms
        )

    def value_of(self, request: Request, text: str, filled: Filled) -> str:
        """The text, with each label in it replaced by its value."""
        known = [(form, form.values(request, filled)) for form in self.forms]
        clipped = _may_be_clipped(text)
        return ", ".join(_read(request, part.strip(), known, clipped) for part in self._parts(text))

    def _parts(self, text: str) -> list[str]:
        return text.split(",") if self.several else [text]


def labelled(*forms: LabelForm, several: bool = False) -> Callable[[Suggester], Labelled]:
    """Declare the forms of a suggester's labels. One that shows each value as itself needs none."""
    return lambda suggester: Labelled(suggester, forms, several)


def any_of(remarks: Iterable[str]) -> str:
    """An expression that matches any of these remarks, as it is."""
    return "|".join(map(re.escape, remarks))


def labels_in(suggesters: Mapping[str, Suggester], filled: Filled) -> dict[str, Labelled]:
    """The suggesters of the options that may hold a label."""
    return {
        option: suggester
        for option, suggester in suggesters.items()
        if isinstance(suggester, Labelled) and suggester.may_hold_a_label(str(filled.get(option, "")))
    }


async def as_values(request: Request, doubtful: Mapping[str, Labelled], filled: Filled) -> dict[str, object]:
    """A command's options, with values in place of labels. `who` goes first, as others depend on it."""
    mended = dict(filled)
    for option in sorted(doubtful, key=lambda option: option != "who"):
        mended[option] = doubtful[option].value_of(request, str(mended[option]), mended)
    return mended


def _may_be_clipped(text: str) -> bool:
    return "…" in text and len(text.encode("utf-16-le", "replace")) // 2 >= _CLIPPED_WIDTH


def _read(
    request: Request, text: str, known: Sequence[tuple[LabelForm, Mapping[str, str]]], clipped: bool
) -> str:
    """A real name wins over a label. A label whose name has gone still stands for that name."""
    names = [name for _, values in known for name in values]
    if fold(text) in names:
        return text
    gone = text
    for form, values in known:
        for name, remark, following in form.splits(text, clipped):
            if remark is not None and not form.confirms(request, remark):
                continue
            if fold(name) in values:
                return values[fold(name)] + following
            if not form.in_free_text:
                gone = name
    return text if fitting(text, names) else gone
