"""How the bot ends, and what that tells a service manager."""

import asyncio
import signal
import sqlite3
from contextlib import closing

from hosting.exits import NEEDS_A_PERSON, TRY_LATER
from tests.characters import BLAZE
from tests.ports import closed_port
from tests.process.table import LAUNCH, LiveTable


async def ending(folder, url):
    table = LiveTable(folder, url)
    await table.discord.start()
    await table.spawn()
    status = await asyncio.wait_for(table.process.wait(), 60)
    await table.discord.stop()
    said = table.log.read_text()
    assert "Traceback" not in said
    assert "hunter2" not in said
    assert not table.discord.ready.is_set()  # so it used none of the day's logins
    return status, said


async def test_an_unreachable_database_is_tried_again(tmp_path):
    with closed_port() as port:
        status, said = await ending(tmp_path, f"postgresql://ann:hunter2@127.0.0.1:{port}/game")
    assert status == TRY_LATER
    assert "can't be reached" in said


async def test_an_unknown_option_needs_a_person(tmp_path):
    with closed_port() as port:
        status, said = await ending(tmp_path, f"postgresql://ann:hunter2@127.0.0.1:{port}/game?schema=public")
    assert status == NEEDS_A_PERSON
    assert "schema" in said


async def test_a_missing_folder_needs_a_person(tmp_path):
    status, _ = await ending(tmp_path, f"sqlite:///{tmp_path}/nowhere/game.db")
    assert status == NEEDS_A_PERSON


async def test_ctrl_c_without_signal_handlers_answers_what_is_under_way(tmp_path):
    async with LiveTable(tmp_path, script=LAUNCH.with_name("launch_like_windows.py")) as live:
        await live.register(live.ann, BLAZE)
        with closing(sqlite3.connect(live.database, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            waiting = asyncio.create_task(live.do(live.gm, "damage", who="Blaze", amount="hurt"))
            await asyncio.sleep(0.5)
            for _ in range(2):  # an impatient host presses twice
                live.process.send_signal(signal.SIGINT)
                await asyncio.sleep(0.2)
        assert "Hurt" in (await waiting).text
        assert await asyncio.wait_for(live.process.wait(), 30) == 0
        assert "Traceback" not in live.log.read_text()
        assert not live.database.with_name("game.db-wal").exists()  # closed cleanly
