"""A campaign's lists, as a GM pastes them."""

import re
from dataclasses import replace

from rules import limits
from rules.building.lists import CampaignLists
from rules.errors import Refusal
from rules.sheet import USUAL_ATTRIBUTES
from rules.text.names import exactly, fold, plain
from rules.text.sentences import quoted

MOST_ATTRIBUTES, MOST_ENTRIES, LONGEST_ENTRY = 25, 200, 40
_LONGEST_LIST = 4_000  # characters, so that it fits in its box again
_BULLET = re.compile(r"^(?:[-*•]|\d{1,3}[.)]) ")


def read_lists(attributes: str, skills: str, gifts: str, faults: str) -> CampaignLists:
    """Each text has a name on each line, or commas between names. A repeated name counts once."""
    lists = CampaignLists(
        _read_list("attributes", attributes, MOST_ATTRIBUTES),
        _read_list("skills", skills, MOST_ENTRIES),
        _read_list("gifts", gifts, MOST_ENTRIES),
        _read_list("faults", faults, MOST_ENTRIES),
    )
    lists = _with_links(lists)
    attribute_names = set(map(fold, lists.attributes))
    for name in lists.skills:
        if fold(name) in attribute_names:
            raise Refusal(f"{quoted(name)} is both an attribute and a skill. Take it out of one list.")
    return lists


def _with_links(lists: CampaignLists) -> CampaignLists:
    """`Climbing (Agility)` is a link. `Lore (Herbs)` names no attribute, and so is one name."""
    skills, links = {}, {}
    for typed in lists.skills:
        name, _, bracketed = typed.removesuffix(")").rpartition("(")
        attribute = exactly(bracketed, [*lists.attributes, *USUAL_ATTRIBUTES]) if name.strip() else None
        skill = name.strip() if attribute else typed
        skills[fold(skill)] = skill
        if attribute:
            links[skill] = attribute
    return replace(lists, skills=tuple(skills.values()), links=tuple(links.items()))


def _read_list(what: str, text: str, most: int) -> tuple[str, ...]:
    names: dict[str, str] = {}
    for line in text.splitlines():
        for part in re.split(r"[,;](?![^()]*\))", line):
            if name := _BULLET.sub("", plain(part)):
                names.setdefault(fold(name), _checked(name, what))
    if len(names) > most:
        raise Refusal(f"A table lists at most {most} {what}, and this has {len(names):,}. Take some out.")
    limits.short("\n".join(names.values()), f"The list of {what}", _LONGEST_LIST)
    return tuple(names.values())


def _checked(name: str, what: str) -> str:
    if ":" in name or not any(letter.isalpha() for letter in name):
        raise Refusal(f"{quoted(name)}, among the {what}, is not a name. Give names alone, with no colon.")
    return limits.short(name, f"{quoted(name)} is too long. A name among the {what}", LONGEST_ENTRY)
