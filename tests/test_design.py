"""What the architecture page promises of the code as a whole."""

import ast
from collections import Counter
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import get_args, get_type_hints

import bot  # noqa: F401  (importing it declares every fact)
from models.facts.fact import FACTS, Fact
from rules.character import CharacterRef
from views.words import wording

PROJECT = Path(__file__).parent.parent
PACKAGES = ("client", "cogs", "hosting", "models", "parsing", "rules", "services", "supplements", "views")


def test_no_two_public_classes_share_a_name():
    trees = (
        ast.parse(path.read_text("utf-8"))
        for package in PACKAGES
        for path in (PROJECT / package).rglob("*.py")
    )
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []


def test_every_fact_has_its_words():
    assert [kind for kind, fact in FACTS.items() if wording.dispatch(fact) is wording.dispatch(Fact)] == []


def test_every_value_of_a_fact_is_marked_public_or_secret():
    for fact in FACTS.values():
        annotations = get_type_hints(fact, include_extras=True)
        for field in fields(fact):
            marks = getattr(annotations[field.name], "__metadata__", ())
            assert marks in (("public",), ("secret",)), f"{fact.__name__}.{field.name}"


def types_in(annotation, above=()):
    yield annotation
    parts = get_type_hints(annotation).values() if is_dataclass(annotation) else get_args(annotation)
    for part in parts:
        if part not in above:  # dice are a tree
            yield from types_in(part, (*above, annotation))


def test_no_fact_holds_a_character_where_secrecy_and_privacy_would_miss_it():
    assert [kind for kind, fact in FACTS.items() if CharacterRef in types_in(fact)] == []
