"""/fight: starting and ending a fight, and changing who is in it."""

from dataclasses import replace

from models.facts.conditions import ConditionIs
from models.facts.history import Subject
from models.facts.turns import FightEnded, FoesFromBefore, LeftFight
from models.pieces import CONDITION, FIGHT, TURN_NEWS
from models.reports import Note, Report
from parsing.names import pick
from rules.character import Character
from rules.combat import recovery
from rules.errors import Refusal
from rules.turns import Fight, Side, Turn
from services.characters import npcs
from services.characters.new_npcs import bring_encounter
from services.core import lookup
from services.core.request import Request
from services.core.table import Table
from services.fights import defence_answers
from services.fights.turn_commands import NO_FIGHT, as_turn_news, turn_report
from services.history.cards import Card, card_edit, load_card
from services.history.declaration import gm_command
from services.history.record import record
from services.history.reply import Reply
from services.library import encounters
from services.turns import fight_entry, order, turn_change
from services.turns.aftermath import defeated_foes, fight_ended_by, roll_call_of

SIDES: dict[str, Side] = {"heroes": "heroes", "foes": "foes"}


def _running_fight(request: Request, to: str) -> Fight:
    request.rights.require_gm(to)
    if request.table.fight is None:
        raise Refusal(NO_FIGHT)
    return request.table.fight


async def start(
    request: Request, who: str | None, first: str | None, encounter: str | None = None
) -> Reply[Card]:
    """With nobody named, everyone who has joined and is still standing fights, but for bystanders.

    An encounter's NPCs are brought in first, and fight beside whoever is named. Its name is a secret.
    """
    request.rights.require_gm("start a fight")
    table = request.table
    if table.fight:
        raise Refusal(f"A fight is running already, in round {table.now.round}. Finish it with /fight end.")
    brought, arrivals = (
        await bring_encounter(request, encounters.find(request, encounter)) if encounter else ([], ())
    )
    named = lookup.find_several(request, who) if who else []
    standing = still_standing(table)
    fighters = [*named, *(npc for npc in brought if npc in standing)] if named else standing
    if all(fighter.hidden for fighter in fighters):
        raise Refusal("There is nobody here to fight. Add characters with /sheet new or /npc add.")
    fight = Fight(
        Turn(request.caller.interaction_id), table.rules.order, pick("side", first or "heroes", SIDES)
    )
    table.put(FIGHT, "", fight)
    joined = _bring_in(table, fighters)
    arrivals += _from_before(fighters, brought) if encounter and not named else ()
    initiative = joined if fight.order == "initiative" else ()
    report = turn_report(
        table, (*arrivals, *initiative, *turn_change.pass_turn(table, fight)), opens_fight=True
    )
    report = replace(report, roll_call=roll_call_of(table))
    table.put(TURN_NEWS, "", request.caller.interaction_id)
    reply = await record(request, report, gm_command(names=named, secret=bool(encounter)))
    return replace(as_turn_news(reply), brings_board=True)


def still_standing(table: Table) -> list[Character]:
    joined = (found for found in table.characters() if table.has_joined(found) and found.side != "none")
    return [fighter for fighter in joined if not fighter.condition.defeated and not fighter.sheet.is_object]


def _from_before(fighters: list[Character], brought: list[Character]) -> tuple[Note, ...]:
    """Last week's survivors are easily forgotten."""
    foes = [npc for npc in fighters if npc.npc and npc.side == "foes" and npc not in brought]
    return (Note(FoesFromBefore(tuple(foe.name for foe in foes))),) if foes else ()


def _bring_in(table: Table, characters: list[Character]) -> tuple[Note, ...]:
    table.bring_in(*characters)
    return fight_entry.join(table, characters)


async def end(request: Request) -> Reply[Card]:
    table, fight = request.table, _running_fight(request, "end a fight")
    edits, rolled_for = await defence_answers.answer_all(request, "fight ended")
    roll_call = roll_call_of(table)
    everyone = map(table.even_if_gone, table.state.all(CONDITION, table.id))
    table.apply_to_everyone(recovery.FightOver(), table.stage, everyone)
    table.put(FIGHT, "", None)
    table.put(TURN_NEWS, "", None)
    marked = [character for character in table.characters() if character.condition.words]
    notes = tuple(Note(ConditionIs(character.condition.words), character.ref) for character in marked)
    headline = Note(FightEnded(fight.turn.round))
    any_to_clear = any(not npc.hidden for npc in defeated_foes(table, fight.turn.fight))
    report = Report(
        headline, (*rolled_for, *notes), offers=("clear",) if any_to_clear else (), roll_call=roll_call
    )
    return replace(await record(request, report, gm_command()), edits=tuple(edits))


async def add(request: Request, who: str) -> Reply[Card]:
    _running_fight(request, "add to a fight")
    table, named = request.table, lookup.find_several(request, who)
    notes = _bring_in(table, named)
    if not notes:
        raise Refusal("They are in the fight already. /board shows the order.")
    report = Report(notes=notes + turn_change.pass_if_vacant(table), title=Subject("joining the fight"))
    return await record(request, report, gm_command(names=named))


async def remove(request: Request, who: str) -> Reply[Card]:
    _running_fight(request, "remove from a fight")
    table, named = request.table, lookup.find_several(request, who)
    leaving = [character for character in named if order.is_fighting(table, character)]
    if not leaving:
        raise Refusal("They are not in the fight. /board shows who is.")
    notes = tuple(Note(LeftFight(), character.ref) for character in leaving)
    report = Report(notes=notes + turn_change.withdraw(table, leaving), title=Subject("leaving the fight"))
    return await record(request, report, gm_command(names=named))


_GONE = "The defeated of that fight are gone already. /npc remove takes away others."


async def clear_defeated(request: Request, card_id: int) -> Reply[Card]:
    """If any of them is hidden, the GM gets the whole list in private."""
    request.rights.require_gm("remove NPCs")
    table, ending = request.table, (await load_card(request, card_id))[0]
    if table.fight or not ending.stands:
        raise Refusal("A fight is running again. End it first, or use /npc remove.")
    request = await request.doing_once(f"clear:{card_id}", _GONE)
    defeated = defeated_foes(table, fight_ended_by(ending))
    if not defeated:
        raise Refusal(_GONE)
    reply = await record(request, npcs.dismiss(table, defeated), gm_command(names=defeated))
    return replace(reply, edits=(card_edit(request, [ending]),))
