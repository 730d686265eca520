"""The engine and its connections."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from sqlalchemy import event, func, select
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from models.storage.address import read_address
from models.storage.connecting import connect_arguments
from models.storage.errors import Trouble, explained

BUSY_SECONDS = 10
_SPELL_MS = 50


class Database:
    def __init__(self, url: str) -> None:
        self.address = read_address(url)
        self.url = self.address.url
        self.sqlite = self.url.get_backend_name() == "sqlite"
        try:
            # Errors must not carry a statement's values to the log: they hold sheets and secret rolls.
            self.engine = create_async_engine(
                self.url,
                hide_parameters=True,
                connect_args=connect_arguments(self.address),
                **({"pool_reset_on_return": None} if self.sqlite else {"pool_pre_ping": True}),
            )
        except ImportError:
            raise Trouble(
                "PostgreSQL needs its driver. Install fudgebot with the extra `postgres`."
            ) from None
        if self.sqlite:
            event.listen(self.engine.sync_engine, "connect", prepare_sqlite)

    @property
    def path(self) -> Path:
        """Of a SQLite file, which the URL may give as a URI."""
        name = self.url.database or ""
        is_uri = "uri" in self.url.query and name.startswith("file:")
        return Path(unquote(urlsplit(name).path) if is_uri else name).resolve()

    @property
    def name(self) -> str:
        """Where it is, fit for a log."""
        return str(self.path) if self.sqlite else self.url.set(query={}).render_as_string(hide_password=True)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        with explained():
            async with self.engine.connect() as connection:
                yield connection

    @asynccontextmanager
    async def writing(self, server_id: int) -> AsyncIterator[AsyncConnection]:
        """One transaction for a host's tool, which commits unless something is raised. Play uses `Store`."""
        async with self.reading() as connection:
            await self.lock(connection, server_id)
            yield connection
            try:
                await connection.commit()
            except BaseException:
                await connection.invalidate()  # a failed commit may leave its transaction open
                raise

    async def lock(self, connection: AsyncConnection, key: int) -> None:
        """Hold off the writers of other processes until the transaction ends."""
        await connection.begin()
        if self.sqlite:
            await connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            await connection.execute(select(func.pg_advisory_xact_lock(key)))

    async def scrub(self) -> None:
        """Leave no copy of what was just deleted in SQLite's journal.

        Writers are held off while this waits for readers, so it waits in short spells.
        """
        if not self.sqlite:
            return
        async with self.reading() as connection:
            await connection.exec_driver_sql(f"PRAGMA busy_timeout={_SPELL_MS}")
            try:
                for _ in range(BUSY_SECONDS * 1000 // (2 * _SPELL_MS)):
                    was_blocked = (
                        await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
                    ).scalar()
                    if not was_blocked:
                        return
                    await asyncio.sleep(_SPELL_MS / 1000)
            finally:
                await connection.exec_driver_sql(f"PRAGMA busy_timeout={BUSY_SECONDS * 1000}")

    async def close(self) -> None:
        await self.engine.dispose()


def prepare_sqlite(connection: Any, _: object = None) -> None:
    connection.isolation_level = None  # we begin transactions ourselves; the driver's way loses updates
    cursor = connection.cursor()
    pragmas = (
        f"busy_timeout={BUSY_SECONDS * 1000}",
        "journal_mode=WAL",
        "synchronous=FULL",
        "foreign_keys=ON",
    )
    for pragma in (*pragmas, "secure_delete=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
