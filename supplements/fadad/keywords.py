"""The lines that FADAD adds to a sheet."""

import re
from collections.abc import Iterator

from parsing.levels import spelled_level
from parsing.sheets.draft import Draft
from parsing.sheets.vocabulary import IS, Count, Keyword
from rules.ladder import Ladder
from rules.sheet import Sheet
from rules.text.names import fold


def _read_primary_attribute(draft: Draft, found: re.Match[str], ladder: Ladder) -> bool:
    label, attribute = found.groups()
    if spelled_level(ladder, attribute) is not None:
        return False  # `Psionicist: Good` is a skill
    draft.set_facts(psionic_attribute=attribute, wild_talent=fold(label) == "wild talent")
    return True


def _label(sheet: Sheet) -> str:
    return "Wild talent" if sheet.wild_talent else "Psionicist"


def _write_primary_attribute(sheet: Sheet) -> Iterator[str]:
    if sheet.psionic_attribute:
        yield f"{_label(sheet)}: {sheet.psionic_attribute}"


def _describe_primary_attribute(sheet: Sheet) -> Iterator[str]:
    if sheet.psionic_attribute:
        yield f"{_label(sheet)}, on {sheet.psionic_attribute}"


COUNTS = (Count("Ité", "ite"), Count("Potential", "potential"))
PRIMARY_ATTRIBUTE = Keyword(
    ("psionicist", "wild talent"),
    rf"(psionicist|wild talent)\b{IS}([^\W\d][\w /'-]*)",
    _read_primary_attribute,
    _write_primary_attribute,
    _describe_primary_attribute,
)
