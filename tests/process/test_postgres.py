import asyncio

from tests.characters import BLAZE
from tests.process.quick_table import QuickTable
from tests.process.table import fudgebot


async def test_two_processes_start_together_and_all_their_changes_count(tmp_path, postgres_url):
    first, second = both = [
        QuickTable(tmp_path, postgres_url, SHARD_COUNT="2", SHARD_IDS=shard) for shard in "01"
    ]
    try:
        await asyncio.gather(*(table.__aenter__() for table in both))
        assert not second.discord.commands  # only shard 0 syncs
        second.discord.commands, second.channel = first.discord.commands, first.channel
        await first.register(first.ann, BLAZE)
        await asyncio.gather(*(table.do(table.gm, "award", what="ep", amount=1) for table in both * 100))
        for table in both:
            assert (await table.character("Blaze"))["pools"]["ep"] == 200
            assert "Traceback" not in table.log.read_text()
    finally:
        await asyncio.gather(*(table.__aexit__() for table in both))


async def test_a_sqlite_campaign_moves_to_postgres(live, tmp_path, postgres_url):
    await live.do(live.gm, "damage", who="Blaze", amount="hurt")
    assert "Copied" in await fudgebot("copy-database", live.database, postgres_url)
    assert "already holds a campaign" in await fudgebot("copy-database", live.database, postgres_url)
    async with QuickTable(tmp_path, postgres_url) as moved:
        moved.channel = live.channel
        assert await moved.character("Blaze") == await live.character("Blaze")
        await moved.do(moved.gm, "undo")
        assert await moved.marks("Blaze") == {}
