"""Passing the turn: by [Next], or by the first press of those who come next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from models.facts.turns import Done, SideBeaten
from models.pieces import TURN_NEWS
from models.reports import Note, Report
from rules.character import Character
from rules.errors import Refusal
from rules.turns import Turn
from services.core import lookup, presence
from services.core.request import Request
from services.core.table import Table
from services.fights import defence_answers
from services.history.actions import action
from services.history.cards import Card
from services.history.declaration import Declaration, gm_command
from services.history.record import job_for, perform, record
from services.history.remarks import arrivals_in
from services.history.reply import BoardChange, Reply
from services.turns import order, turn_change, whose_move
from services.turns.stamp import FIGHT_OVER

NO_FIGHT = "No fight is running at this table. Begin one with /fight start."


@action("next turn")
@dataclass(frozen=True)
class PassTurn:
    """An action, so that a Fudge point can go on a waking roll."""

    rolled_for: tuple[Note, ...] = ()  # those who had yet to answer an attack
    until: Turn | None = None  # if that may be several turns on

    def character_ids(self) -> Iterable[str]:
        return ()

    def play(self, table: Table) -> Report:
        assert table.fight
        passed = (
            turn_change.pass_until(table, self.until)
            if self.until
            else turn_change.pass_turn(table, table.fight)
        )
        return turn_report(table, (*self.rolled_for, *passed))


def turn_report(table: Table, notes: tuple[Note, ...], opens_fight: bool = False) -> Report:
    beaten = (Note(SideBeaten(side)) for side in order.beaten_sides(table))
    return Report(turn_change.turn_note(table, opens_fight), (*notes, *beaten))


def turn_token(turn: Turn) -> str:
    """Names one turn of one fight, so that two presses of one [Next] pass one turn."""
    return f"{turn.fight:x}.{turn.round}.{turn.slot.id if turn.slot else ''}"


def as_turn_news(reply: Reply[Card]) -> Reply[Card]:
    """The board tells of a new turn, and calls those who are up."""
    return replace(reply, told_by_board=True, board=BoardChange(calls=True))


async def next_turn(request: Request, token: str | None = None) -> Reply[Card]:
    """`token` is the turn that a pressed board showed. The press is refused if that turn has passed."""
    table = request.table
    if token is None or not _has_a_fighter(request):
        request.rights.require_gm("pass the turn")
    if table.fight is None:
        raise Refusal(FIGHT_OVER if token else NO_FIGHT)
    if token not in (None, turn_token(table.now)):
        raise Refusal(f"That turn has passed already: it is round {table.now.round}. Use the newest board.")
    if not whose_move.is_turn_over(table):
        request.rights.require_gm("pass the turn before all who are up have acted and defended")
    if not order.turn_order(table):
        raise Refusal("Nobody is left in the fight. Use /fight add, or /fight end.")
    edits, rolled_for = await defence_answers.answer_all(request, "turn passed")
    return replace(as_turn_news(await _pass(request, PassTurn(rolled_for))), edits=tuple(edits))


def _has_a_fighter(request: Request) -> bool:
    return any(order.slot_of(request.table, hero) for hero in lookup.own(request))


async def _pass(request: Request, passed: PassTurn) -> Reply[Card]:
    request.table.put(TURN_NEWS, "", request.caller.interaction_id)
    return await perform(request, passed, gm_command())


def coming_next(table: Table, last_round: int | None = None) -> set[str]:
    """The ids of those whose press would pass the turn, as far as `last_round`."""
    call = whose_move.wanted(table)
    is_beyond = last_round is not None and call.turn.round > last_round
    return set() if call.turn == table.now or is_beyond else {fighter.id for fighter in call.fighters}


async def pass_to(request: Request, actors: Sequence[Character], last_round: int | None = None) -> None:
    """If any of these comes next, pass the turn to them.

    That is an event of its own, which is undone along with the request's unless the turn has been played in.
    """
    table = request.table
    if not coming_next(table, last_round).isdisjoint(actor.id for actor in actors):
        passer = request.for_another_event(job_for(request.caller.interaction_id))
        await _pass(passer, PassTurn(until=whose_move.wanted(table).turn))
        table.state.end_event()


async def end_turn(request: Request, fighters: Sequence[Character]) -> Reply[Card]:
    """[Done]: these have acted, though they did nothing."""
    for fighter in fighters:
        presence.play_as(request, fighter)
        order.mark_acted(request.table, fighter)
    report = Report(notes=tuple(Note(Done(), fighter.ref) for fighter in fighters))
    declared = Declaration(needs_gm=any(fighter.npc for fighter in fighters))
    reply = await record(request, report, declared)
    return replace(reply, told_by_board=reply.public is not None and not arrivals_in(reply.public.report))
