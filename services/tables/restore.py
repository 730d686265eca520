"""/table import. It works only at an empty table, and only creates."""

from dataclasses import replace

from models.facts.history import Subject
from models.facts.tables import HeroImported, TableRestored
from models.pacing import paced
from models.pieces import (
    ACTED,
    CONDITION,
    EARNED,
    FIGHT,
    HEIR,
    LAST_ATTACK,
    LAST_ATTACKER,
    LISTS,
    PARTICIPATION,
    PRESENCE,
    RULES,
    Claim,
    Identity,
    Participation,
)
from models.reports import Note, Report
from parsing.lists import read_lists
from parsing.settings import SETTINGS
from rules import limits
from rules.character import Character
from rules.condition import UNHURT
from rules.effects import Become
from rules.errors import Refusal
from rules.sheet import Sheet
from rules.sheet_limits import check_name
from rules.table_rules import TableRules
from rules.text.names import fold
from services.characters import creation
from services.core.request import Request
from services.core.table import Table
from services.history.cards import Card, card_edit
from services.history.declaration import gm_command, player_command
from services.history.record import record
from services.history.reply import Reply
from services.tables.archive import ANOTHER_FIGHT, THIS_FIGHT, Archive, Entry, Relabeller, Standing
from services.tables.archive_reader import read_archive


async def check_import(request: Request) -> None:
    """Refuse before the file is fetched."""
    request.rights.require_gm("import a table")
    if request.table.characters() or request.table.fight:
        raise Refusal(
            "This table is in use, and an import needs an empty one. "
            "Use a new channel, or /table split in a thread."
        )


async def import_table(request: Request, content: bytes) -> Reply[Card]:
    await check_import(request)
    table, archive = request.table, await request.aside(read_archive, content)
    table.put(RULES, "", _rules_in(archive))
    table.put(LISTS, "", archive.lists and read_lists(*archive.lists.as_texts()))
    namesakes = {fold(hero.name): hero for hero in table.heroes()}
    entries = [*archive.characters, *(gone.entry for gone in archive.departed)]
    standings = [*archive.standings, *(Standing(gone.condition) for gone in archive.departed)]
    _require_room(request, [entry for entry in entries if fold(entry.name) not in namesakes])
    ids = [_bring(request, entry, namesakes.get(fold(entry.name))) async for entry in paced(entries)]
    labels = Relabeller(
        lambda label: request.caller.interaction_id if label == THIS_FIGHT else ANOTHER_FIGHT,
        {f"#{index}": character_id for index, character_id in enumerate(ids)},
    )
    if archive.fight:
        table.put(FIGHT, "", replace(archive.fight.state, turn=labels.turn(archive.fight.state.turn)))
    async for character_id, standing in paced(zip(ids, standings, strict=True)):
        _stand(table, character_id, standing, labels)
    for character_id in ids[len(archive.characters) :]:
        table.put(PRESENCE, character_id, "left")
    guest_ids = {hero.id for hero in namesakes.values()}
    declared = gm_command(numbers_of=list(map(table.character, ids)))  # the file holds their sheets
    return await record(request, _report(table, ids, guest_ids), declared)


def _rules_in(archive: Archive) -> TableRules:
    rules = TableRules()
    for name, setting in reversed(SETTINGS.items()):  # so the ladder is known before a level is read
        if name in archive.rules:
            rules = setting.change(rules, archive.rules[name])
    return rules


def _require_room(request: Request, entries: list[Entry]) -> None:
    """Only the importer's own heroes count against their limit. The others they merely look after."""
    importer = request.caller.member_id
    creation.require_room_in_server(request.table, len(entries))
    unowned = (entry for entry in entries if entry.sheet and not entry.npc and entry.owner is None)
    if own := sum(entry.owner == str(importer) for entry in entries) + len(list(unowned)):
        creation.require_room(request.table, importer, own)


def _bring(request: Request, entry: Entry, namesake: Character | None) -> str:
    """Create a character, or have the server's own hero of that name come as a guest. Returns its id."""
    table, importer = request.table, request.caller.member_id
    if namesake and not entry.npc:
        table.put(PRESENCE, namesake.id, "guest")
        return namesake.id
    sheet = entry.sheet or Sheet(check_name(entry.name))
    identity = Identity(table_id=table.id, minion=entry.minion, hidden=entry.hidden, side=entry.side)
    character_id = creation.create(request, sheet, identity if entry.npc else Identity(importer), entry.pools)
    if not entry.npc:
        table.put(PRESENCE, character_id, "joined" if entry.sheet else "guest")
        table.put(EARNED, character_id, entry.earned or None)
    if not entry.npc and entry.owner and int(entry.owner) != importer:
        table.put(HEIR, character_id, Claim(int(entry.owner)))
    return character_id


def _stand(table: Table, character_id: str, standing: Standing, labels: Relabeller) -> None:
    table.put(CONDITION, character_id, table.get(CONDITION, character_id) or UNHURT)
    table.apply(table.character(character_id), Become(labels.condition(standing.condition)))
    if table.fight and standing.initiative is not None:
        table.put(
            PARTICIPATION,
            character_id,
            Participation(table.now.fight, standing.initiative, standing.drawn_in_on, standing.tiebreak),
        )
    if standing.last_attack:
        table.put(LAST_ATTACK, character_id, standing.last_attack[: limits.NAME])
    if table.fight and (attacker_id := labels.characters.get(standing.last_attacker)):
        table.put(LAST_ATTACKER, character_id, (table.now.fight, attacker_id))
    if table.fight and standing.acted:
        table.put(ACTED, character_id, (table.now.fight, table.now.round))


def _report(table: Table, ids: list[str], guest_ids: set[str]) -> Report:
    heroes = [hero for hero in map(table.character, ids) if not hero.npc]
    waiting = [hero for hero in heroes if hero.id not in guest_ids and hero.id in table.state.all(HEIR)]
    present = list(filter(table.is_present, heroes))
    notes = [Note(HeroImported("waiting"), hero.ref) for hero in waiting]
    notes += [Note(HeroImported("guest"), hero.ref) for hero in present if hero.id in guest_ids]
    return Report(Note(TableRestored(len(present))), tuple(notes), offers=("accept",) if waiting else ())


async def accept(request: Request, card_id: int) -> Reply[Card]:
    """[Accept]: former owners take their imported characters back."""
    table, member_id = request.table, request.caller.member_id
    known_here = (hero for hero in table.heroes() if table.is_present(hero) or table.has_left(hero))
    mine = [hero for hero in known_here if table.get(HEIR, hero.id) == Claim(member_id)]
    if not mine:
        raise Refusal("No character here is waiting for you. /sheet list shows yours.")
    creation.require_room(table, member_id, len(mine))
    for hero in mine:
        creation.set_owner(table, hero, member_id)
        table.put(HEIR, hero.id, None)
    notes = tuple(Note(HeroImported("accepted"), hero.ref) for hero in mine)
    report = Report(notes=notes, title=Subject("heroes accepted"), tone="good")
    reply, imported = await record(request, report, player_command()), await request.ledger.card(card_id)
    return replace(reply, edits=(card_edit(request, imported),) if imported else ())
