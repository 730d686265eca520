"""A hero is the same at every table, so renaming or retiring one shows on other fights' boards too."""

from models.pieces import FIGHT, IDENTITY, LOAN, SEAT, SHEET
from services.core.table import Table

_SHOWN_EVERYWHERE = (IDENTITY.name, SHEET.name, LOAN.name)


def other_boards_touched(table: Table) -> tuple[int, ...]:
    """The other tables that are in a fight, and seat a hero whom this request has changed."""
    changed = {piece.subject for piece in table.state.written if piece.kind in _SHOWN_EVERYWHERE}
    if not changed:
        return ()
    return tuple(
        table_id
        for table_id, fight in table.state.tables(FIGHT).items()
        if fight and table_id != table.id and not changed.isdisjoint(table.state.all(SEAT, table_id))
    )
