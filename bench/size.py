"""What a large server costs in memory, and its history at a quiet table."""

import asyncio
from statistics import median

from bench.campaign import filling
from bench.places import megabytes, new_table
from tests.characters import BLAZE
from tests.process.table import LiveTable
from tests.process.things import Channel, Member, snowflake

CHANNELS, HEROES_EACH = 200, 10
DOUBLINGS = 12  # of 50 events


async def measure(postgres: str | None) -> None:
    await _many_channels(postgres)
    await _quiet_table(postgres)


async def _many_channels(postgres: str | None) -> None:
    async with new_table(postgres) as table:
        server = snowflake()
        channels = {Member("player").id: Channel("room", guild=server) for _ in range(CHANNELS)}
        async with filling(table) as filler:
            for room, (member_id, channel) in enumerate(channels.items()):
                for seat in range(HEROES_EACH):
                    await filler.hero(f"Hero {room}x{seat}", channel, Member("player", id=member_id))
        async with table:
            await table.register(table.ann, BLAZE)
            await table.do(table.ann, "roll", what="Dodge")
            before = megabytes(table, peak=False)
            for room, (member_id, channel) in enumerate(channels.items()):
                for member in (Member("player", id=member_id), table.gm):
                    rolled = await table.do(member, "roll", at=channel, what="Dodge", who=f"Hero {room}x0")
                    assert not rolled.private, rolled.text
            added = megabytes(table, peak=False) - before
    print(f"{CHANNELS * HEROES_EACH:,} characters in {CHANNELS} channels add {added:.0f} MB (at most 30)")


async def _quiet_table(postgres: str | None) -> None:
    async with new_table(postgres) as table, table:
        await table.register(table.ann, BLAZE)
        times = [await _log_and_undo(table, lambda: asyncio.sleep(0))]
        busy = Channel("busy")

        async def others_play() -> None:
            async with filling(table) as filler:
                await filler.hero("Busy", busy)
                for _ in range(49):
                    await filler.tag(table.gm, busy, "Busy")
                await filler.double_history(busy, DOUBLINGS)

        times.append(await _log_and_undo(table, others_play))
    for command, alone, crowded in zip(("/table log", "/undo"), *times, strict=True):
        print(
            f"{command} at a quiet table: {alone * 1000:.1f} ms, and {crowded * 1000:.1f} ms "
            f"after {50 << DOUBLINGS:,} changes at another"
        )


async def _log_and_undo(table: LiveTable, meanwhile) -> tuple[float, float]:
    """Median times, for changes that were made before `meanwhile`."""
    for _ in range(15):
        await table.do(table.gm, "award", what="ep", amount=1)
    await meanwhile()
    logs = [await table.do(table.gm, "table log") for _ in range(15)]
    undos = [await table.do(table.gm, "undo") for _ in range(15)]
    assert all("Undone" in undo.text for undo in undos)
    return median(log.seconds for log in logs), median(undo.seconds for undo in undos)
