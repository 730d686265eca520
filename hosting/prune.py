"""`fudgebot prune`: the servers that removed the bot, and with `--yes` the end of their data."""

import asyncio
import time
from datetime import UTC, datetime

from hosting.environment import host_database
from migrations.probe import require_present_format
from models.storage import pruning
from models.storage.database import Database
from models.storage.pruning import GoneServer
from models.storage.removals import GRACE_DAYS
from rules.text.sentences import counted


def prune(delete: bool) -> None:
    asyncio.run(_prune(host_database(), delete))


async def _prune(database: Database, delete: bool) -> None:
    try:
        await require_present_format(database)
        servers = await pruning.gone_servers(database, int(time.time()))
        if not servers:
            print(f"No server in {database.name} has been gone for {GRACE_DAYS} days.")
            return
        print(f"Gone for {GRACE_DAYS} days or more, in {database.name}:")
        for server in servers:
            print(f"  {_line(server)}")
        if delete:
            await _delete(database, servers)
        else:
            print("Nothing was deleted. To delete all this for good, run: fudgebot prune --yes")
    finally:
        await database.close()


async def _delete(database: Database, servers: list[GoneServer]) -> None:
    for server in servers:
        if await pruning.prune(database, server):
            print(f"Deleted {server.id}", flush=True)
        else:
            print(f"Stopped at {server.id}, which is no longer gone. It may have lost its older history.")
    await database.scrub()


def _line(server: GoneServer) -> str:
    return (
        f"{server.id}  since {datetime.fromtimestamp(server.since, UTC):%Y-%m-%d}  "
        f"{counted(server.characters, 'character')}, {counted(server.sheets, 'sheet version')}, "
        f"{counted(server.events, 'event')}"
    )
