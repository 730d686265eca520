"""/table export."""

import json
from dataclasses import replace
from typing import Any

from models.pacing import paced
from models.pieces import HEIR, LAST_ATTACK, LISTS, PARTICIPATION, Participation
from models.sheets import SHEETS
from parsing.settings import SETTINGS
from rules import limits
from rules.character import Character
from rules.condition import STUN_LEVELS, WOUND_LEVELS, Condition, Track
from rules.errors import Refusal
from rules.limits import TABLE_BYTES
from services.core.fairness import earned_by
from services.core.pools import pools_of
from services.core.request import Request
from services.core.table import Table
from services.tables.archive import (
    ANOTHER_FIGHT,
    DEPARTED,
    FIGHTS,
    FORMAT,
    STANDINGS,
    THIS_FIGHT,
    Departed,
    Entry,
    Relabeller,
    Standing,
    checksum,
)
from services.turns import fight_entry, order
from services.turns.awaited import awaited


async def export_table(request: Request) -> bytes:
    request.rights.require_gm("export the table, which holds its secrets")
    table = request.table
    present, fight = table.characters(), table.fight
    sizes = (table.state.contents[found.sheet_id].size for found in present if table.has_joined(found))
    if sum(sizes) > limits.EXPORT_BYTES:
        raise Refusal(
            "This table's sheets are too large for a file that Discord takes. Remove some NPCs first."
        )
    departed = list(filter(table.has_left, table.heroes()))
    labels = Relabeller(
        lambda fight_id: THIS_FIGHT if fight_id == table.now.fight else ANOTHER_FIGHT,
        {character.id: f"#{index}" for index, character in enumerate([*present, *departed])},
    )
    document: dict[str, Any] = {
        "format": 1,
        "fight": fight
        and {"round": fight.turn.round, "state": FIGHTS.dump(replace(fight, turn=labels.turn(fight.turn)))},
        "rules": {name: setting.shown(table.rules) for name, setting in SETTINGS.items()},
        "characters": [_character(table, character) async for character in paced(present)],
        "standings": [STANDINGS.dump(_standing(table, found, labels)) async for found in paced(present)],
    }
    if departed:
        document["departed"] = [
            DEPARTED.dump(_departed(table, hero, labels)) async for hero in paced(departed)
        ]
    if lists := LISTS.codec.dump(table.lists):
        document["lists"] = lists
    return await request.aside(_as_file, document | {"format": FORMAT})


async def export_with_omissions(request: Request) -> tuple[bytes, list[str]]:
    """The file, and the names of those whose waiting attacks it leaves out."""
    return await export_table(request), [hero.name for hero in awaited(request.table)]


def _as_file(document: dict[str, Any]) -> bytes:
    document = document | {"checksum": checksum(document)}
    compact = json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()
    roomy = len(compact) < TABLE_BYTES // 4  # indenting must not push it past what an import takes
    return json.dumps(document, ensure_ascii=False, indent=1).encode() if roomy else compact


def marks_of(condition: Condition) -> dict[str, dict[str, int]]:
    """Both tracks under the names that exports use, such as `very_hurt`."""
    return {"wounds": _boxes(WOUND_LEVELS, condition.wounds), "stun": _boxes(STUN_LEVELS, condition.stun)}


def _boxes(levels: tuple[str, ...], track: Track) -> dict[str, int]:
    return {level.lower().replace(" ", "_"): marks for level, marks in zip(levels, track, strict=True)}


def _character(table: Table, character: Character) -> dict[str, Any]:
    marks, sheet = marks_of(character.condition), character.sheet
    if not table.has_joined(character):
        return {"name": character.name, **marks}
    return {
        "name": character.name,
        "traits": sheet.levels,
        "gifts": list(sheet.gifts),
        "faults": list(sheet.faults),
        "strength_scale": sheet.strength_scale,
        "mass_scale": sheet.mass_scale,
        "speed_scale": sheet.speed_scale,
        "pools": {pool.name: pool.amount for pool in pools_of(table, character)},
        **marks,
        "npc": character.npc,
        "minion": character.minion,
        "hidden": character.hidden,
        "owner": _owner(table, character),
        **({"side": character.side} if character.npc and character.side != "foes" else {}),
        **({"earned": earned} if (earned := earned_by(table, character)) else {}),
        "sheet": SHEETS.dump(sheet),
    }


def _owner(table: Table, character: Character) -> str | None:
    """As text, since other programs round numbers this long."""
    heir = table.get(HEIR, character.id)
    owner = heir.member_id if heir else character.owner
    return str(owner) if owner else None


def _departed(table: Table, hero: Character, labels: Relabeller) -> Departed:
    marks = marks_of(hero.condition)
    entry = Entry(hero.name, owner=_owner(table, hero), wounds=marks["wounds"], stun=marks["stun"])
    return Departed(entry, labels.condition(hero.condition))


def _standing(table: Table, character: Character, labels: Relabeller) -> Standing:
    standing = Standing(labels.condition(character.condition), acted=order.has_acted(table, character))
    if not order.slot_of(table, character):
        return standing
    place = table.get(PARTICIPATION, character.id) or Participation(table.now.fight)  # a newcomer has none
    return replace(
        standing,
        initiative=place.initiative,
        tiebreak=place.tiebreak,
        drawn_in_on=place.side,
        last_attack=table.get(LAST_ATTACK, character.id) or "",
        last_attacker=labels.characters.get(
            fight_entry.last_attacker_id(table, character, table.now.fight) or "", ""
        ),
    )
