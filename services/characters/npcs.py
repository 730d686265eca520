"""/npc: a table's own characters. The table is told only of a reveal, a new side and a new turn."""

from dataclasses import dataclass, replace

from models.facts.characters import NpcHidden, NpcRemoved, SideTaken
from models.facts.history import Subject
from models.pieces import PARTICIPATION
from models.reports import Note, Report
from rules.character import Character
from rules.errors import Refusal
from rules.ladder import Ladder
from rules.text.names import exactly, fold
from services.characters import creation, group_edit, sheets
from services.characters.new_npcs import read_side
from services.characters.sheets import SheetText
from services.core import lookup
from services.core.request import Request
from services.core.table import Table
from services.history.cards import Card
from services.history.declaration import gm_command
from services.history.record import record
from services.history.reply import Reply
from services.turns import order, turn_change

ALL = "all"


@dataclass(frozen=True)
class NpcList:
    npcs: tuple[Character, ...]
    ladder: Ladder


def _named_npcs(request: Request, who: str, to: str) -> list[Character]:
    request.rights.require_gm(f"{to} NPCs")
    found = lookup.find_several(request, who)
    for character in found:
        if not character.npc:
            raise Refusal(
                f"{character.name} is a player's character, not an NPC. See /sheet and /table leave."
            )
    return found


async def text_to_edit(request: Request, who: str) -> SheetText:
    request.rights.require_gm("edit NPCs")
    groups = {npc.group: npc for npc in request.table.characters() if npc.group}
    if (group := exactly(who, groups)) and not exactly(who, lookup.visible(request)):  # of any size
        return await group_edit.text_to_edit(request, groups[group].id)
    first, *others = named = _named_npcs(request, who, "edit")
    if not others:
        return await sheets.text_to_edit(request, character_id=first.id)
    if named != group_edit.members_of(request, first.id):
        raise Refusal(f"Edit one NPC or one whole group at a time, such as {first.group_or_name}.")
    return await group_edit.text_to_edit(request, first.id)


async def remove(request: Request, who: str) -> Reply[Card]:
    """`all` is every NPC at the table, unless one has that name."""
    request.rights.require_gm("remove NPCs")
    npcs = [found for found in request.table.characters() if found.npc]
    if fold(who) != ALL or any(exactly(who, [npc.name, npc.group or ""]) for npc in npcs):
        npcs = _named_npcs(request, who, "remove")
    if not npcs:
        raise Refusal("There are no NPCs at this table.")
    return await _record(request, dismiss(request.table, npcs))


def dismiss(table: Table, npcs: list[Character]) -> Report:
    """Take NPCs off the table for good, unless it is undone."""
    for npc in npcs:
        creation.retire(table, npc)
    return Report(notes=tuple(Note(NpcRemoved(), npc.ref) for npc in npcs), title=Subject("npcs removed"))


async def set_hidden(request: Request, who: str, hidden: bool) -> Reply[Card]:
    state = "hidden" if hidden else "revealed"
    npcs = [npc for npc in _named_npcs(request, who, "hide and reveal") if npc.hidden != hidden]
    if not npcs:
        raise Refusal(f"They are {state} already. /npc list shows who is hidden.")
    for npc in npcs:
        creation.set_hidden(request.table, npc, hidden)
    now_seen = (request.table.character(npc.id) for npc in npcs)
    notes = tuple(Note(NpcHidden(hidden), npc.ref) for npc in (npcs if hidden else now_seen))
    report = Report(notes=notes, title=Subject("npcs hidden" if hidden else "npcs revealed"))
    return await _record(request, report, announce=not hidden)


async def set_side(request: Request, who: str, side: str) -> Reply[Card]:
    """One who becomes a bystander leaves the fight."""
    named, table = _named_npcs(request, who, "change the side of"), request.table
    allegiance = read_side(side)
    npcs = [
        npc for npc in named if (npc.side, order.side_of(table, npc) or "none") != (allegiance, allegiance)
    ]
    if not npcs:
        raise Refusal("They are on that side already. /npc list shows who is not a foe.")
    for npc in npcs:
        creation.set_side(table, npc, allegiance)
        if allegiance == "none" and order.slot_of(table, npc):
            table.put(PARTICIPATION, npc.id, order.LEFT)
    report = Report(notes=tuple(Note(SideTaken(allegiance), npc.ref) for npc in npcs), title=Subject("sides"))
    return await _record(request, report, announce=table.fight is not None)


async def _record(request: Request, report: Report, announce: bool = False) -> Reply[Card]:
    """For GMs alone, unless it is announced or has passed the turn, which the table must hear of."""
    if passed := turn_change.pass_if_vacant(request.table):
        *happenings, new_turn = passed
        report = Report(new_turn, (*report.notes, *happenings))
    elif not announce:
        report = replace(report, audience="gm")
    return await record(request, report, gm_command(secret=True))


async def list_npcs(request: Request) -> NpcList:
    request.rights.require_gm("list NPCs with their numbers")
    return NpcList(tuple(npc for npc in request.table.characters() if npc.npc), request.table.ladder)
