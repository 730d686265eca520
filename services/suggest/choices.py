"""Picking the choices that fit what has been typed."""

from collections.abc import Iterable, Mapping

from rules.names import fold, suggest
from services.core.request import Request
from services.labels import Choices, Filled, Suggester

MOST_CHOICES = 25


def among(text: str, labels: Mapping[str, str]) -> Choices:
    """The choices that fit what has been typed, from a map of values to their labels."""
    return [(labels[value], value) for value in suggest(text, labels)]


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
