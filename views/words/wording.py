"""From a note to its words. These are plain text, which the card escapes."""

from dataclasses import dataclass
from functools import singledispatch

from models.facts.fact import Fact
from models.reports import Note
from rules.ladder import Ladder


@dataclass(frozen=True)
class Words:
    sentence: str
    detail: str = ""  # if the note has a member or a role, this follows their mention
    numbers: str = ""  # shown before the detail
    decides_blows: bool = False  # so a card tells it before them, as it does a saving throw


@dataclass(frozen=True)
class Telling:
    """What a fact's wording may use besides the fact."""

    who: str  # the names of the note's characters, empty where it has none
    other: str
    ladder: Ladder
    about_npc: bool = False
    has_member: bool = False  # whose mention will stand before the detail


@singledispatch
def wording(fact: Fact, told: Telling) -> Words:
    """Give each kind of fact its words with `@wording.register`. A secret value may have become None."""
    raise NotImplementedError(f"The fact {fact.kind!r} has no wording")


def words_of(note: Note, ladder: Ladder) -> Words:
    return wording(note.fact, telling_of(note, ladder))


def telling_of(note: Note, ladder: Ladder) -> Telling:
    who, other = (character.name if character else "" for character in (note.who, note.other))
    about_npc = bool(note.who and note.who.npc)
    return Telling(who, other, ladder, about_npc, has_member=note.member is not None)
