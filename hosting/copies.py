"""`fudgebot backup` and `fudgebot copy-database`."""

import asyncio
from pathlib import Path

from migrations.upgrade import copy_database
from models.backup import back_up
from models.database import Database
from rules.errors import Refusal
from settings import load_settings


def backup(file: Path) -> None:
    database = Database(load_settings(Path(".env")).database_url.get_secret_value())
    if not database.sqlite:
        raise Refusal("fudgebot backup copies SQLite. For PostgreSQL, use pg_dump.")
    back_up(database.path, file)
    print(f"Copied {database.path} to {file}")


def copy(source_address: str, target_address: str) -> None:
    source, target = (
        Database(address if "://" in address else f"sqlite:///{address}")
        for address in (source_address, target_address)
    )
    print(f"Copied {asyncio.run(copy_database(source, target)):,} rows to {target.name}")
