"""Working on copies of a released database, which is itself never opened."""

import shutil

from sqlalchemy import MetaData, make_url, select

from migrations.copying import copy_database
from models.storage.database import Database


async def migrated_copy(released, folder):
    source, target = shutil.copy(released, folder), folder / "migrated.db"
    await copy_database(Database(f"sqlite:///{source}"), Database(f"sqlite:///{target}"))
    return target


async def copy_into(database_url, migrated):
    if database_url.startswith("sqlite"):
        shutil.copy(migrated, make_url(database_url).database)
    else:
        await copy_database(Database(f"sqlite:///{migrated}"), Database(database_url))


async def everything_stored(database_url):
    database, metadata = Database(database_url), MetaData()
    async with database.reading() as connection:
        await connection.run_sync(metadata.reflect)
        rows = [row for table in metadata.tables.values() for row in await connection.execute(select(table))]
    await database.close()
    return [str(tuple(row)) for row in rows]  # a Row's own text cuts long values short
