"""Bringing a database to the format of this code."""

import asyncio
import logging
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import Connection, inspect

from models.backup import back_up, copy_rows
from models.database import Database
from models.trouble import DAMAGED, Trouble

log = logging.getLogger(__name__)
SCRIPTS = Path(__file__).parent
_MIGRATING = -1  # an advisory lock that no server's id can be


async def upgrade(database: Database, scripts: Path = SCRIPTS) -> None:
    """Migrate in one transaction, after a backup. Processes that start together take turns."""
    known = _revisions(scripts)
    async with database.reading() as connection:
        if database.sqlite:
            # With foreign keys on, a batch alter would silently delete the rows that refer to its table.
            await connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            await connection.commit()
        await database.lock(connection, _MIGRATING)
        current = await connection.run_sync(readable_revision, scripts)
        if current != known[0]:
            if current and database.sqlite:
                await _back_up(database, current)
            await connection.run_sync(_migrate, scripts)
            log.info("Migrated the database to revision %s", known[0])
        # A write proves that the database takes them, before a player finds out that it doesn't.
        await connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
        await connection.commit()
    await database.close()  # later connections have their foreign keys on


async def copy_database(source: Database, target: Database) -> int:
    """Bring both to the present format, then copy. Returns the number of rows."""
    try:
        if source.sqlite and not source.path.is_file():
            raise Trouble(f"There is no database at {source.path}.")
        await upgrade(source)
        await upgrade(target)
        return await copy_rows(source, target)
    finally:
        await source.close()
        await target.close()


def latest_revision() -> str:
    return _revisions(SCRIPTS)[0]


def readable_revision(connection: Connection, scripts: Path = SCRIPTS) -> str | None:
    """None for an empty database. One from a later release is refused."""
    current = _revision(connection)
    if current is not None and current not in _revisions(scripts):
        raise Trouble("The database was written by a newer fudgebot. Upgrade the bot, or restore a backup.")
    return current


def _revisions(scripts: Path) -> list[str]:
    """Newest first. A migration's file name begins with its revision, and revisions count up."""
    return sorted((path.name.partition("_")[0] for path in scripts.glob("versions/*_*.py")), reverse=True)


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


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
