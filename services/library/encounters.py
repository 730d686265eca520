"""/fight save: a table's NPCs as an entry of the caller's library."""

from dataclasses import replace
from itertools import groupby

from models.facts.library import EncounterSaved
from models.pacing import paced
from models.pieces import LibraryEntry, Role
from models.reports import Note, Report
from parsing.names import pick
from rules import limits
from rules.character import Character
from rules.errors import Refusal
from rules.sheet import Sheet
from rules.text.names import plain
from services.core.request import Request
from services.history.declaration import gm_command
from services.history.record import record
from services.library import shelf
from services.library.contents import LibraryChange


def check_encounter_name(name: str) -> str:
    if not (name := limits.short(plain(name), "An encounter's name", limits.NAME)):
        raise Refusal("An encounter needs a name.")
    return name


async def save(request: Request, name: str) -> LibraryChange:
    """The event doesn't name it, as other GMs read the log."""
    request.rights.require_gm("save an encounter")
    name, npcs = check_encounter_name(name), [npc for npc in request.table.characters() if npc.npc]
    if not npcs:
        raise Refusal("There are no NPCs at this table to save. Add some with /npc add.")
    if not await shelf.has_room_for(request, name, is_encounter=True):
        raise Refusal(
            f"Your library is full, at {shelf.CAPACITY}, so nothing was saved. "
            "Make room with /npc library forget."
        )
    was_there = shelf.entry_called(request, name, is_encounter=True) is not None
    roles = []
    async for (role, sheet), alike in paced(groupby(npcs, _likeness)):
        roles += _roles(
            replace(role, sheet_id=shelf.store_sheet(request, sheet)), [npc.name for npc in alike]
        )
    shelf.put(request, name, roles, is_encounter=True)
    reply = await record(request, Report(Note(EncounterSaved(len(npcs))), audience="gm"), gm_command())
    return LibraryChange(
        reply, added=() if was_there else (name,), replaced=(name,) if was_there else (), roles=tuple(roles)
    )


def _likeness(npc: Character) -> tuple[Role, Sheet]:
    name = npc.group_or_name
    return Role(name, minion=npc.minion, side=npc.side, hidden=npc.hidden), replace(npc.sheet, name=name)


def _roles(shared: Role, names: list[str]) -> list[Role]:
    """Those numbered from 1 are so many copies. Any other keeps its own name, as Agent 47 must."""
    if names == [f"{shared.name} {number}" for number in range(1, len(names) + 1)]:
        return [replace(shared, copies=len(names))]
    return [replace(shared, name=name) for name in names]


def find(request: Request, name: str) -> LibraryEntry:
    saved = {entry.name: entry for entry in shelf.entries(request) if entry.is_encounter}
    way_out = "" if saved else "You have saved none in this server. /fight save keeps a table's NPCs as one."
    return pick("encounter", name, saved, way_out)
