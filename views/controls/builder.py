"""The controls of the character builder, and the box for a campaign's lists.

`draft` is the id of the draft that a control was drawn for, and `hero` that of a hero who is being filled in.
"""

from parsing.lists import LONGEST_ENTRY, MOST_ATTRIBUTES, MOST_ENTRIES
from rules import limits
from rules.building.steps import Verb
from services.building.entry_steps import EntryVerb
from views.controls.control import Dialog, Menu, Press, text_input

_USUAL = "One a line, or with commas. Leave it empty for the usual ones."


class BuildHero(Press, action="build"):
    hero: str


class StartDraft(Press, action="buildfrom"):
    draft: int
    choice: str
    hero: str = ""


class StartFromArchetype(Menu, action="archetype"):
    draft: int
    hero: str = ""


class StartOver(Press, action="buildanew"):
    draft: int


class PressStep(Press, action="buildstep"):
    draft: int
    verb: Verb
    value: str = ""


class ChooseStep(Menu, action="buildpick"):
    draft: int
    verb: Verb


class ChangeSheet(Press, action="change"):
    character: str  # a key


class ChooseForEntry(Menu, action="entrypick"):
    draft: int
    verb: EntryVerb
    part: int = 0  # tells a message's selects apart


class PressForEntry(Press, action="entrystep"):
    draft: int
    verb: EntryVerb
    value: str = ""


class OpenEntryName(Press, action="entrybox"):
    draft: int
    kind: str = ""  # of a new entry; with none, the one in focus is renamed


class NameEntry(Dialog, action="entryname"):
    draft: int
    kind: str = ""
    name: str = text_input("Name")


class NamePool(Dialog, action="poolname"):
    draft: int
    kind: str = ""
    name: str = text_input("Name", placeholder="Arrows", longest=limits.NAME)
    size: str = text_input("How many", placeholder="20", longest=6)


class FinishDraft(Press, action="buildend"):
    draft: int


class NameDraft(Dialog, action="buildname"):
    draft: int
    name: str = text_input("Name", longest=limits.NAME)


def _list_input(label: str, most: int) -> str:
    hint = f"Up to {most} names, of up to {LONGEST_ENTRY} characters each"
    box: str = text_input(label, placeholder=_USUAL, paragraph=True, hint=hint, required=False)
    return box


class SetLists(Dialog, action="lists"):
    attributes: str = _list_input("Attributes", MOST_ATTRIBUTES)
    skills: str = _list_input("Skills", MOST_ENTRIES)
    gifts: str = _list_input("Gifts", MOST_ENTRIES)
    faults: str = _list_input("Faults", MOST_ENTRIES)


class OpenPortrait(Press, action="portraitbox"):
    draft: int


class SetPortrait(Dialog, action="portrait"):
    draft: int
    address: str = text_input(
        "The picture's address",
        placeholder="https://…",
        hint="Leave it empty for none",
        longest=limits.PORTRAIT,
        required=False,
    )
