"""The shapes of all that is stored as JSON, and which changes to them an older database survives.

After adding a field or a kind, record it with: uv run python -m tests.formats.shapes
"""

import json
import re
import sys
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import bot  # noqa: F401  (importing it declares every kind that the bot can store)
from migrations.revisions import latest_revision
from models.codec import Codec
from models.events import Change, Echo, Inputs, Undoing
from models.facts.fact import FACTS
from models.journal import Applied
from models.piece_kinds import KINDS
from models.reports import Report
from rules.dice import Throw
from rules.effects import EFFECTS
from rules.sheet import Sheet
from services.core.questions import QUESTIONS
from services.history.actions import ACTIONS
from services.tables.archive import Archive

RECORDED = Path(__file__).parents[2] / "models" / "stored_shapes.json"
_LITERAL = re.compile(r"Literal\[(.*?)\]")
_SHAPE = re.compile(r"\b(?!None\b|Any\b|Literal\b)[A-Z]\w*")


def stored_types():
    return {
        **{f"piece {name}": kind.codec.shape for name, kind in KINDS.items()},
        "sheet": Sheet,
        "event report": Report,
        "event inputs": Inputs,
        "event throw": Throw,
        "event change": Change,
        "event effect": Applied,
        "event echo": Echo,
        "event undoing": Undoing,
        **{f"action {name}": codec.shape for name, codec in sorted(ACTIONS.items())},
        **{f"effect {kind}": shape for kind, shape in sorted(EFFECTS.items())},
        **{f"fact {kind}": shape for kind, shape in sorted(FACTS.items())},
        **{f"question {name}": codec.shape for name, codec in sorted(QUESTIONS.items())},
        "table export": Archive,
    }


def describe(types):
    """Each stored type by name, and under `shapes` the fields of every dataclass that they reach."""
    shapes = {}
    stored = {name: _spell(annotation, shapes) for name, annotation in types.items()}
    return {"migration": latest_revision(), "stored": stored, "shapes": dict(sorted(shapes.items()))}


def _spell(annotation, shapes):
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return f"Literal[{', '.join(map(repr, arguments))}]"
    if origin in (Union, UnionType):
        return " | ".join(_spell(argument, shapes) for argument in arguments)
    if origin:
        return f"{origin.__name__}[{', '.join(_spell(argument, shapes) for argument in arguments)}]"
    if is_dataclass(annotation) and annotation.__name__ not in shapes:
        shapes[annotation.__name__] = {}  # first, as a shape may contain itself
        shapes[annotation.__name__] = _fields_of(annotation, shapes)
    return {NoneType: "None", Ellipsis: "..."}.get(annotation) or annotation.__name__


def _fields_of(shape, shapes):
    annotations, described = get_type_hints(shape), {}
    for field in fields(shape):
        annotation = annotations[field.name]
        default = field.default if field.default_factory is MISSING else field.default_factory()
        described[field.name] = _spell(annotation, shapes)
        if default is not MISSING:
            described[field.name] += f" = {Codec(annotation).dumps(default)}"
    return described


def breaking_changes(old, new):
    """What data written as `old` would lose, or be misread for, if it were loaded as `new`."""
    comparison = _Comparison(old["shapes"], new["shapes"])
    for name, spelling in old["stored"].items():
        is_retired = name.startswith("question ") and name not in new["stored"]  # only its buttons read it
        if not is_retired:
            comparison.compare(name, spelling, new["stored"].get(name))
    return comparison.breaks


class _Comparison:
    """Pairs shapes by where they are used, as a class's own name is never stored."""

    def __init__(self, old_shapes, new_shapes):
        self.old_shapes, self.new_shapes = old_shapes, new_shapes
        self.compared, self.breaks = set(), []

    def compare(self, name, old, new):
        if new is None:
            self.breaks.append(f"{name} is gone")
        elif _outline(old) != _outline(new) or not _keeps_every_choice(old, new):
            self.breaks.append(f"{name} was {old}, and is now {new}")
        else:
            for pair in zip(_shapes_in(old), _shapes_in(new), strict=True):
                self._compare_shapes(*pair)

    def _compare_shapes(self, old_name, new_name):
        if (old_name, new_name) in self.compared:
            return
        self.compared.add((old_name, new_name))
        old, new = self.old_shapes[old_name], self.new_shapes[new_name]
        for field, spelling in old.items():
            self.compare(f"{old_name}.{field}", spelling, new.get(field))
        for field in new.keys() - old.keys():
            if " = " not in new[field]:
                self.breaks.append(f"{new_name}.{field} is new, and has no default")


def _outline(spelling):
    """The type without its shapes' names and its choices, and the default."""
    annotation, _, default = spelling.partition(" = ")
    return _SHAPE.sub("Shape", _LITERAL.sub("Literal", annotation)), default


def _shapes_in(spelling):
    return _SHAPE.findall(_LITERAL.sub("", spelling.partition(" = ")[0]))


def _keeps_every_choice(old, new):
    pairs = zip(_LITERAL.findall(old), _LITERAL.findall(new), strict=True)
    return all(set(before.split(", ")) <= set(after.split(", ")) for before, after in pairs)


def unmigrated_changes(recorded, current):
    """The breaking changes, unless a migration has been written since the shapes were recorded."""
    return breaking_changes(recorded, current) if recorded["migration"] == current["migration"] else []


def read_recorded():
    return json.loads(RECORDED.read_text(encoding="utf-8"))


if __name__ == "__main__":
    current = describe(stored_types())
    if breaks := unmigrated_changes(read_recorded(), current):
        sys.exit("Write a migration first, for:\n" + "\n".join(breaks))
    RECORDED.write_text(json.dumps(current, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
