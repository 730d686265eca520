"""The formats that this code knows, and the one that a database is in."""

from pathlib import Path

from sqlalchemy import Connection, inspect
from sqlalchemy.ext.asyncio import AsyncConnection

from models.storage.errors import Trouble

SCRIPTS = Path(__file__).parent


def latest_revision(scripts: Path = SCRIPTS) -> str:
    return max(_revisions(scripts))


def readable_revision(connection: Connection, scripts: Path = SCRIPTS) -> str | None:
    """None for an empty database. One from a later release is refused."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    stored: str | None = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if stored is not None and stored not in _revisions(scripts):
        raise Trouble("The database was written by a newer fudgebot. Upgrade the bot, or restore a backup.")
    return stored


async def rewrite_revision(connection: AsyncConnection) -> None:
    """A write that changes nothing, to prove that the database takes them."""
    await connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")


def _revisions(scripts: Path) -> set[str]:
    """A migration's file name begins with its revision, and revisions count up."""
    return {path.name.partition("_")[0] for path in scripts.glob("versions/*_*.py")}
