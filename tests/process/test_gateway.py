"""Outages of the gateway, once the bot has been connected."""

import asyncio

import pytest

from cogs.gateway import Backoff
from tests.process.table import LiveTable

DAY = 24 * 60 * 60


@pytest.fixture
async def connected(tmp_path):
    async with LiveTable(tmp_path) as table:
        await table.do(table.ann, "roll")
        yield table


@pytest.mark.parametrize(
    ("outage", "logins"), [(["503", 1001], 1), (["garbage", 1000], 1), (["lost session"], 2)]
)
async def test_an_outage_is_waited_out(connected, outage, logins):
    await connected.discord.drop_gateway(*outage)
    await asyncio.wait_for(connected.discord.ready.wait(), 30)
    assert "Fair (0)" in (await connected.do(connected.ann, "roll")).text
    assert connected.discord.logins == logins


async def test_a_gateway_that_keeps_hanging_up_is_not_hammered(connected):
    await connected.discord.drop_gateway(*[1001] * 50)
    await asyncio.sleep(2)
    assert len(connected.discord.outage) >= 47


@pytest.mark.parametrize("code", [4004, 4010, 4011, 4012, 4013, 4014])
async def test_a_refusal_that_a_person_must_mend_ends_the_process(connected, code):
    await connected.discord.drop_gateway("503", code)
    assert await asyncio.wait_for(connected.process.wait(), 30) == 78


@pytest.mark.parametrize("outage", [["silence"], ["503"] * 50])
async def test_sigterm_ends_the_process_during_an_outage(connected, outage):
    await connected.discord.drop_gateway(*outage)
    await asyncio.sleep(1)
    connected.process.terminate()
    assert await asyncio.wait_for(connected.process.wait(), 10) == 0


@pytest.mark.parametrize("shards", [1, 16])
@pytest.mark.parametrize("lasting", [0, 61])
def test_a_day_of_lost_sessions_stays_far_from_the_limit_on_logins(shards, lasting):
    backoff, now, logins = Backoff(shards), 0, 0
    while now < DAY:
        backoff.failed(lasting)
        now += backoff.pause(now, to_log_in=True)
        backoff.logged_in(now)
        now, logins = now + lasting, logins + 1
    assert 250 < logins * shards < 400
