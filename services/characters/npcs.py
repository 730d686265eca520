"""/npc: a table's own characters. The table is told only of a reveal, a new side and a new turn."""

from dataclasses import dataclass, replace

from models.facts.characters import GapInGroup, NpcHidden, NpcRemoved, NpcsAdded, SideTaken
from models.facts.history import Subject
from models.pieces import PLACE
from models.reports import Note, Report
from rules import limits
from rules.character import Character
from rules.errors import Refusal
from rules.ladder import Ladder
from rules.names import fold, pick
from rules.sheet_limits import check_name
from rules.turns import Allegiance
from services.characters import creation, sheets
from services.characters.review import Review, review
from services.characters.sheets import SheetText
from services.core import lookup
from services.core.request import Request
from services.core.table import Table
from services.history.cards import Card
from services.history.declaration import gm_command
from services.history.record import record
from services.history.reply import Reply
from services.turns import order, passing

SIDES: dict[str, Allegiance] = {"foes": "foes", "heroes": "heroes", "none": "none"}


@dataclass(frozen=True)
class NpcList:
    npcs: tuple[Character, ...]
    ladder: Ladder


async def add(
    request: Request,
    name: str,
    stats: str | None,
    count: int | None,
    minion: bool,
    hidden: bool,
    side: str | None = None,
) -> Review:
    """Add one NPC, or `count` numbered copies. With no stats it is Fair at everything."""
    request.rights.require_gm("add NPCs")
    if count is not None and not 1 <= count <= limits.AT_ONCE:
        raise Refusal(f"count is from 1 to {limits.AT_ONCE}. Add more with a second command.")
    table, stats = request.table, stats or "Fair"
    names, allegiance = _names(table, check_name(name), count or 1), _read_side(side or "foes")
    reading = await sheets.read(request, stats, names[0], named=False)
    copies = [reading.sheet]
    for copy_name in names[1:]:
        has_random_traits = bool(table.dice.fresh)  # which each copy rolls for itself
        copy = await sheets.read(request, stats, copy_name, named=False) if has_random_traits else reading
        copies.append(replace(copy.sheet, name=check_name(copy_name)))
    npc_ids = creation.create_npcs(request, copies, minion, hidden, allegiance)
    first = table.character(npc_ids[0])
    added = NpcsAdded(names[0], names[-1], hidden, minion, table.fight is not None, allegiance)
    report = Report(Note(added), _gap_warning(table, first), audience="gm")
    return await review(request, await record(request, report, gm_command()), npc_ids, reading.doubts)


def _read_side(text: str) -> Allegiance:
    return pick("side", text, SIDES)


def _names(table: Table, name: str, count: int) -> list[str]:
    """Copies carry on from the highest number that their group has."""
    group = (npc for npc in table.characters() if npc.group and fold(npc.group) == fold(name))
    taken = [int(npc.name.split()[-1]) for npc in group]
    if count == 1 and not taken:
        return [name]
    first = max(taken, default=0) + 1
    return [f"{name} {number}" for number in range(first, first + count)]


def _gap_warning(table: Table, added: Character) -> tuple[Note, ...]:
    hidden_groups = {npc.group for npc in table.characters() if npc.hidden}
    if added.group and not added.hidden and added.group in hidden_groups:
        return (Note(GapInGroup(added.group)),)
    return ()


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
    first, *others = _named_npcs(request, who, "edit")
    if others:
        raise Refusal(f"Edit one NPC at a time, such as {first.name}.")
    return await sheets.text_to_edit(request, character_id=first.id)


async def remove(request: Request, who: str) -> Reply[Card]:
    return await _record(request, dismiss(request.table, _named_npcs(request, who, "remove")))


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
    allegiance = _read_side(side)
    npcs = [
        npc for npc in named if (npc.side, order.side_of(table, npc) or "none") != (allegiance, allegiance)
    ]
    if not npcs:
        raise Refusal("They are on that side already. /npc list shows who is not a foe.")
    for npc in npcs:
        creation.set_side(table, npc, allegiance)
        if allegiance == "none" and order.slot_of(table, npc):
            table.put(PLACE, npc.id, order.LEFT)
    report = Report(notes=tuple(Note(SideTaken(allegiance), npc.ref) for npc in npcs), title=Subject("sides"))
    return await _record(request, report, announce=table.fight is not None)


async def _record(request: Request, report: Report, announce: bool = False) -> Reply[Card]:
    """For GMs alone, unless it is announced or has passed the turn, which the table must hear of."""
    if passed := passing.pass_if_vacant(request.table):
        *happenings, new_turn = passed
        report = Report(new_turn, (*report.notes, *happenings))
    elif not announce:
        report = replace(report, audience="gm")
    return await record(request, report, gm_command(secret=True))


async def list_npcs(request: Request) -> NpcList:
    request.rights.require_gm("list NPCs with their numbers")
    return NpcList(tuple(npc for npc in request.table.characters() if npc.npc), request.table.ladder)
