"""`fudgebot copy-database`."""

import asyncio

from migrations.copying import copy_database
from models.storage.database import Database


def copy(source_address: str, target_address: str) -> None:
    source, target = _database_at(source_address), _database_at(target_address)
    print(f"Copied {asyncio.run(copy_database(source, target)):,} rows to {target.name}")


def _database_at(url_or_path: str) -> Database:
    return Database(url_or_path if "://" in url_or_path else f"sqlite:///{url_or_path}")
