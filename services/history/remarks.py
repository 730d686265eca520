"""What a card remarks on, whichever command made it. A remark changes nothing.

It is found in the request's changes and not made by an action, so a card that is worked out again keeps it.
"""

from collections.abc import Iterator

from models.facts.fairness import JoinedTable
from models.facts.tables import KeptToThread
from models.facts.turns import RoundWasUsed, TurnNotPassed
from models.pieces import ACTED, CONDITION, PRESENCE, RECOVERED
from models.reports import Note, Report
from rules.condition import UNHURT
from services.core.fairness import arrival_of
from services.core.request import Request
from services.core.table import Table
from services.turns import whose_move


def with_remarks(request: Request, report: Report) -> Report:
    remarks = (
        *_overused_rounds(request.table),
        *_early_starts(request),
        *_arrivals(request),
        *_shared_marks(request),
    )
    return report.with_notes(*(remark for remark in remarks if remark not in report.notes))


def is_remark(note: Note) -> bool:
    return isinstance(note.fact, RoundWasUsed | TurnNotPassed | JoinedTable | KeptToThread)


def arrivals_in(report: Report) -> tuple[Note, ...]:
    return tuple(note for note in report.notes if isinstance(note.fact, JoinedTable))


def _overused_rounds(table: Table) -> Iterator[Note]:
    """A recovery takes the whole round. The order blocks nothing, so a card says when one did more."""
    changes = table.state.changes()
    for piece, (before, after) in changes.items():
        is_second_action = piece.kind == ACTED.name and after is not None and before == after
        if is_second_action and table.get(RECOVERED, piece.subject) == after:
            recovered_first = RECOVERED.piece(table.id, piece.subject) not in changes
            yield Note(RoundWasUsed(recovered_first), table.character(piece.subject).ref)


def _early_starts(request: Request) -> Iterator[Note]:
    """A hero who answers the next round's call by typing would otherwise seem to have begun that round."""
    table, before = request.table, request.table_before
    acted_ids = {piece.subject for piece in table.state.changes() if piece.kind == ACTED.name}
    if not acted_ids or table.now != before.now:
        return
    call = whose_move.wanted(before)
    early = [fighter for fighter in call.fighters if fighter.id in acted_ids and not fighter.npc]
    if early and call.turn.round > table.now.round:
        yield Note(TurnNotPassed(table.now.round), early[0].ref)


def _arrivals(request: Request) -> Iterator[Note]:
    """The heroes whom `presence.play_as` has seated, which alone is no undoable change."""
    table = request.table
    seats = {piece for piece in table.state.written if piece.kind == PRESENCE.name}
    for seat in sorted(seats - table.state.changes().keys()):
        hero = table.character_or_none(seat.subject)
        if hero and table.has_joined(hero) and not request.table_before.has_joined(hero):
            yield Note(JoinedTable(arrival_of(table, hero)), hero.ref)


def _shared_marks(request: Request) -> Iterator[Note]:
    table = request.table
    for piece, (before, after) in table.state.changes().items() if request.is_apart else ():
        is_in_sight = piece.kind == CONDITION.name and piece.subject not in table.roster.hidden_ids
        if is_in_sight and (before or UNHURT).words != (after or UNHURT).words:
            yield Note(KeptToThread("marks"))
            return
