"""Telling a table of the heroes who join it by being played there."""

from dataclasses import replace

from models.facts.fairness import JoinedTable
from models.pieces import SEAT
from models.reports import Note, Report
from services.core.fairness import arrival_of
from services.core.request import Request


def with_arrivals(request: Request, report: Report) -> Report:
    """Add a note for each hero that `seating.play_as` has seated, whose seat alone is no undoable change."""
    table = request.table
    seats = sorted(piece for piece in table.state.written if piece.kind == SEAT.name)
    if not seats:
        return report
    undoable = table.state.changes()
    heroes = filter(None, (table.character_or_none(seat.subject) for seat in seats if seat not in undoable))
    notes = tuple(
        Note(JoinedTable(arrival_of(table, hero)), hero.ref)
        for hero in heroes
        if table.has_joined(hero) and not request.table_before.has_joined(hero)
    )
    return replace(report, notes=report.notes + notes)


def arrivals_in(report: Report) -> tuple[Note, ...]:
    return tuple(note for note in report.notes if isinstance(note.fact, JoinedTable))
