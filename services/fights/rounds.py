"""/fight: starting, advancing and ending a fight."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from models.facts.conditions import ConditionIs
from models.facts.history import Subject
from models.facts.turns import FightEnded, LeftFight, SideBeaten
from models.pieces import CONDITION, FIGHT
from models.reports import Note, Report
from rules.character import Character
from rules.combat import recovery
from rules.errors import Refusal
from rules.names import pick
from rules.turns import Fight, Side, Turn
from services.characters import npcs
from services.core import lookup
from services.core.request import Request
from services.core.table import Table
from services.fights import defending
from services.history.actions import action
from services.history.cards import Card, card_edit, load_card
from services.history.declaration import gm_command
from services.history.record import perform, record
from services.history.reply import Reply
from services.turns import order, passing

SIDES: dict[str, Side] = {"heroes": "heroes", "foes": "foes"}


def _running_fight(request: Request, to: str) -> Fight:
    request.rights.require_gm(to)
    if request.table.fight is None:
        raise Refusal("No fight is running at this table. Begin one with /fight start.")
    return request.table.fight


async def start(request: Request, who: str | None, first: str | None) -> Reply[Card]:
    """With nobody named, everyone who has joined and is still standing fights."""
    request.rights.require_gm("start a fight")
    table = request.table
    if table.fight:
        raise Refusal(f"A fight is running already, in round {table.now.round}. Finish it with /fight end.")
    named = lookup.find_several(request, who) if who else []
    fighters = named or _still_standing(table)
    if all(fighter.hidden for fighter in fighters):
        raise Refusal("There is nobody here to fight. Add characters with /sheet new or /npc add.")
    fight = Fight(
        Turn(request.caller.interaction_id), table.rules.order, pick("side", first or "heroes", SIDES)
    )
    table.put(FIGHT, "", fight)
    joined = _bring_in(table, fighters)
    initiative = joined if fight.order == "initiative" else ()
    report = _turn_report(table, (*initiative, *passing.pass_turn(table, fight)), opens_fight=True)
    return await record(request, report, gm_command(names=named))


def _still_standing(table: Table) -> list[Character]:
    joined = filter(table.has_joined, table.characters())
    return [fighter for fighter in joined if not fighter.condition.defeated and not fighter.sheet.is_object]


def _bring_in(table: Table, characters: list[Character]) -> tuple[Note, ...]:
    table.save(*characters)  # which makes guests of any who were not present
    return order.join(table, characters)


@action("next turn")
@dataclass(frozen=True)
class PassTurn:
    """An action, so that a Fudge point can go on a waking roll."""

    rolled_for: tuple[Note, ...] = ()  # those who had yet to answer an attack

    def character_ids(self) -> Iterable[str]:
        return ()

    def play(self, table: Table) -> Report:
        assert table.fight
        return _turn_report(table, (*self.rolled_for, *passing.pass_turn(table, table.fight)))


def turn_token(turn: Turn) -> str:
    """Names one turn of one fight, so that two presses of one [Next] pass one turn."""
    return f"{turn.fight:x}.{turn.round}.{turn.slot.id if turn.slot else ''}"


async def next_turn(request: Request, token: str | None = None) -> Reply[Card]:
    """`token` is the turn that a pressed board showed. The press is refused if that turn has passed."""
    fight = _running_fight(request, "pass the turn")
    if token not in (None, turn_token(fight.turn)):
        raise Refusal(f"That turn has passed already: it is round {fight.turn.round}. Use the newest board.")
    if not order.turn_order(request.table):
        raise Refusal("Nobody is left in the fight. Use /fight add, or /fight end.")
    edits, rolled_for = await defending.answer_all(request, "turn passed")
    return replace(await perform(request, PassTurn(rolled_for), gm_command()), edits=tuple(edits))


def _turn_report(table: Table, notes: tuple[Note, ...], opens_fight: bool = False) -> Report:
    headline = passing.turn_note(table, opens_fight)
    return Report(headline, (*notes, *_beaten_sides(table)), calls=order.called_to_act(table))


def _beaten_sides(table: Table) -> Iterator[Note]:
    fighters = [fighter for slot in order.turn_order(table).values() for fighter in slot]
    for side in reversed(SIDES.values()):
        members = [fighter for fighter in fighters if order.side_of(fighter) == side]
        if members and all(member.condition.defeated for member in members):
            yield Note(SideBeaten(side))


async def end(request: Request) -> Reply[Card]:
    table, fight = request.table, _running_fight(request, "end a fight")
    edits, rolled_for = await defending.answer_all(request, "fight ended")
    for character_id, condition in table.state.all(CONDITION, table.id).items():
        table.put(CONDITION, character_id, recovery.end_fight(condition))
    table.put(FIGHT, "", None)
    marked = [character for character in table.characters() if character.condition.words]
    notes = tuple(Note(ConditionIs(character.condition.words), character.ref) for character in marked)
    headline = Note(FightEnded(fight.turn.round))
    any_to_clear = any(not npc.hidden for npc in _defeated_npcs(table))
    report = Report(headline, (*rolled_for, *notes), offers=("clear",) if any_to_clear else ())
    return replace(await record(request, report, gm_command()), edits=tuple(edits))


def _defeated_npcs(table: Table) -> list[Character]:
    return [npc for npc in table.characters() if npc.npc and npc.condition.defeated]


async def clear_defeated(request: Request, card_id: int) -> Reply[Card]:
    """[Clear defeated], on the card that ended a fight."""
    request.rights.require_gm("remove NPCs")
    table, ending = request.table, (await load_card(request, card_id))[0]
    once, defeated = f"clear:{card_id}", _defeated_npcs(table)
    if table.fight or not ending.stands:
        raise Refusal("A fight is running again. End it first, or use /npc remove.")
    if not defeated or await request.ledger.done_as(once):
        raise Refusal("The defeated of that fight are gone already. /npc remove takes away others.")
    reply = await record(request, npcs.dismiss(table, defeated), gm_command(), once=once)
    return replace(reply, edits=(card_edit(request, [ending]),))


async def add(request: Request, who: str) -> Reply[Card]:
    _running_fight(request, "add to a fight")
    table, named = request.table, lookup.find_several(request, who)
    notes = _bring_in(table, named)
    if not notes:
        raise Refusal("They are in the fight already. /board shows the order.")
    report = Report(notes=notes + passing.pass_if_vacant(table), title=Subject("joining the fight"))
    return await record(request, report, gm_command(names=named))


async def remove(request: Request, who: str) -> Reply[Card]:
    _running_fight(request, "remove from a fight")
    table, named = request.table, lookup.find_several(request, who)
    leaving = [character for character in named if order.slot_of(table, character)]
    if not leaving:
        raise Refusal("They are not in the fight. /board shows who is.")
    notes = tuple(Note(LeftFight(), character.ref) for character in leaving)
    report = Report(notes=notes + passing.withdraw(table, leaving), title=Subject("leaving the fight"))
    return await record(request, report, gm_command(names=named))
