"""Floods, locks, kills and full disks, against a real process."""

import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest

from client.responder import DEFER_AFTER  # as released: no fixture has run yet
from tests.characters import RIME
from tests.process.things import Channel
from tests.waiting import eventually


def award(table):
    return table.do(table.gm, "award", what="ep", amount=1)


async def ep(table):
    return (await table.character("Blaze"))["pools"]["ep"]


async def test_three_hundred_changes_at_once_all_count(live):
    await asyncio.gather(*(award(live) for _ in range(300)))
    assert await ep(live) == 300


async def test_a_double_press_applies_once(live):
    await live.do(live.gm, "npc add", name="Rime", stats=RIME)
    await award(live)
    card = await award(live)
    await asyncio.gather(*(live.discord.click(live.gm, card, "Undo") for _ in range(2)))
    assert await ep(live) == 1
    await live.do(live.gm, "fight start")
    board = await live.do(live.ann, "board")
    await live.finished()
    presses = await asyncio.gather(*(live.discord.click(live.gm, board, "Next") for _ in range(2)))
    assert sorted(press.private for press in presses) == [False, True]
    assert "Round 1 · the foes' turn" in (await live.do(live.ann, "board")).text


async def test_a_repeated_interaction_applies_once_even_across_a_restart(live, monkeypatch):
    sent, dispatch = [], live.discord.gateway.dispatch

    async def recording(*event):
        sent.append(event)
        await dispatch(*event)

    with monkeypatch.context() as patch:
        patch.setattr(live.discord.gateway, "dispatch", recording)
        await award(live)
    await dispatch(*sent[0])
    await live.restart()
    await dispatch(*sent[0])
    await award(live)
    assert await ep(live) == 2


async def test_a_kill_in_mid_burst_loses_nothing_that_was_answered(live):
    awards = [asyncio.create_task(award(live)) for _ in range(400)]
    await awards[20]
    await live.kill()
    await asyncio.sleep(0.2)
    answered = sum(1 for task in awards if task.done())
    for task in awards:
        task.cancel()
    await live.start()
    assert 0 < answered <= await ep(live) < 400


async def test_a_locked_database_is_answered_in_time_and_sigterm_waits_for_it(live):
    await live.restart({"client.responder.DEFER_AFTER": DEFER_AFTER})
    await live.do(live.ann, "roll")
    await live.finished()
    with closing(sqlite3.connect(live.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        waiting = asyncio.create_task(live.do(live.gm, "damage", who="Blaze", amount="hurt"))
        status = await live.do(live.ann, "status")
        await eventually(lambda: "unhurt" in status.text)  # a reader waits for nobody
        await eventually(lambda: live.discord.thinking(live.gm))
        live.process.terminate()
        await eventually(lambda: "Stopping" in live.log.read_text())
        assert "restarting" in (await live.do(live.ann, "roll")).text
    reply = await waiting
    assert await live.process.wait() == 0
    assert reply.deferred
    assert not reply.private
    assert not live.database.with_name("game.db-wal").exists()  # closed cleanly
    await live.start()
    assert await live.marks("Blaze") == {"hurt": 1}


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's file size with prlimit")
async def test_a_full_disk_is_named_and_changes_nothing(live):
    import resource

    unlimited = resource.RLIM_INFINITY
    resource.prlimit(
        live.process.pid,
        resource.RLIMIT_FSIZE,
        (live.database.with_name("game.db-wal").stat().st_size, unlimited),
    )
    refusal = await live.register(live.bo, "Ivy\nDodge: Good")
    assert all(text in refusal.text for text in ("Nothing was saved", "disk is full", "Dodge: Good"))
    resource.prlimit(live.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    assert "Ivy joins" in (await live.register(live.bo, "Ivy\nDodge: Good")).text
    assert "disk is full" in live.log.read_text()


async def test_where_only_a_member_has_installed_it_there_is_no_table(live, monkeypatch):
    dispatch = live.discord.gateway.dispatch

    async def as_user_install(name, event):
        await dispatch(name, event | {"authorizing_integration_owners": {"1": live.bo.id}})

    monkeypatch.setattr(live.discord.gateway, "dispatch", as_user_install)
    for command, options in [("roll", {"what": "Good"}), ("odds", {}), ("power table", {})]:
        assert not (await live.do(live.ann, command, **options)).private
    assert "not a level or dice" in (await live.do(live.ann, "roll", what="Dodge")).text


async def test_an_uncached_thread_shares_its_channels_table(live):
    await live.do(live.gm, "damage", who="Blaze", amount="hurt", at=Channel("aside", live.channel))
    assert await live.marks("Blaze") == {"hurt": 1}
    assert "Invite the bot with https://discord.com/oauth2/authorize" in live.log.read_text()
