"""The database's lines of `fudgebot check`."""

import os
from collections.abc import AsyncIterator
from pathlib import Path

from hosting.findings import Finding
from migrations import probe
from migrations.revisions import latest_revision
from models.storage.database import Database
from models.storage.errors import Trouble


async def check_database(url: str) -> AsyncIterator[Finding]:
    try:
        database = Database(url)
    except Trouble as trouble:
        yield Finding.of("Database", trouble)
        return
    if path := probe.missing_file(database):
        yield _not_created(path)
        return
    try:
        revision = await probe.stored_revision(database)
        await probe.require_sound(database)
        yield Finding("ok", "Database", f"Reached {database.name}")
        if remark := database.address.tls.remark:
            yield Finding("note", "TLS", remark)
        yield _format(revision, database.sqlite)
        await probe.require_writable(database, revision)
        yield Finding("ok", "Writing", "The database takes writes.")
    except Trouble as trouble:
        yield Finding.of("Database", trouble)
    finally:
        await database.close()


def _not_created(path: Path) -> Finding:
    if not path.parent.is_dir():
        return Finding(
            "MEND", "Database", f"There is no folder {path.parent}. Create it, or mend DATABASE_URL."
        )
    if not os.access(path.parent, os.W_OK | os.X_OK):
        return Finding(
            "MEND", "Database", f"This user can't write to {path.parent}. Let it, or mend DATABASE_URL."
        )
    return Finding("note", "Database", f"There is none at {path}. The first start will create an empty one.")


def _format(revision: str | None, sqlite: bool) -> Finding:
    latest = latest_revision()
    if revision == latest:
        return Finding("ok", "Format", f"{revision}, so no migration is due.")
    if revision is None:
        return Finding("note", "Format", f"It is empty. The first start will set it up in format {latest}.")
    backup = "after a backup" if sqlite else "so run pg_dump first"
    return Finding("note", "Format", f"{revision}. The next start will migrate it to {latest}, {backup}.")
