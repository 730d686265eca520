"""A recovery takes the whole round. The order blocks nothing, so a card says when one did more."""

from dataclasses import replace

from models.facts.turns import RoundWasUsed
from models.pieces import ACTED, RECOVERED
from models.reports import Note, Report
from services.core.table import Table


def with_reminders(table: Table, report: Report) -> Report:
    """Add a note for each who has now both recovered and done something else in one round."""
    if table.fight is None or report.undid:
        return report
    changes, notes = table.state.changes(), []
    for piece, (before, after) in changes.items():
        is_second_action = piece.kind == ACTED.name and after is not None and before == after
        if is_second_action and table.get(RECOVERED, piece.subject) == after:
            recovered_first = RECOVERED.piece(table.id, piece.subject) not in changes
            notes.append(Note(RoundWasUsed(recovered_first), table.character(piece.subject).ref))
    return replace(report, notes=(*report.notes, *notes)) if notes else report


def reminders_in(report: Report) -> tuple[Note, ...]:
    return tuple(note for note in report.notes if isinstance(note.fact, RoundWasUsed))
