"""Frozen values to JSON and back.

A field at its default is left out. So a new field with a default needs no migration, but a stored field's
name, type and default must never change without one. `stored_shapes.json` pins them.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

V = TypeVar("V")


class Codec(Generic[V]):
    """Loading raises ValueError for a key that the shape lacks: dropping it would lose data in silence."""

    def __init__(self, shape: Any) -> None:
        self.shape = shape

    @cached_property
    def _adapter(self) -> TypeAdapter[V]:
        """Built when it is first needed, as each takes memory and some are seldom used."""
        return TypeAdapter(self.shape)

    def dumps(self, value: V) -> str:
        return self._adapter.dump_json(value, exclude_defaults=True).decode()

    def loads(self, text: str) -> V:
        return self._adapter.validate_json(text, extra="forbid")

    def dump(self, value: V) -> Any:
        """As plain lists and dicts, to be nested in other JSON."""
        return self._adapter.dump_python(value, mode="json", exclude_defaults=True)

    def load(self, data: Any) -> V:
        return self._adapter.validate_python(data, extra="forbid")


class KindCodec:
    """For a field that holds any one of a family of dataclasses. The JSON names the class under `kind`."""

    def __init__(self, family: str, classes: Mapping[str, type]) -> None:
        self._family, self._classes = family, classes
        self._codecs: dict[type, Codec[Any]] = {}

    def dump(self, value: Any) -> dict[str, Any]:
        return {"kind": value.kind, **self._codec(type(value)).dump(value)}

    def load(self, stored: dict[str, Any]) -> Any:
        values = dict(stored)
        kind = values.pop("kind")
        if kind not in self._classes:
            raise ValueError(f"No {self._family} is stored as {kind!r}")
        return self._codec(self._classes[kind]).load(values)

    def _codec(self, shape: type) -> Codec[Any]:
        if shape not in self._codecs:
            self._codecs[shape] = Codec(shape)
        return self._codecs[shape]
