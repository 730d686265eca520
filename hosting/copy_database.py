"""`fudgebot copy-database`."""

import asyncio

from migrations.copying import copy_database
from models.database import Database


def copy(source_address: str, target_address: str) -> None:
    source, target = (
        Database(address if "://" in address else f"sqlite:///{address}")
        for address in (source_address, target_address)
    )
    print(f"Copied {asyncio.run(copy_database(source, target)):,} rows to {target.name}")
