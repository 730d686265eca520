"""Frozen values to JSON and back.

A field at its default is left out. So a new field with a default needs no migration, but a stored field's
name, type and default must never change without one. `stored_shapes.json` pins them.
"""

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
