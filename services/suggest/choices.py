"""Picking the choices that fit what has been typed."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice

from parsing.likeness import nearest
from rules.text.names import fold
from services.core.request import Request
from services.labels import Choices, Filled, Suggester

MOST_CHOICES = 25


def matching(text: str, names: Collection[str]) -> Iterator[str]:
    """The names that begin with the text, then those that hold it, or else near misses.

    It is lazy, so a list that fills early costs no more among many names than among few.
    """
    wanted, any_begin, holding = fold(text), False, []
    for name in names:
        place = fold(name).find(wanted)
        if place == 0:
            any_begin = True
            yield name
        elif place > 0:
            holding.append(name)
    yield from holding if any_begin or holding else nearest(text, names)


def among(text: str, labels: Mapping[str, str]) -> Choices:
    """The choices that fit what has been typed, from a map of values to their labels."""
    return [(labels[value], value) for value in islice(matching(text, labels), MOST_CHOICES)]


def or_as_typed(text: str, choices: Choices) -> Choices:
    """For options that take more than names. A phone sends the first choice, so that must keep the text."""
    begun = any(fold(value).startswith(fold(text)) for _, value in choices)
    return choices if begun or not text.strip() else [(text, text), *choices]


def unlabelled(text: str, values: Iterable[str]) -> Choices:
    """The fitting values, each shown as itself."""
    return or_as_typed(text, among(text, {value: value for value in values}))


def one_of(values: Iterable[str]) -> Suggester:
    fixed = tuple(values)

    async def suggester(request: Request, text: str, filled: Filled) -> Choices:
        return unlabelled(text, fixed)

    return suggester
