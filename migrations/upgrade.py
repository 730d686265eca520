"""Bringing a database to the format of this code."""

import asyncio
import logging
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import Connection

from migrations.revisions import SCRIPTS, latest_revision, readable_revision, rewrite_revision
from models.storage.backup import back_up
from models.storage.database import Database
from models.storage.errors import DAMAGED, Trouble

log = logging.getLogger(__name__)
_MIGRATING = -1  # an advisory lock that no server's id can be


async def upgrade(database: Database, scripts: Path = SCRIPTS) -> None:
    """Migrate in one transaction, after a backup. Processes that start together take turns."""
    latest = latest_revision(scripts)
    async with database.reading() as connection:
        if database.sqlite:
            # With foreign keys on, a batch alter would silently delete the rows that refer to its table.
            await connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            await connection.commit()
        await database.lock(connection, _MIGRATING)
        current = await connection.run_sync(readable_revision, scripts)
        if current != latest:
            if current and database.sqlite:
                await _back_up(database, current)
            await connection.run_sync(_migrate, scripts)
            log.info("Migrated the database to revision %s", latest)
        await rewrite_revision(connection)  # before a player finds out that it is read-only
        await connection.commit()
    await database.close()  # later connections have their foreign keys on


def _migrate(connection: Connection, scripts: Path) -> None:
    # Imported here, as Alembic costs 10 MB that most starts have no use for.
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, "head")
    if connection.dialect.name == "sqlite" and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise Trouble(DAMAGED)


async def _back_up(database: Database, revision: str) -> None:
    target = database.path.with_name(
        f"{database.path.name}.{revision}-{datetime.now(UTC):%Y%m%dT%H%M%S%f}.bak"
    )
    await asyncio.to_thread(back_up, database.path, target)
    log.info("Backed up the database to %s before migrating", target)
