"""A fact: one thing that happened, stored as a kind and its values. It holds no sentence.

A fact never names a character. Its `Note` does, so that a hidden one can be left out.
"""

from dataclasses import dataclass, replace
from functools import cache
from types import NoneType
from typing import Annotated, ClassVar, Self, TypeVar, dataclass_transform, get_args, get_type_hints

from pydantic import PlainSerializer, PlainValidator

from models.codec import KindCodec
from rules.effects import Result

T = TypeVar("T")

# Anyone who sees the note may see this value.
Public = Annotated[T, "public"]
# This value is kept from players wherever the note's character has secret numbers, or there is none.
# They get None if the type allows it, and otherwise no note at all. An unmarked value is secret too.
Secret = Annotated[T, "secret"]

FELL = "fell"
FACTS: dict[str, type["Fact"]] = {}


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Fact:
    """Each subclass is a frozen dataclass, stored under its `kind`."""

    kind: ClassVar[str]

    def __init_subclass__(cls, kind: str) -> None:
        if kind in FACTS:
            raise TypeError(f"Two facts are stored as {kind!r}")
        cls.kind, FACTS[kind] = kind, dataclass(frozen=True)(cls)

    @property
    def fate(self) -> str:
        """How it takes the note's character out of a fight with no blow: `FELL`, or a word such as turned."""
        return ""

    @property
    def can_be_bought(self) -> bool:
        """Whether a Fudge point can make the roll that it heads succeed outright."""
        return True

    @property
    def missing_mark(self) -> str:
        """The note whose lack on the character's sheet brought this about. A GM is offered to add it."""
        return ""

    def given(self, result: Result) -> "Fact":
        """What it says once the effect that its note tells of has had this result."""
        return self

    def without_secrets(self) -> Self | None:
        """None if a secret can't be left out."""
        secrets = _secrets_of(self.kind)
        if not all(secrets.values()):
            return None
        return replace(self, **dict.fromkeys(secrets)) if secrets else self


@cache
def _secrets_of(kind: str) -> dict[str, bool]:
    """The names of a fact's secret values, and whether each may be None."""
    marked, plain = (get_type_hints(FACTS[kind], include_extras=extras) for extras in (True, False))
    return {
        name: NoneType in get_args(plain[name])
        for name, annotation in marked.items()
        if name != "kind" and "public" not in getattr(annotation, "__metadata__", ())
    }


_BY_KIND = KindCodec("fact", FACTS)
# The type of a stored field that may hold any kind of fact.
AnyFact = Annotated[Fact, PlainValidator(_BY_KIND.load), PlainSerializer(_BY_KIND.dump)]
