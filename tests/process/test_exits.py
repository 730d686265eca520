"""How the bot ends, and what that tells a service manager."""

import asyncio
import signal
import sqlite3
from contextlib import closing

from client.out_of_memory import TRY_LATER
from hosting.exits import NEEDS_A_PERSON
from tests.characters import BLAZE
from tests.ports import closed_port
from tests.process.quick_table import QuickTable
from tests.process.table import LiveTable
from tests.waiting import eventually


async def ending(folder, url):
    table = QuickTable(folder, url)
    await table.discord.start()
    await table.spawn()
    status = await table.process.wait()
    await table.discord.stop()
    said = table.log.read_text()
    assert "Traceback" not in said
    assert "hunter2" not in said
    assert not table.discord.gateway.ready.is_set()  # so it used none of the day's logins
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


async def test_a_new_interpreter_starts_plays_and_stops_with_nothing_patched(tmp_path):
    async with LiveTable(tmp_path) as live:
        card = await live.do(live.ann, "roll")
        live.process.terminate()
        await eventually(lambda: live.process.returncode is not None)
    assert live.process.returncode == 0
    assert "Fair (0)" in card.text
    assert "Traceback" not in live.log.read_text()


def not_implemented(*_):
    raise NotImplementedError


async def test_ctrl_c_without_signal_handlers_answers_what_is_under_way(tmp_path):
    like_windows = {"asyncio.SelectorEventLoop.add_signal_handler": not_implemented}
    async with QuickTable(tmp_path, patches=like_windows) as live:
        await live.register(live.ann, BLAZE)
        await live.finished()
        with closing(sqlite3.connect(live.database, isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            waiting = asyncio.create_task(live.do(live.gm, "damage", who="Blaze", amount="hurt"))
            await asyncio.sleep(0)  # which sends it
            await live.do(live.ann, "status")  # by whose answer it is under way
            live.process.send_signal(signal.SIGINT)
            await eventually(lambda: "Stopping" in live.log.read_text())
            live.process.send_signal(signal.SIGINT)  # an impatient host presses twice
            assert "restarting" in (await live.do(live.ann, "roll")).text
        assert "Hurt" in (await waiting).text
        assert await live.process.wait() == 0
        assert "Traceback" not in live.log.read_text()
        assert not live.database.with_name("game.db-wal").exists()  # closed cleanly
