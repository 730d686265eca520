"""How long a roll in another server waits while one member does their worst."""

import asyncio
import time
from statistics import median

from bench.loads import LOADS, Hog
from bench.places import new_table
from tests.characters import BLAZE
from tests.process.table import LiveTable

LIMIT = 100  # times a roll's usual time
_PAUSE_SECONDS = 0.01


async def _roll(table: LiveTable) -> float:
    reply = await table.do(table.ann, "roll", what="Dodge")
    assert reply.seconds
    assert "Dodge" in reply.text
    await asyncio.sleep(_PAUSE_SECONDS)
    return reply.seconds


async def measure(postgres: str | None, only: str) -> None:
    for name, prepare in LOADS.items():
        if only not in name:
            continue
        async with new_table(postgres) as table, table:
            table.discord.patience = 120
            await table.register(table.ann, BLAZE)
            work = await prepare(Hog(table))
            usual = median([await _roll(table) for _ in range(50)])
            began, working, waits = time.perf_counter(), asyncio.ensure_future(work()), []
            while not working.done():
                waits.append(await _roll(table))
            await working
            print(
                f"{max(waits) * 1000:5.0f} ms, {max(waits) / usual:3.0f} x the usual {usual * 1000:.1f} ms "
                f"(at most {LIMIT}), over {time.perf_counter() - began:4.1f} s: {name}",
                flush=True,
            )
