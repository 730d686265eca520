"""The attributes, skills, gifts and faults that a campaign offers."""

import re
from dataclasses import astuple, dataclass

from rules import limits
from rules.errors import Refusal
from rules.names import fold, plain
from rules.sentences import quoted
from rules.sheet import TraitKind, usual_kind

MOST_ATTRIBUTES, MOST_ENTRIES, LONGEST_ENTRY = 25, 200, 40
_LONGEST_LIST = 4_000  # characters, so that it fits in its box again
_BULLET = re.compile(r"^(?:[-*•]|\d{1,3}[.)]) ")


@dataclass(frozen=True)
class CampaignLists:
    """An empty list stands for the usual one."""

    attributes: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    gifts: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()

    def over(self, usual: "CampaignLists") -> "CampaignLists":
        """With the usual lists in place of empty ones, less any name that is the other kind of trait here."""
        own = {fold(name) for name in self.attributes + self.skills}
        return CampaignLists(
            self.attributes or tuple(name for name in usual.attributes if fold(name) not in own),
            self.skills or tuple(name for name in usual.skills if fold(name) not in own),
            self.gifts or usual.gifts,
            self.faults or usual.faults,
        )

    def kind_of(self, trait: str) -> TraitKind:
        """Whether a trait is an attribute or a skill here, when its sheet doesn't say."""
        if fold(trait) in map(fold, self.attributes):
            return "attribute"
        return "skill" if fold(trait) in map(fold, self.skills) else usual_kind(trait)

    def as_texts(self) -> tuple[str, ...]:
        """What `read_lists` takes."""
        return tuple("\n".join(names) for names in astuple(self))


def read_lists(attributes: str, skills: str, gifts: str, faults: str) -> CampaignLists:
    """Each text has a name on each line, or commas between names. A repeated name counts once."""
    lists = CampaignLists(
        _read_list("attributes", attributes, MOST_ATTRIBUTES),
        _read_list("skills", skills, MOST_ENTRIES),
        _read_list("gifts", gifts, MOST_ENTRIES),
        _read_list("faults", faults, MOST_ENTRIES),
    )
    attribute_names = set(map(fold, lists.attributes))
    for name in lists.skills:
        if fold(name) in attribute_names:
            raise Refusal(f"{quoted(name)} is both an attribute and a skill. Take it out of one list.")
    return lists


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
