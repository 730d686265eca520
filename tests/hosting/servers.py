"""Servers with something in every table, as of some days ago."""

import time
from itertools import count

from sqlalchemy import func, insert, select

from models.schema import EchoRow, QuestionRow, RemovalRow, SheetRow, metadata
from services.characters import awards, sheets
from services.core.caller import Caller, Where
from tests.characters import BLAZE

ANN, GM = 11, 12
_ids = count(1_000)


def days_ago(days):
    return int(time.time()) - days * 24 * 60 * 60


def caller(server_id, member_id=GM, days=0):
    return Caller(next(_ids), days_ago(days), member_id, server_id, Where(server_id, manages=member_id == GM))


async def award(game, server_id, days=0):
    await game.change(caller(server_id, days=days), awards.award, "ep", 1, None)


async def fill(game, server_id, days, awards=3):
    first = caller(server_id, ANN, days)
    await game.change(first, sheets.register, BLAZE)
    for _ in range(awards):
        await award(game, server_id, days)
    here, event_id = {"server_id": server_id}, first.interaction_id
    rows = {
        EchoRow: {"table_id": server_id + 1, "event_id": event_id},
        QuestionRow: here
        | {"id": event_id, "member_id": ANN, "at": days_ago(days), "typed": "", "about": ""},
        SheetRow: here | {"id": f"earlier-{server_id}", "character_id": "x", "sheet": "{}"},
    }
    async with game.database.writing(server_id) as connection:
        for table, values in rows.items():
            await connection.execute(insert(table).values(values))


async def row_counts(database):
    async with database.reading() as connection:
        return {
            table.name: await connection.scalar(select(func.count()).select_from(table))
            for table in metadata.sorted_tables
        }


async def recorded(database):
    async with database.reading() as connection:
        return {row.server_id: row.at for row in await connection.execute(select(RemovalRow))}
