"""Entries for the kinds of damage that do more to a character, or nothing: `Vulnerable: cold +1`."""

import re

from parsing.levels import spelled_level
from parsing.numbers import read_number
from parsing.sheets.draft import Draft
from parsing.sheets.sections.position import Position
from parsing.sheets.tokens.headings import TRAITS, is_nothing
from parsing.sheets.words import IMMUNE, VULNERABLE
from rules.damage_kinds import kind_key
from rules.ladder import Ladder
from rules.text.kind_phrases import AND, KIND, OF_ATTACK, kinds_in
from rules.text.names import fold
from rules.text.sentences import listed, quoted

_ENTRY = re.compile(r"([a-z]+)( to:? | ?[:=] ?| - (?!\d)| )(.+?)\.?", re.I)
_KINDS = rf"({KIND}{OF_ATTACK}(?:{AND}{KIND}{OF_ATTACK})*)"
_BY_HOW_MUCH = re.compile(rf"{_KINDS}(?::? ?\(?\+?([1-9]\d*)(?: damage)?\)?)?", re.I)
_BETWEEN = re.compile(r", (?:and |or )?|(?<=[\d)]) (?:and|or|&) ", re.I)


def read_resistance(draft: Draft, entry: str, ladder: Ladder, position: Position) -> bool:
    """Among faults a vulnerability is left to be a fault, and among gifts an immunity to be a gift."""
    found = _ENTRY.fullmatch(entry)
    if found is None or fold(found[1]) not in VULNERABLE | IMMUNE:
        return False
    vulnerable, joiner, text = fold(found[1]) in VULNERABLE, found[2].strip(), found[3]
    is_listed = position.section in ("fault" if vulnerable else "gift", "gift or fault")
    could_be_a_skill = not joiner and position.section in TRAITS and not position.inline
    if is_listed or could_be_a_skill or spelled_level(ladder, text) is not None:
        return False
    parts = [_BY_HOW_MUCH.fullmatch(part) for part in _BETWEEN.split(text)]
    named = [(kind, part[2]) for part in parts if part for kind in kinds_in(part[1])]
    if not all(parts) or (not vulnerable and any(amount for _, amount in named)):
        return joiner in (":", "to:") and _leave_unread(draft, entry, text, vulnerable)
    if vulnerable:
        _add_vulnerabilities(draft, named)
        return True
    for kind, _ in named:
        draft.immune.setdefault(kind_key(kind), kind)
    is_a_power_too = joiner == "to" and position.section in ("power", "supernormal")
    return not is_a_power_too


def _add_vulnerabilities(draft: Draft, named: list[tuple[str, str | None]]) -> None:
    for kind, amount in named:
        if kind_key(kind) in draft.vulnerable:
            draft.remark(f"The vulnerability to {kind} is listed twice. I kept the later number.")
        draft.vulnerable[kind_key(kind)] = (kind, read_number(amount or "1"))
    if unrated := [kind for kind, amount in named if not amount]:
        draft.remark(f"The vulnerability to {listed(unrated)} has no number, so I took it as +1 damage.")


def _leave_unread(draft: Draft, entry: str, text: str, vulnerable: bool) -> bool:
    draft.notes.append(entry)
    if not is_nothing(text):
        example = "Vulnerable: cold +1, water +1" if vulnerable else "Immune: poison, fear"
        draft.remark(f"{quoted(entry)} is only a note, with no effect in play. Write it as “{example}”.")
    return True
