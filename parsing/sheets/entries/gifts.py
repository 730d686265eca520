"""Entries under gifts and faults."""

import re

from parsing.numbers import read_number
from parsing.sheets.doubts import Doubted, Meaning
from parsing.sheets.draft import Draft
from parsing.sheets.tokens.factors import always_stops
from parsing.sheets.tokens.headings import find_heading
from parsing.sheets.tokens.scan import mask, peel, split_outside
from rules.limits import NAME
from rules.sheet import Power
from rules.text.names import fold

_SIGNS: dict[str, Meaning] = {"+": "gift", "-": "fault"}
_LONGEST_NAME = 6  # words


def add_listed(draft: Draft, items: list[str], section: str, bullet: str = "") -> None:
    for item in items:
        kind = section if section != "gift or fault" else _marked_as(item)
        item = item.rstrip(". ") or item
        if not kind:
            kind = taken_as = _SIGNS.get(bullet, "gift")
            if bullet != "+":  # a dash may be only a bullet
                draft.unsorted.append(Doubted(item, taken_as, _name_of(item)))
        (draft.gifts if kind == "gift" else draft.faults).append(item)


def add_racial_scale(draft: Draft) -> None:
    """A gift or fault that is only `Scale -2` is the character's Scale, unless the sheet gives another."""
    for item in [*draft.gifts, *draft.faults]:
        found = re.fullmatch(r"scale:? ?([+-]?\d+)", peel(item)[0], re.I)
        if found and {"strength_scale", "mass_scale"}.isdisjoint(draft.facts):
            draft.set_facts(strength_scale=read_number(found[1]), mass_scale=read_number(found[1]))


def add_natural_armour(draft: Draft, since: int) -> None:
    """A gift such as `Tough Hide (+2 DDF)` is armour too, unless the sheet lists it as that already."""
    worn = {fold(power.name): power for power in draft.powers if power.kind in ("armor", "defense")}
    for gift in draft.gifts[since:]:
        name, stopped = _name_of(gift), always_stops(gift)
        if stopped and fold(name) not in worn:
            draft.add_power(Power("armor", name, bonus=stopped))
        elif stopped and (listed := worn[fold(name)].rank) != stopped:
            draft.remark(f"{name} stops {stopped} as a gift and {listed} as armour. I count {listed}.")


def _name_of(item: str) -> str:
    name = re.split(r"[:,;]| - |(?:^| )[+-]?\d", peel(item)[0])[0]
    return name[:NAME].strip() or "Armor"


def _marked_as(item: str) -> str:
    """The kind that an item names in brackets, or "": `Greedy (flaw)` is a fault."""
    headings = filter(None, map(find_heading, peel(item)[1]))
    return next((heading.section for heading in headings if heading.section in ("gift", "fault")), "")


def items_in(entry: str) -> list[str]:
    """Split a line of gifts at its commas, if the parts are short and are all capitalised alike."""
    parts = split_outside(entry, ",")
    alike = all(
        part[0].isupper() == entry[0].isupper() and len(part.split()) <= _LONGEST_NAME for part in parts
    )
    return parts if parts and alike and not re.search(r":| - ", mask(entry)) else [entry]
