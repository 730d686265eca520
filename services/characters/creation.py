"""Creating a character, giving it a new version of its sheet, and retiring it. The caller checks rights."""

from collections.abc import Mapping
from dataclasses import replace

from models.pieces import CHOICE, CONDITION, HEIR, IDENTITY, PRESENCE, SHEET, Claim, Identity
from models.storage.store import sheets_in_play
from rules import limits
from rules.character import Character
from rules.errors import Refusal
from rules.sheet import Sheet
from rules.sheet_limits import check_sheet
from rules.text.names import fold
from rules.turns import Allegiance
from services.core import pools, presence
from services.core.request import Request
from services.core.table import Table


def require_room(table: Table, owner: int, more: int = 1) -> None:
    """Refuse more heroes than a member may have. Imported ones that wait for their players don't count."""
    owned = [hero for hero in table.played_by(owner) if hero.owner == owner and not table.get(HEIR, hero.id)]
    if len(owned) + more > limits.CHARACTERS_PER_MEMBER:
        raise Refusal(
            f"A member has at most {limits.CHARACTERS_PER_MEMBER} characters in a server. "
            "Free a place with /sheet retire."
        )


def require_room_in_server(table: Table, more: int) -> None:
    if len(sheets_in_play(table.state)) + more > limits.CHARACTERS_PER_SERVER:
        raise Refusal(
            f"A server has at most {limits.CHARACTERS_PER_SERVER:,} characters in play. "
            "Make room with /npc remove or /sheet retire."
        )


def create_hero(request: Request, sheet: Sheet, owner: int) -> Character:
    """The new hero joins this table, as its owner's usual character."""
    table = request.table
    require_room(table, owner)
    require_room_in_server(table, 1)
    _require_free_among_heroes(request, sheet.name)
    presence.make_room_for(request, sheet.name, table.id)
    hero_id = _create(request, sheet, Identity(member_id=owner), table.rules.fudge_points)
    table.put(PRESENCE, hero_id, "joined")
    table.put(CHOICE, f"{hero_id}:{owner}", Claim(owner, request.caller.interaction_id))
    return table.character(hero_id)


def create_npcs(
    request: Request, sheets: list[Sheet], minion: bool, hidden: bool, side: Allegiance
) -> list[str]:
    """Returns their ids."""
    table, present = request.table, request.table.characters()
    if sum(character.npc for character in present) + len(sheets) > limits.NPCS_PER_TABLE:
        raise Refusal(f"A table has at most {limits.NPCS_PER_TABLE} NPCs. Make room with /npc remove.")
    require_room_in_server(table, len(sheets))
    for sheet in sheets:
        _require_free_among(present, sheet.name)
    identity = Identity(table_id=table.id, minion=minion, hidden=hidden, side=side)
    return [_create(request, sheet, identity, usual_fudge_points=0) for sheet in sheets]


def _create(request: Request, sheet: Sheet, identity: Identity, usual_fudge_points: int) -> str:
    fudge_points = usual_fudge_points if sheet.fudge_points is None else sheet.fudge_points
    return create(request, sheet, identity, {pools.FUDGE: fudge_points, pools.EP: sheet.ep or 0})


def create(request: Request, sheet: Sheet, identity: Identity, amounts: Mapping[str, int]) -> str:
    """For a caller who has checked the name and the room. `amounts` are its pools'. Returns its id."""
    character_id = next(request.new_ids)
    request.table.put(IDENTITY, character_id, identity)
    _put_version(request, character_id, sheet)
    pools.fill(request.table, character_id, sheet, amounts)
    return character_id


def revise(request: Request, character: Character, sheet: Sheet) -> None:
    """Give a character a new sheet. A new name must be free wherever the character is known."""
    state, renamed = request.table.state, fold(sheet.name) != fold(character.name)
    if renamed and character.npc:
        _require_free_among(request.table.characters(), sheet.name)
    elif renamed:
        _require_free_among_heroes(request, sheet.name)
        for table_id, known in [*state.tables(PRESENCE).items(), *state.tables(CONDITION).items()]:
            if character.id in known:
                presence.make_room_for(request, sheet.name, table_id)
    if sheet != character.sheet:
        _put_version(request, character.id, sheet)
        pools.resize(request.table, character.id, character.sheet, sheet)


def restore_version(table: Table, character: Character, version: str) -> None:
    """Go back to an earlier version of the sheet, which is loaded and has the same name."""
    table.put(SHEET, character.id, version)
    pools.resize(table, character.id, character.sheet, table.state.sheets[version])


def _put_version(request: Request, character_id: str, sheet: Sheet) -> None:
    table, version = request.table, next(request.new_ids)
    table.state.add_sheet(version, character_id, check_sheet(sheet))
    table.put(SHEET, character_id, version)


def retire(table: Table, character: Character) -> None:
    """It leaves every table and frees its name, but stays stored so that this can be undone."""
    table.put(IDENTITY, character.id, replace(_identity(table, character), retired=True))


def set_hidden(table: Table, npc: Character, hidden: bool) -> None:
    table.put(IDENTITY, npc.id, replace(_identity(table, npc), hidden=hidden))


def set_side(table: Table, npc: Character, side: Allegiance) -> None:
    table.put(IDENTITY, npc.id, replace(_identity(table, npc), side=side))


def set_owner(table: Table, hero: Character, owner: int) -> None:
    table.put(IDENTITY, hero.id, replace(_identity(table, hero), member_id=owner))


def _identity(table: Table, character: Character) -> Identity:
    identity = table.get(IDENTITY, character.id)
    assert identity
    return identity


def hero_called(table: Table, name: str) -> Character | None:
    """Anywhere in the server."""
    heroes = table.roster.heroes.unhurt.values()
    return next((table.character(hero.id) for hero in heroes if fold(hero.name) == fold(name)), None)


def _require_free_among_heroes(request: Request, name: str) -> None:
    if namesake := hero_called(request.table, name):
        mine = namesake.owner == request.caller.member_id
        way_out = "Change yours with /sheet edit, or choose another name." if mine else "Choose another name."
        raise Refusal(f"This server already has a character called {namesake.name}. {way_out}")


def _require_free_among(present: list[Character], name: str) -> None:
    if any(fold(character.name) == fold(name) for character in present):
        raise Refusal(
            f"{name} is at this table already. Choose another name, or add numbered copies with count."
        )
