"""Saving all that one transaction wrote, at its end and in one step.

The database is locked only here. So however long a command reads or thinks, it holds up no other server.
"""

import asyncio
import sqlite3
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Protocol

from sqlalchemy import BigInteger, Text, bindparam, cast, func, select
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from models.piece_kinds import SERVER
from models.pieces import REVISION
from models.schema import PieceRow
from models.storage.database import Database, prepare_sqlite
from models.storage.errors import Trouble, Uncertain, explained
from models.storage.statement import Statement, Write

_PIECE_KEY = (column == bindparam(column.name) for column in PieceRow.__table__.primary_key)
_READ_PIECE = Statement(select(PieceRow.value).where(*_PIECE_KEY))
_REVISION_KEY = REVISION.piece(SERVER)._asdict()
_LEAST_WAIT_MS = 20  # for a lock, by a command that has used up its time in the queue
_FINDING_OUT_SECONDS = 5


class Stale(Exception):
    """The server's state has changed since the transaction read it. Nothing was saved."""


class Repeated(Exception):
    """This interaction has been applied already."""


@dataclass(frozen=True)
class Saving:
    server_id: int
    writes: Sequence[Write]
    deadline: float  # on the monotonic clock: when to stop waiting for another program's lock
    checked: bool = False  # the writes hold only for the state at `revision`
    revision: str | None = None

    @property
    def wait_ms(self) -> int:
        """Rounded, so that it is the same for all that haven't queued."""
        return max(round((self.deadline - time.monotonic()) * 10) * 100, _LEAST_WAIT_MS)


class Writer(Protocol):
    async def save(self, saving: Saving) -> None:
        """All or nothing. Raises `Stale`, `Repeated` or a `Trouble`."""

    async def close(self) -> None: ...


async def read_revision(connection: AsyncConnection, server_id: int) -> str | None:
    revision: str | None = await _READ_PIECE.first_value(connection, server_id=server_id, **_REVISION_KEY)
    return revision


def writer_for(database: Database) -> Writer:
    return SqliteWriter(database) if database.sqlite else PostgresWriter(database)


class SqliteWriter:
    """SQLite has one writer for the whole file, so one thread saves the transactions in turn."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, "sqlite-writer")
        self._connection: sqlite3.Connection | None = None
        self._wait_ms: int | None = None  # as it was last set on that connection

    async def save(self, saving: Saving) -> None:
        with explained():
            await asyncio.wrap_future(self._thread.submit(self._save, saving))

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._disconnect))

    def _save(self, saving: Saving) -> None:
        connection = self._connection = self._connection or self._connect()
        if (wait_ms := saving.wait_ms) != self._wait_ms:
            connection.execute(f"PRAGMA busy_timeout={wait_ms}")
            self._wait_ms = wait_ms
        try:
            with connection:  # commits, or rolls back
                connection.execute("BEGIN IMMEDIATE")
                if saving.checked and self._revision(connection, saving.server_id) != saving.revision:
                    raise Stale
                for statement, rows in saving.writes:
                    connection.executemany(statement.for_sqlite, rows)
        except sqlite3.IntegrityError:
            raise Repeated from None
        except sqlite3.Error:
            self._disconnect()  # a failed commit may leave its transaction open
            raise

    @staticmethod
    def _revision(connection: sqlite3.Connection, server_id: int) -> str | None:
        rows = connection.execute(_READ_PIECE.for_sqlite, {"server_id": server_id} | _REVISION_KEY).fetchall()
        return rows[0][0] if rows else None

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._database.path)
        prepare_sqlite(connection)
        return connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = self._wait_ms = None


class PostgresWriter:
    """PostgreSQL has one writer for each server, who holds an advisory lock on its id."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, saving: Saving) -> None:
        transaction_id = None
        try:
            async with self._database.reading() as connection:
                transaction_id = await self._write(connection, saving)
                await connection.commit()
        except Trouble:
            # If it was the commit that failed, the link may have broken after the server had made it.
            if transaction_id is None or not await self._was_committed(transaction_id):
                raise

    async def close(self) -> None:
        """Its connections are the database's."""

    @staticmethod
    async def _write(connection: AsyncConnection, saving: Saving) -> int:
        """Everything but the commit. Returns the transaction's id."""
        patience = func.set_config("lock_timeout", cast(str(saving.wait_ms), Text), True)
        begin = select(func.txid_current(), patience, func.pg_advisory_xact_lock(saving.server_id))
        transaction_id: int = await connection.scalar(begin)
        if saving.checked and await read_revision(connection, saving.server_id) != saving.revision:
            raise Stale
        try:
            for statement, rows in saving.writes:
                await connection.execute(statement.core, rows)
        except IntegrityError:
            raise Repeated from None
        return transaction_id

    async def _was_committed(self, transaction_id: int) -> bool:
        """Ask over a new link. Raises `Uncertain` if the server can't say in time."""
        try:
            async with asyncio.timeout(_FINDING_OUT_SECONDS):
                while (status := await self._status(transaction_id)) not in ("committed", "aborted"):  # noqa: ASYNC110
                    await asyncio.sleep(0.2)
        except TimeoutError:
            raise Uncertain from None
        return status == "committed"

    async def _status(self, transaction_id: int) -> str | None:
        try:
            async with self._database.reading() as connection:
                status: str | None = await connection.scalar(
                    select(func.txid_status(cast(transaction_id, BigInteger)))
                )
        except (Trouble, DBAPIError):  # still unreachable, or a standby that never saw the transaction
            return None
        return status
