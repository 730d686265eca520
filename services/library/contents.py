"""/npc library: listing the caller's library, and pruning it."""

from collections.abc import Mapping
from dataclasses import dataclass

from models.facts.library import LibraryChanged
from models.pieces import LibraryEntry, Role
from models.reports import Note, Report
from parsing.names import pick
from services.core.request import Request
from services.history.cards import Card
from services.history.declaration import gm_command
from services.history.record import record
from services.history.reply import Reply
from services.library import shelf

__all__ = ["LibraryChange", "LibraryEntry", "Role"]  # the last two for views, which never import storage

ENCOUNTER_MARK = " (encounter)"


@dataclass(frozen=True)
class LibraryChange:
    """A card, which other GMs may read in the log, and the names that only the library's owner is told."""

    reply: Reply[Card] | None  # None if nothing changed
    added: tuple[str, ...] = ()
    replaced: tuple[str, ...] = ()
    forgotten: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()  # each with why
    to_check: tuple[str, ...] = ()  # likewise
    roles: tuple[Role, ...] = ()  # of an encounter


def by_offered_name(request: Request) -> Mapping[str, LibraryEntry]:
    """An NPC and an encounter may share a name, so an encounter's is marked."""
    return {
        entry.name + (ENCOUNTER_MARK if entry.is_encounter else ""): entry for entry in shelf.entries(request)
    }


async def list_library(request: Request) -> list[LibraryEntry]:
    """Its owner may read it whether a GM here or not."""
    request.rights.require_table()
    return shelf.entries(request)


async def forget(request: Request, name: str) -> LibraryChange:
    request.rights.require_gm("change a library")
    offered = by_offered_name(request)
    entry = pick("entry in your library", name, offered, "/npc library lists them.")
    shelf.drop(request, entry)
    report = Report(Note(LibraryChanged(forgotten=1)), audience="gm")
    return LibraryChange(await record(request, report, gm_command()), forgotten=(entry.name,))
