"""Filling a database with characters and events, straight through the services."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from sqlalchemy import insert, literal, select

from bot import SUPPLEMENTS, fair_die
from models.events import COLUMNS
from models.schema import EventRow
from services.characters import sheets
from services.core.caller import Caller, Where
from services.fights import tag_command
from services.game import Game
from services.rolls import roll
from services.rolls.order import RollOrder
from tests.characters import BLAZE, IVY
from tests.process.table import LiveTable
from tests.process.things import MANAGER, Channel, Member, snowflake


class Filler:
    def __init__(self, game: Game) -> None:
        self.game = game

    async def do(self, member: Member, channel: Channel, service: Any, *args: Any) -> Any:
        where = Where(int(channel.id), manages=member.permissions == MANAGER)
        caller = Caller(int(snowflake()), int(time.time()), int(member.id), int(channel.guild or 0), where)
        return await self.game.change(caller, service, *args)

    async def hero(self, name: str, channel: Channel, owner: Member | None = None) -> Any:
        return await self.do(owner or Member(name), channel, sheets.register, BLAZE.replace("Blaze", name, 1))

    async def tag(self, gm: Member, channel: Channel, who: str) -> None:
        """A change: the tag goes on, or comes off again."""
        await self.do(gm, channel, tag_command.tag, who, "Prone", -1, None, None)

    async def double_history(self, channel: Channel, times: int) -> None:
        """Copy a table's events, which is far quicker than playing them."""
        for doubling in range(times):
            shift = literal(1 << (40 + doubling))
            copied = {name: getattr(EventRow, name) for name in COLUMNS}
            copied |= {"id": EventRow.id - shift, "card_id": EventRow.card_id - shift}
            events = select(*copied.values()).where(EventRow.table_id == int(channel.id))
            async with self.game.database.writing(0) as connection:
                await connection.execute(insert(EventRow).from_select(list(copied), events))
                # Autovacuum would have done so long before real play had doubled the table. Until it
                # does, PostgreSQL keeps the plans that it made for a few rows, which read every event.
                if connection.dialect.name == "postgresql":
                    await connection.exec_driver_sql("ANALYZE events")


@asynccontextmanager
async def filling(table: LiveTable) -> AsyncIterator[Filler]:
    game = Game(table.url, fair_die, [supplement.hooks for supplement in SUPPLEMENTS])
    await game.open()
    try:
        yield Filler(game)
    finally:
        await game.close()


async def fill(table: LiveTable, characters: int, events: int) -> None:
    """Everyone joins the one table, and a fifth of the events are changes."""
    async with filling(table) as filler:
        await filler.hero("Blaze", table.channel, table.ann)
        await filler.do(table.bo, table.channel, sheets.register, IVY)
        for number in range(characters - 2):
            await filler.hero(f"Hero {number}", table.channel)
        for number in range(events - characters):
            if number % 5:
                await filler.do(table.ann, table.channel, roll.roll, RollOrder("Dodge"))
            else:
                await filler.tag(table.gm, table.channel, f"Hero {number // 5 % (characters - 2)}")
