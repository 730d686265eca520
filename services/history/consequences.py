"""What a supplement's rules make of a change, whichever command made it."""

from models.pieces import CONDITION, IDENTITY, PRESENCE
from models.reports import Report
from services.core.table import Table

_ABOUT_CHARACTERS = {CONDITION.name, IDENTITY.name, PRESENCE.name}


def with_consequences(table: Table, report: Report) -> Report:
    """Let each supplement settle what the change has brought about, and add its notes.

    A card that is worked out again needs it twice: for the table as it was, and for the table as it is.
    """
    if _ABOUT_CHARACTERS.isdisjoint(piece.kind for piece in table.state.written):
        return report
    return report.with_notes(*(note for hooks in table.supplements for note in hooks.after_change(table)))
