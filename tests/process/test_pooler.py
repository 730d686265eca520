"""The bot behind a real PgBouncer, whose pool is smaller than the bot's."""

import asyncio
import shutil

import pytest

from tests.characters import BLAZE
from tests.pooler import PASSWORD, pooler
from tests.process.quick_table import QuickTable
from tests.process.table import PROJECT, fudgebot
from tests.process.things import Channel, snowflake


@pytest.mark.parametrize("query", ["", "pgbouncer=true"])
async def test_it_migrates_plays_in_many_servers_at_once_and_restarts(tmp_path, postgres_url, query):
    channels = [Channel("table", guild=snowflake()) for _ in range(8)]
    async with pooler(postgres_url) as door, QuickTable(tmp_path, door.url(query)) as live:

        async def play():
            awards = (live.do(live.gm, "award", what="ep", amount=1, at=at) for at in channels * 5)
            rolls = (live.do(live.ann, "roll", what="Dodge", at=at) for at in channels * 5)
            await asyncio.gather(*awards, *rolls)

        await asyncio.gather(*(live.register(live.ann, BLAZE, at) for at in channels))
        await play()
        await live.restart()
        await play()
        assert [(await live.character("Blaze", at))["pools"]["ep"] for at in channels] == [10] * 8
    log = live.log.read_text()
    assert "Migrated" in log
    assert "behind a pooler" in log
    assert not any(word in log for word in ("ERROR", "Traceback", PASSWORD))


async def test_a_campaign_is_copied_in_and_out_through_it(tmp_path, postgres_url):
    source = shutil.copy(PROJECT / "tests/formats/format-1.sqlite", tmp_path)
    async with pooler(postgres_url) as door:
        copied_in = await fudgebot("copy-database", source, door.url())
        copied_out = await fudgebot("copy-database", door.url(), tmp_path / "back.db")
    assert copied_in.startswith("Copied")
    assert copied_in.split()[:2] == copied_out.split()[:2]
