"""Copies of a database: a backup of a live SQLite file, and a move to another database."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import func, insert, select

from models.schema import EventRow, metadata
from models.storage.database import BUSY_SECONDS, Database
from models.storage.errors import Trouble, explained

_BATCH = 1_000


def back_up(source: Path, target: Path) -> None:
    """Copy one consistent moment, however busy the bot is. The target appears only once it is whole."""
    if not source.is_file():
        raise Trouble(f"There is no database at {source}. Check DATABASE_URL and the current folder.")
    if target.exists():
        raise Trouble(f"{target} exists already. Choose a new name, so that no backup is overwritten.")
    if not target.parent.is_dir():
        raise Trouble(f"There is no folder {target.parent}. Create it first.")
    partial = target.with_name(f"{target.name}.partial")
    try:
        with explained(), closing(sqlite3.connect(source, timeout=BUSY_SECONDS)) as live:
            with closing(sqlite3.connect(partial)) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")  # one file, with nothing beside it
            partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


async def copy_rows(source: Database, target: Database) -> int:
    """Copy everything into an empty database of the same version, all or nothing. Returns the rows copied."""
    copied = 0
    async with source.reading() as reader, target.writing(0) as writer:
        snapshot = "BEGIN" if source.sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        await reader.exec_driver_sql(snapshot)
        for table in metadata.sorted_tables:
            if await writer.scalar(select(func.count()).select_from(table)):
                raise Trouble(f"{target.name} already holds a campaign. Copy into an empty database.")
            async with reader.stream(select(table)) as rows:
                async for batch in rows.mappings().partitions(_BATCH):
                    await writer.execute(insert(table), [dict(row) for row in batch])
                    copied += len(batch)
        if not target.sqlite:
            counter = func.pg_get_serial_sequence("events", "seq")
            await writer.execute(select(func.setval(counter, func.coalesce(func.max(EventRow.seq), 1))))
    return copied
