"""A control is declared once, as a class whose fields are written into its id and read back from it.

Discord keeps the id with the message, so a control works after a restart and in later releases. Its action
and the order of its fields are therefore a format: add a field only at the end, and with a default.
"""

import re
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import Field, dataclass, field, fields
from functools import cache
from typing import Any, ClassVar, dataclass_transform
from urllib.parse import unquote

from pydantic import TypeAdapter

PREFIX = "fudge"
LONGEST_ID = 100
CONTROLS: dict[str, type["Control"]] = {}
_CONTENTS = re.compile(r"~[0-9a-f]{8}$")
_INPUT = "input"  # marks a field that the member fills in, and so is not part of the id


@dataclass(frozen=True)
class TextInput:
    label: str
    placeholder: str
    longest: int
    paragraph: bool
    hint: str
    required: bool


@dataclass(frozen=True)
class FileInput:
    label: str
    hint: str


@dataclass(frozen=True)
class ChoiceInput:
    label: str
    choices: Mapping[str, str]  # each value's label
    required: bool = True


def text_input(
    label: str,
    *,
    placeholder: str = "",
    longest: int = 4_000,
    paragraph: bool = False,
    default: str = "",
    hint: str = "",
    required: bool = True,
) -> Any:
    """Declare a dialog's field as a text box."""
    return field(
        default=default, metadata={_INPUT: TextInput(label, placeholder, longest, paragraph, hint, required)}
    )


def file_input(label: str, *, hint: str = "") -> Any:
    """Declare a dialog's field as an optional upload. It holds the id of the attachment, or nothing."""
    return field(default="", metadata={_INPUT: FileInput(label, hint)})


def choice_input(label: str, choices: Mapping[str, str], *, default: str = "") -> Any:
    """Declare a dialog's field as a select of one value. Without a default it may be left empty."""
    return field(default=default, metadata={_INPUT: ChoiceInput(label, choices, required=bool(default))})


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
@dataclass(frozen=True)
class Control:
    action: ClassVar[str]

    def __init_subclass__(cls, action: str | None = None) -> None:
        dataclass(frozen=True)(cls)
        if action in CONTROLS:
            raise TypeError(f"Two controls have the action {action!r}")
        if action:
            cls.action, CONTROLS[action] = action, cls

    @property
    def custom_id(self) -> str:
        """Fields at the end that hold their defaults are left out."""
        in_id = _id_fields(type(self))
        while in_id and getattr(self, in_id[-1].name) == in_id[-1].default:
            in_id.pop()
        return ":".join([PREFIX, self.action, *(_written(getattr(self, part.name)) for part in in_id)])

    @property
    def fits(self) -> bool:
        """Whether Discord takes its id. Ask this of any control that carries typed text."""
        return len(self.custom_id.encode("utf-16-le", "replace")) // 2 <= LONGEST_ID


class Press(Control):
    """A button."""


class Menu(Control):
    """A select in a message."""

    chosen: tuple[str, ...] = field(default=(), kw_only=True, metadata={_INPUT: None})


class Dialog(Control):
    """A modal. Its inputs hold what it opens with, and then what was submitted."""

    def id_for_its_contents(self, choices: object) -> str:
        """A phone shows a dialog as it first saw it under that id, so other contents need another."""
        return f"{self.custom_id}~{zlib.crc32(repr((self, choices)).encode()):08x}"

    def inputs(self) -> dict[str, TextInput | ChoiceInput | FileInput]:
        return {part.name: part.metadata[_INPUT] for part in fields(self) if _INPUT in part.metadata}


def read_control(custom_id: str, inputs: Mapping[str, str | Sequence[str]]) -> Control | None:
    """The control that an id stands for, with what was filled in. None if it isn't one of ours."""
    prefix, _, rest = _CONTENTS.sub("", custom_id).partition(":")
    action, *written = rest.split(":")
    if prefix != PREFIX or action not in CONTROLS:
        return None
    declared = CONTROLS[action]
    in_id = _id_fields(declared)
    if len(written) > len(in_id):
        return None
    values: dict[str, Any] = {}
    for part, text in zip(in_id, written, strict=False):
        is_unset = not text and part.default is None
        values[part.name] = None if is_unset else unquote(text)
    filled_in = {part.name for part in fields(declared) if _INPUT in part.metadata}
    values |= {name: value for name, value in inputs.items() if name in filled_in}
    try:
        return _adapter(action).validate_python(values)
    except ValueError:
        return None


def _id_fields(declared: type[Control]) -> list[Field[Any]]:
    return [part for part in fields(declared) if _INPUT not in part.metadata]


def _written(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "1" if value else "0"
    return re.sub("[%:~]", lambda mark: f"%{ord(mark[0]):02X}", str(value))


@cache
def _adapter(action: str) -> TypeAdapter[Control]:
    return TypeAdapter(CONTROLS[action])
