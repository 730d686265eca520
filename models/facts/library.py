"""Facts about a member's library. Other GMs read the log, so none of them names an entry."""

from models.facts.fact import Fact, Secret


class EncounterSaved(Fact, kind="encounter saved"):
    npcs: Secret[int]


class LibraryChanged(Fact, kind="library changed"):
    added: Secret[int] = 0
    replaced: Secret[int] = 0
    forgotten: Secret[int] = 0


class EditKept(Fact, kind="edit kept"):
    """An NPC's edit has replaced other stats in its editor's library, or found no room there."""

    had_room: Secret[bool]
