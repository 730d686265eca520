"""Finding the live boards and the reminders of all servers, for a start after a stop or a crash."""

from sqlalchemy import select

from models.pieces import BOARD, CALL, FIGHT
from models.schema import EventRow, PieceRow
from models.storage.database import Database


async def fights_played_since(database: Database, at: int) -> list[tuple[int, int]]:
    """The server and table of each fight, or board left over from one, that has had an event since then."""
    here = (EventRow.server_id == PieceRow.server_id, EventRow.table_id == PieceRow.table_id)
    latest = select(EventRow.at).where(*here).order_by(EventRow.seq.desc()).limit(1).scalar_subquery()
    query = select(PieceRow.server_id, PieceRow.table_id).distinct()
    query = query.where(
        PieceRow.kind.in_((BOARD.name, FIGHT.name)), PieceRow.value.is_not(None), latest >= at
    )
    async with database.reading() as connection:
        return [(server_id, table_id) for server_id, table_id in await connection.execute(query)]


async def tables_with_calls(database: Database) -> list[tuple[int, int]]:
    """The server and table of each that may have a reminder to send."""
    query = select(PieceRow.server_id, PieceRow.table_id).distinct()
    query = query.where(PieceRow.kind == CALL.name, PieceRow.value.is_not(None))
    async with database.reading() as connection:
        return [(server_id, table_id) for server_id, table_id in await connection.execute(query)]
