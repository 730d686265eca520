"""The entries of the caller's library. Nothing here reads another member's.

An entry is a piece that names stored sheets, so a library costs little memory and is undone like the rest.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from models.facts.library import EditKept
from models.pieces import LIBRARY, LibraryEntry, Role, library_keeper
from models.reports import Note
from rules import limits
from rules.character import Character
from rules.sheet import Sheet
from rules.text.names import fold
from services.core.request import Request

CAPACITY = f"{limits.LIBRARY_ENTRIES} entries or {limits.LIBRARY_STORED_BYTES // 10**6} MB"
Kept = Literal["new", "replaced", "unchanged", "no room"]


def entries(request: Request) -> list[LibraryEntry]:
    """By name."""
    return sorted(_own_entries(request), key=lambda entry: fold(entry.name))


def _own_entries(request: Request) -> list[LibraryEntry]:
    everyones = request.table.state.all(LIBRARY).values()
    return [entry for entry in everyones if entry.member_id == request.caller.member_id]


def entry_called(request: Request, name: str, is_encounter: bool = False) -> LibraryEntry | None:
    return request.table.get(LIBRARY, _subject(request, name, is_encounter))


async def sheets_of(request: Request, roles: Sequence[Role]) -> list[Sheet]:
    """Under their roles' names."""
    await request.ledger.load_sheets({role.sheet_id for role in roles})
    return [replace(request.table.state.sheets[role.sheet_id], name=role.name) for role in roles]


def store_sheet(request: Request, sheet: Sheet) -> str:
    """A copy of the library's own. Returns its id."""
    sheet_id = next(request.new_ids)
    request.table.state.add_sheet(sheet_id, library_keeper(request.caller.member_id), sheet)
    return sheet_id


async def has_room_for(request: Request, name: str, is_encounter: bool = False) -> bool:
    replaced, own = entry_called(request, name, is_encounter), _own_entries(request)
    others = [entry for entry in own if entry is not replaced]
    size = await request.ledger.size_of_sheets({role.sheet_id for entry in others for role in entry.roles})
    return len(others) < limits.LIBRARY_ENTRIES and size < limits.LIBRARY_STORED_BYTES


def put(request: Request, name: str, roles: Sequence[Role], is_encounter: bool = False) -> None:
    entry = LibraryEntry(request.caller.member_id, name, tuple(roles), is_encounter)
    request.table.put(LIBRARY, _subject(request, name, is_encounter), entry)


def drop(request: Request, entry: LibraryEntry) -> None:
    request.table.put(LIBRARY, _subject(request, entry.name, entry.is_encounter), None)


async def remember(request: Request, sheet: Sheet, role: Role) -> Kept:
    """Keep an NPC under its role's name. The role's `sheet_id` is filled in here."""
    sheet, old = replace(sheet, name=role.name), entry_called(request, role.name)
    if (
        old
        and old.roles == (replace(role, sheet_id=old.roles[0].sheet_id),)
        and await sheets_of(request, old.roles) == [sheet]
    ):
        return "unchanged"
    if not await has_room_for(request, role.name):
        return "no room"
    put(request, role.name, [replace(role, sheet_id=store_sheet(request, sheet))])
    return "replaced" if old else "new"


async def remember_edit(request: Request, edited: Sequence[Character]) -> tuple[Note, ...]:
    """`edited` are as they were. A whole group is kept under its name, and one of a group under its own.

    The note, if any, says that there was no room, or that the entry had been another NPC's of that name.
    """
    table = request.table
    first = table.character(edited[0].id)
    if not first.npc or all(npc.sheet == table.character(npc.id).sheet for npc in edited):
        return ()
    is_whole_group = sum(npc.group == first.group for npc in table.characters()) == len(edited)
    has_own_entry = len(edited) == 1 and entry_called(request, first.name) is not None
    name = first.group if first.group and is_whole_group and not has_own_entry else first.name
    old = entry_called(request, name)
    was_another = old is not None and await sheets_of(request, old.roles) != [
        replace(edited[0].sheet, name=old.name)
    ]
    was_hidden = old is not None and old.roles[0].hidden
    kept = await remember(request, first.sheet, Role(name, "", first.minion, first.side, was_hidden))
    if kept == "no room" or (kept == "replaced" and was_another):
        return (Note(EditKept(had_room=kept == "replaced")),)
    return ()


def _subject(request: Request, name: str, is_encounter: bool) -> str:
    return f"{request.caller.member_id}:{'encounter' if is_encounter else 'npc'}:{fold(name)}"
