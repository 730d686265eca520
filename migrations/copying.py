"""Moving a campaign to another database, whatever format it is in."""

from migrations.probe import missing_file
from migrations.upgrade import upgrade
from models.storage.backup import copy_rows
from models.storage.database import Database
from models.storage.errors import Trouble


async def copy_database(source: Database, target: Database) -> int:
    """Bring both to the present format, then copy. Returns the number of rows."""
    try:
        if path := missing_file(source):
            raise Trouble(f"There is no database at {path}.")
        await upgrade(source)
        await upgrade(target)
        return await copy_rows(source, target)
    finally:
        await source.close()
        await target.close()
