"""Where a measurement's database goes, and what its bot's process takes."""

import re
import tempfile
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import asyncpg

from tests.process.table import LiveTable


@asynccontextmanager
async def new_table(
    postgres: str | None = None, in_memory: bool = False, **options: Any
) -> AsyncIterator[LiveTable]:
    """A table whose bot has not started, with an empty SQLite file or a new database on that server."""
    # Beside the project, as the system's temporary folder may be in memory, where an fsync is free.
    with tempfile.TemporaryDirectory(prefix="bench-", dir="/dev/shm" if in_memory else Path.cwd()) as folder:
        if postgres is None:
            yield LiveTable(Path(folder), **options)
            return
        name, server = f"bench_{uuid.uuid4().hex}", await asyncpg.connect(postgres)
        await server.execute(f"CREATE DATABASE {name}")
        try:
            yield LiveTable(Path(folder), f"{postgres.rsplit('/', 1)[0]}/{name}", **options)
        finally:
            await server.execute(f"DROP DATABASE {name} WITH (FORCE)")
            await server.close()


def megabytes(table: LiveTable, peak: bool = True) -> float:
    """The bot's memory, from Linux's /proc."""
    status = Path(f"/proc/{table.process.pid}/status").read_text()
    kibibytes = int(re.findall(rf"{'VmHWM' if peak else 'VmRSS'}:\s+(\d+)", status)[0])
    return kibibytes * 1024 / 1e6
