"""Deleting what is stored of servers that removed the bot, while the bot may be running."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from sqlalchemy import bindparam, delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from models.pacing import batches
from models.pieces import IDENTITY, SHEET, library_keeper
from models.schema import EchoRow, EventRow, MentionRow, PieceRow, QuestionRow, RemovalRow, SheetRow, TouchRow
from models.storage.database import Database
from models.storage.removals import GRACE_SECONDS, last_event_at

BATCH = 500
PAUSE_SECONDS = 0.05  # SQLite has no queue of writers, so the bot gets its turn only in a gap
# The tables that index events, each with the column of an event that it refers to.
_INDEXES = ((MentionRow.event_id, EventRow.id), (EchoRow.event_id, EventRow.id), (TouchRow.seq, EventRow.seq))


@dataclass(frozen=True)
class GoneServer:
    id: int
    since: int
    characters: int
    sheets: int  # counting every version
    events: int


class _Returned(Exception):
    """The server's removal no longer stands."""


async def gone_servers(database: Database, now: int) -> list[GoneServer]:
    """Those that removed the bot at least `GRACE_DAYS` ago and have had no event since, oldest first."""
    query = select(RemovalRow).where(RemovalRow.at <= now - GRACE_SECONDS)
    async with database.reading() as connection:
        return [
            await _measure(connection, row.server_id, row.at)
            for row in (await connection.execute(query.order_by(RemovalRow.at, RemovalRow.server_id))).all()
            if await last_event_at(connection, row.server_id) <= row.at
        ]


async def prune(database: Database, server: GoneServer) -> bool:
    """Returns False if the server came back first, and keeps whatever was left by then.

    The history goes in batches, oldest first. The present state goes last and all at once, with the
    removal's record. So a server that comes back finds a whole game or none, and an interrupted prune
    is found by the next.
    """
    try:
        await _drop_questions(database, server)
        await _drop_events(database, server)
        await _drop_earlier_sheets(database, server)
        async with _while_gone(database, server) as connection:
            # The revision is among the pieces, so a running bot's copy of them stops matching.
            for row in (PieceRow, SheetRow, QuestionRow, RemovalRow):
                await connection.execute(delete(row).where(row.server_id == server.id))
    except _Returned:
        return False
    return True


async def _measure(connection: AsyncConnection, server_id: int, since: int) -> GoneServer:
    async def count(*where: Any) -> int:
        return await connection.scalar(select(func.count()).where(*where)) or 0

    return GoneServer(
        server_id,
        since,
        await count(
            PieceRow.server_id == server_id, PieceRow.kind == IDENTITY.name, PieceRow.value.is_not(None)
        ),
        await count(SheetRow.server_id == server_id),
        await count(EventRow.server_id == server_id),
    )


@asynccontextmanager
async def _while_gone(database: Database, server: GoneServer) -> AsyncIterator[AsyncConnection]:
    """One batch's transaction, which first makes sure that the server has not come back."""
    newest_seq = select(func.max(EventRow.seq)).where(EventRow.server_id == server.id).correlate(None)
    newest = select(EventRow.at).where(EventRow.seq == newest_seq.scalar_subquery())
    async with database.writing(server.id) as connection:
        since = await connection.scalar(select(RemovalRow.at).where(RemovalRow.server_id == server.id))
        if since != server.since or (await connection.scalar(newest) or 0) > server.since:
            raise _Returned
        yield connection
    await asyncio.sleep(PAUSE_SECONDS)


async def _drop_questions(database: Database, server: GoneServer) -> None:
    async with database.reading() as connection:
        ids = (
            await connection.scalars(select(QuestionRow.id).where(QuestionRow.server_id == server.id))
        ).all()
    for batch in batches(ids, BATCH):
        async with _while_gone(database, server) as connection:
            await connection.execute(delete(QuestionRow).where(QuestionRow.id.in_(batch)))


async def _drop_events(database: Database, server: GoneServer) -> None:
    """What indexes an event can't be looked up by it, so those rows are read once, while no writer waits."""
    here = EventRow.server_id == server.id
    indexing: defaultdict[tuple[Any, int], list[dict[str, Any]]] = defaultdict(list)  # by table and seq
    tables = [reference.class_.__table__ for reference, _ in _INDEXES]
    async with database.reading() as connection:
        seqs = (await connection.scalars(select(EventRow.seq).where(here).order_by(EventRow.seq))).all()
        for table, (reference, referred) in zip(tables, _INDEXES, strict=True):
            query = select(EventRow.seq.label("event"), table).where(here, reference == referred)
            for seq, *key in await connection.execute(query):
                indexing[table, seq].append(dict(zip(table.columns.keys(), key, strict=True)))
    for batch in batches(seqs, BATCH):
        async with _while_gone(database, server) as connection:
            for table in tables:
                if rows := [row for seq in batch for row in indexing.get((table, seq), ())]:
                    by_key = (column == bindparam(column.name) for column in table.primary_key)
                    await connection.execute(delete(table).where(*by_key), rows)
            await connection.execute(delete(EventRow).where(here, EventRow.seq.in_(batch)))


async def _drop_earlier_sheets(database: Database, server: GoneServer) -> None:
    characters = (SheetRow.server_id == server.id, ~SheetRow.character_id.startswith(library_keeper()))
    pieces = select(PieceRow.value).where(PieceRow.server_id == server.id, PieceRow.kind == SHEET.name)
    async with database.reading() as connection:
        present = {SHEET.codec.loads(value) for value in await connection.scalars(pieces) if value}
        versions = set(await connection.scalars(select(SheetRow.id).where(*characters)))
        originals = set(await connection.scalars(select(SheetRow.copy_of).where(*characters).distinct()))
    for batch in batches(sorted(versions - present - originals), BATCH):
        async with _while_gone(database, server) as connection:
            await connection.execute(delete(SheetRow).where(SheetRow.id.in_(batch)))
