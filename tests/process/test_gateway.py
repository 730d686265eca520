"""Outages of the gateway, once the bot has been connected."""

import time

import pytest

from client.gateway import Backoff
from tests.process.quick_table import QuickTable
from tests.waiting import eventually

DAY = 24 * 60 * 60


async def at_once(*_, **__):
    pass


@pytest.fixture
async def connected(tmp_path):
    async with QuickTable(tmp_path) as table:
        await table.do(table.ann, "roll")
        yield table


@pytest.fixture
async def impatient(tmp_path):
    """As `connected`, but it hardly pauses between tries, and not at all before a login."""
    patches = {"client.gateway._LONGEST_PAUSE": 0.01, "discord.Client.before_identify_hook": at_once}
    async with QuickTable(tmp_path, patches=patches) as table:
        await table.do(table.ann, "roll")
        yield table


@pytest.mark.parametrize(
    ("outage", "logins"), [(["503", 1001], 1), (["garbage", 1000], 1), (["lost session"], 2)]
)
async def test_an_outage_is_waited_out(impatient, outage, logins):
    await impatient.discord.gateway.drop(*outage)
    await eventually(impatient.discord.gateway.ready.is_set)
    assert "Fair (0)" in (await impatient.do(impatient.ann, "roll")).text
    assert impatient.discord.gateway.logins == logins


async def test_a_gateway_that_keeps_hanging_up_is_not_hammered(connected):
    began = time.monotonic()
    await connected.discord.gateway.drop(*[1001] * 50)
    await eventually(lambda: len(connected.discord.gateway.outage) <= 47)
    assert time.monotonic() - began > 2  # for three tries


@pytest.mark.parametrize("code", [4004, 4010, 4011, 4012, 4013, 4014])
async def test_a_refusal_that_a_person_must_mend_ends_the_process(impatient, code):
    await impatient.discord.gateway.drop("503", code)
    assert await impatient.process.wait() == 78


@pytest.mark.parametrize("outage", [["silence"], ["503"] * 50])
async def test_sigterm_ends_the_process_during_an_outage(connected, outage):
    await connected.discord.gateway.drop(*outage)
    await eventually(lambda: len(connected.discord.gateway.outage) < len(outage))
    if "503" in outage:
        await eventually(lambda: "tries again in 1 s" in connected.log.read_text())
    connected.process.terminate()
    assert await connected.process.wait() == 0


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
