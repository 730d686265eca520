"""The record of servers that have removed the bot, which is what `fudgebot prune` goes by."""

from collections.abc import Callable, Collection

from sqlalchemy import delete, exists, func, insert, or_, select, union
from sqlalchemy.ext.asyncio import AsyncConnection

from models.schema import EventRow, PieceRow, QuestionRow, RemovalRow, SheetRow
from models.storage.database import Database

GRACE_DAYS = 30
GRACE_SECONDS = GRACE_DAYS * 24 * 60 * 60
_BY_SERVER = (PieceRow, SheetRow, EventRow, QuestionRow)


async def record(database: Database, server_id: int, now: int) -> bool:
    """Returns False, and records nothing, if nothing of the server is stored."""
    has_data = or_(*(exists().where(row.server_id == server_id) for row in _BY_SERVER))
    async with database.writing(server_id) as connection:
        await connection.execute(delete(RemovalRow).where(RemovalRow.server_id == server_id))
        if not await connection.scalar(select(has_data)):
            return False
        await connection.execute(insert(RemovalRow).values(server_id=server_id, at=now))
    return True


async def clear(database: Database, server_id: int) -> None:
    async with database.writing(server_id) as connection:
        await connection.execute(delete(RemovalRow).where(RemovalRow.server_id == server_id))


async def reconcile(
    database: Database, present: Collection[int], in_shard: Callable[[int], bool], now: int
) -> set[int]:
    """Bring one shard's records in line with its guild list. Returns its servers that are now on record.

    A server can have the commands without the bot's user, and is then in no guild list. So one that
    is missing from the list is recorded only once it has been quiet for `GRACE_DAYS`.
    """
    async with database.reading() as connection:
        rows = await connection.execute(select(RemovalRow.server_id, RemovalRow.at))
        recorded = {row.server_id: row.at for row in rows if in_shard(row.server_id)}
        stored = await connection.scalars(union(*(select(row.server_id) for row in _BY_SERVER)))
        missing = {server_id for server_id in {*stored, *recorded} if in_shard(server_id)} - set(present)
        last_used = {server_id: await last_event_at(connection, server_id) for server_id in missing}
    gone = {
        server_id for server_id in missing & recorded.keys() if last_used[server_id] <= recorded[server_id]
    }
    for server_id in recorded.keys() - gone:
        await clear(database, server_id)
    for server_id in missing - gone:
        if last_used[server_id] <= now - GRACE_SECONDS and await record(database, server_id, now):
            gone.add(server_id)
    return gone


async def last_event_at(connection: AsyncConnection, server_id: int) -> int:
    """0 if it has none."""
    return await connection.scalar(select(func.max(EventRow.at)).where(EventRow.server_id == server_id)) or 0
