"""Servers that add and remove the bot, as the gateway tells of them."""

import asyncio

from bot import fair_die
from models.storage import removals
from services.game import Game
from tests.hosting.servers import days_ago, fill, recorded
from tests.process.loopback.gateway import Gateway
from tests.process.quick_table import QuickTable
from tests.process.things import Channel
from tests.waiting import PATIENCE

STAYS, OUTAGE, LEFT, BOTLESS, BACK = 100, 200, 300, 400, 500


class WithGuilds(Gateway):
    def __init__(self, guilds):
        super().__init__(faults=[])
        self.guilds = guilds

    async def dispatch(self, event, data):
        if event != "READY":
            await super().dispatch(event, data)
            return
        self.greeting = data
        stubs = [{"id": str(guild), "unavailable": True} for guild in self.guilds]
        await super().dispatch(event, data | {"guilds": stubs})
        for guild in self.guilds - {OUTAGE}:
            await self.tell("GUILD_CREATE", guild, unavailable=False)

    async def tell(self, event, guild, **more):
        await self.dispatch(event, {"id": str(guild), "name": "server", **more})


async def test_removals_follow_the_gateway(tmp_path):
    live = QuickTable(tmp_path)
    live.discord.gateway = gateway = WithGuilds({STAYS, OUTAGE, BACK})
    game = Game(f"sqlite:///{live.database}", fair_die)

    async def settles_on(*servers):
        async with asyncio.timeout(PATIENCE):
            while (await recorded(game.database)).keys() != set(servers):  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    await game.open()
    for server_id in (STAYS, OUTAGE, LEFT, BACK):
        await fill(game, server_id, days=50)
    await fill(game, BOTLESS, days=3)
    await removals.record(game.database, BACK, days_ago(40))
    async with live:
        await settles_on(LEFT)

        await gateway.tell("GUILD_DELETE", STAYS, unavailable=True)
        await gateway.tell("GUILD_DELETE", BACK)
        await settles_on(LEFT, BACK)
        await gateway.tell("GUILD_CREATE", BACK)
        await settles_on(LEFT)

        await live.do(live.ann, "status", at=Channel("table", guild=str(LEFT)))  # it stores no event
        await settles_on()

        gateway.guilds = {STAYS, OUTAGE, LEFT}  # a new session, after BACK left unseen
        await gateway.dispatch("READY", gateway.greeting)
        await settles_on(BACK)
    await game.close()
    assert "Traceback" not in live.log.read_text()
