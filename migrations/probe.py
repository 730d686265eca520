"""Looking at a database without creating, migrating or changing it."""

from pathlib import Path

from migrations.revisions import latest_revision, readable_revision, rewrite_revision
from models.storage.database import BUSY_SECONDS, Database
from models.storage.errors import DAMAGED, Trouble

_PROBING = -2  # an advisory lock that is neither a server's nor a migration's


def missing_file(database: Database) -> Path | None:
    """The SQLite file that a connection would create."""
    return database.path if database.sqlite and not database.path.exists() else None


async def stored_revision(database: Database) -> str | None:
    """None for an empty database. One from a later release is refused."""
    async with database.reading() as connection:
        return await connection.run_sync(readable_revision)


async def require_present_format(database: Database) -> None:
    if path := missing_file(database):
        raise Trouble(f"There is no database at {path}. Check DATABASE_URL and the current folder.")
    if await stored_revision(database) != latest_revision():
        raise Trouble(f"{database.name} is not in this release's format yet. Start the bot once first.")


async def require_sound(database: Database) -> None:
    """Read every page of a SQLite file. PostgreSQL has no such test."""
    if database.sqlite:
        async with database.reading() as connection:
            if (await connection.exec_driver_sql("PRAGMA quick_check(1)")).scalar() != "ok":
                raise Trouble(DAMAGED)


async def require_writable(database: Database, revision: str | None) -> None:
    """Make the kinds of write that the next start will, and roll them back."""
    async with database.reading() as connection:
        await database.lock(connection, _PROBING)
        if not database.sqlite:
            await connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{BUSY_SECONDS}s'")
        if revision:
            await rewrite_revision(connection)
        if revision != latest_revision():
            await connection.exec_driver_sql("CREATE TABLE fudgebot_probe (id INTEGER)")
        await connection.rollback()
