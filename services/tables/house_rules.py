"""/table preset, set and rules."""

from dataclasses import dataclass, replace

from models.facts.tables import FightKeepsItsOrder, PresetChosen, RuleSet
from models.pieces import RULES
from models.reports import Note, Report
from parsing.names import pick_name
from parsing.settings import SETTINGS, find_setting
from rules.durations import DAY
from rules.errors import Refusal
from rules.table_rules import PRESETS, TableRules
from rules.text.sentences import listed
from services.core.request import Request
from services.core.table import Table
from services.history.cards import Card
from services.history.declaration import gm_command
from services.history.record import record
from services.history.reply import Reply
from services.turns.awaited import awaited


@dataclass(frozen=True)
class HouseRules:
    rules: TableRules
    gm_members: tuple[int, ...]
    gm_roles: tuple[int, ...]
    is_gm: bool


async def house_rules(request: Request) -> HouseRules:
    request.rights.require_table()
    gms = request.table.appointed_gms.items()
    members = tuple(gm.member_id for key, gm in gms if key.startswith("member:"))
    roles = tuple(gm.member_id for key, gm in gms if key.startswith("role:"))
    return HouseRules(request.table.rules, members, roles, request.rights.is_gm)


async def set_rule(request: Request, name: str, value: str) -> Reply[Card]:
    request.rights.require_gm("change the rules")
    setting = find_setting(name)
    old, new = request.table.rules, setting.change(request.table.rules, value)
    headline = Note(RuleSet(setting.name, setting.shown(new), was=setting.shown(old)))
    return await _adopt(request, new, headline, ())


async def set_from_screen(request: Request, name: str, value: str) -> tuple[Reply[Card], HouseRules]:
    return await set_rule(request, name, value), await house_rules(request)


async def set_pace(request: Request, by_post: bool) -> Reply[Card]:
    """By post, an attack waits for its defender, and whoever is called on is reminded after a day."""
    request.rights.require_gm("change the rules")
    old = request.table.rules
    new = replace(old, defense_rolls="player" if by_post else "bot", remind=DAY if by_post else None)
    notes = []
    for setting in (SETTINGS["defense_rolls"], SETTINGS["remind"]):
        if setting.shown(new) != setting.shown(old):
            notes.append(Note(RuleSet(setting.name, setting.shown(new), was=setting.shown(old))))
    if not notes:
        raise Refusal("This table plays that way already. /table rules has the settings.")
    return await _adopt(request, new, notes[0], tuple(notes[1:]))


async def set_preset(request: Request, name: str, keeps_pace: bool = False) -> Reply[Card]:
    request.rights.require_gm("change the rules")
    name = pick_name("preset", name, PRESETS)
    old, new = request.table.rules, PRESETS[name]
    if keeps_pace:
        new = replace(new, defense_rolls=old.defense_rolls, remind=old.remind)
    changed = (setting for setting in SETTINGS.values() if setting.shown(old) != setting.shown(new))
    notes = tuple(
        Note(RuleSet(setting.name, setting.shown(new), was=setting.shown(old), by_preset=True))
        for setting in changed
    )
    return await _adopt(request, new, Note(PresetChosen(name)), notes)


async def _adopt(request: Request, rules: TableRules, headline: Note, notes: tuple[Note, ...]) -> Reply[Card]:
    table = request.table
    stunned = [character.name for character in table.known_characters() if character.condition.carries_stun]
    if stunned and rules.stun != table.rules.stun:
        raise Refusal(
            f"The setting stun can't change while anyone carries some: {listed(stunned)}. "
            "Clear it with /heal stun."
        )
    if rules.stun != table.rules.stun and (waiting := [hero.name for hero in awaited(table)]):
        raise Refusal(
            f"The setting stun can't change while an attack waits for {listed(waiting)}. Answer it first."
        )
    if rules.wounds != table.rules.wounds:
        _require_no_wounds(table)
    if table.fight and rules.order != table.fight.order:
        notes += (Note(FightKeepsItsOrder()),)
    if rules != table.rules:
        table.put(RULES, "", rules)
    return await record(request, Report(headline, notes), gm_command())


def _require_no_wounds(table: Table) -> None:
    wounded = [character.name for character in table.known_characters() if any(character.condition.wounds)]
    if wounded:
        raise Refusal(
            f"The setting wounds can't change while anyone has one: {listed(wounded)}. Clear them with /heal."
        )
    if waiting := [hero.name for hero in awaited(table)]:
        raise Refusal(
            f"The setting wounds can't change while an attack waits for {listed(waiting)}. Answer it first."
        )
