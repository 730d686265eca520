"""/npc edit on a group: one text becomes the sheet of each, and their marks stay."""

from dataclasses import replace

from models.pacing import paced
from rules.character import Character
from rules.errors import Refusal
from rules.sheet_limits import check_name
from rules.text.names import fold, key_of
from services.characters import creation, sheets
from services.characters.edits import record_edit
from services.characters.review import Review, review
from services.characters.sheets import SheetText
from services.core.groups import group_key, member_id_in
from services.core.request import Request
from services.history.cards import Card
from services.history.reply import Reply


def members_of(request: Request, key: str) -> list[Character]:
    """All that have the group's name, even the fallen and the hidden."""
    request.rights.require_gm("edit NPCs")
    first = request.table.character(member_id_in(key))
    return [npc for npc in request.table.characters() if first.group and npc.group == first.group] or [first]


async def text_to_edit(request: Request, key: str) -> SheetText:
    """The first one's sheet, under the group's name."""
    members = members_of(request, key)
    first = members[0]
    name = first.group_or_name
    text = await sheets.text_for_box(request, replace(first.sheet, name=name))
    return SheetText(group_key(first.id), _version_of(members), f"{name} ×{len(members)}", text)


async def save_edit(request: Request, key: str, version: str, text: str) -> Review:
    """A new name is the whole group's, and each keeps its number."""
    members = members_of(request, key)
    name = members[0].group or members[0].name
    if _version_of(members) != version:
        raise Refusal(f"The group {name} changed while you were editing. Open /npc edit again.")
    reading = await sheets.read(request, text, name)
    async for npc in paced(members):
        numbered = check_name(reading.sheet.name + npc.name.removeprefix(name))
        creation.revise(request, npc, replace(reading.sheet, name=numbered))
    reply = await record_edit(request, members)
    return await review(request, reply, [npc.id for npc in members], reading.doubts)


def _version_of(members: list[Character]) -> str:
    return key_of(" ".join(npc.sheet_id for npc in members))


async def add_mark(request: Request, npc_id: str, mark: str) -> Reply[Card]:
    """[Mark … undead]: a note on the sheet of each in the group."""
    unmarked = [npc for npc in members_of(request, npc_id) if not npc.sheet.is_noted_as(fold(mark))]
    if not unmarked:
        raise Refusal(f"They are marked {fold(mark)} already.")
    for npc in unmarked:
        creation.revise(request, npc, replace(npc.sheet, notes=(*npc.sheet.notes, mark)))
    return await record_edit(request, unmarked)
