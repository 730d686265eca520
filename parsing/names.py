"""The one resolver of names: what people type, on phones and in a hurry, is found, ambiguous or unknown."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from parsing.errors import UnknownName
from parsing.likeness import nearest
from rules.text.names import fold, plain
from rules.text.sentences import listed, quoted

T = TypeVar("T")


@dataclass(frozen=True)
class Found:
    name: str  # as its owner spells it


@dataclass(frozen=True)
class Ambiguous:
    names: tuple[str, ...]  # all that begin with the text


@dataclass(frozen=True)
class Unknown:
    text: str  # without any quotes


def resolve(text: str, names: Iterable[str]) -> Found | Ambiguous | Unknown:
    """The name that equals the text, or else the only one that begins with it. Case and accents don't count.

    Among Will, Willpower and Wits, `will` finds Will, `willp` finds Willpower, and `wi` is ambiguous.
    """
    fits = fitting(text, names)
    if len(fits) > 1:
        return Ambiguous(tuple(fits))
    return Found(fits[0]) if fits else Unknown(literal(text) or text)


def fitting(text: str, names: Iterable[str]) -> list[str]:
    """The name that is exactly `text`, or else all that begin with it. Text in quotes is no beginning."""
    wanted = fold(text)
    if wanted.startswith('"') and (inside := literal(text)):
        return [name for name in names if fold(name) in (wanted, fold(inside))][:1]
    begun = [name for name in names if wanted and fold(name).startswith(wanted)]
    return [name for name in begun if fold(name) == wanted][:1] or begun


def literal(text: str) -> str | None:
    """What stands between double quotes, which mean "exactly this, as typed". None for any other text."""
    found = re.fullmatch(r'"([^"]+)"', plain(text))
    return (found[1].strip() or None) if found else None


def match(text: str, names: Iterable[str]) -> str | None:
    """The name that `resolve` finds, or None."""
    resolved = resolve(text, names)
    return resolved.name if isinstance(resolved, Found) else None


def unknown(what: str, text: str, names: Collection[str], way_out: str = "") -> UnknownName:
    """The question about a name that `resolve` didn't find.

    `way_out` is a sentence of advice, which takes the place of the list of choices.
    """
    resolved = resolve(text, names)
    if isinstance(resolved, Ambiguous):
        sentence = f"{quoted(text)} fits more than one {what}. Did you mean {listed(resolved.names, 'or')}?"
        return UnknownName(sentence, what, text, resolved.names)
    name = literal(text) or text
    near = nearest(name, names)
    guess = f"Did you mean {listed(near, 'or')}?" if near else ""
    choices = way_out or (f"Choose from {listed(names, 'or', 25)}." if names else "")
    sentence = " ".join(filter(None, [f"There is no {what} called {quoted(name)}.", guess, choices]))
    return UnknownName(sentence, what, text, near)


def pick_name(what: str, text: str, names: Collection[str], way_out: str = "") -> str:
    """Like `match`, but asks if there is no match. `what` is the kind of name, such as "trait"."""
    name = match(text, names)
    if name is None:
        raise unknown(what, text, names, way_out)
    return name


def pick(what: str, text: str, choices: Mapping[str, T], way_out: str = "") -> T:
    """Like `pick_name`, but returns the value that is stored under the name."""
    return choices[pick_name(what, text, choices, way_out)]
