"""`fudgebot run` and `backup`: what they say when they can't, and what they keep."""

import asyncio
import codecs
import sqlite3
from contextlib import closing

import pytest
from aiohttp import web

from bot import NEEDS_A_PERSON
from rules.errors import Refusal
from settings import Settings, load_settings
from tests.process import loopback
from tests.process.loopback.gateway import Gateway
from tests.process.loopback.responses import respond
from tests.process.quick_table import QuickTable
from tests.process.table import PROJECT, fudgebot
from tests.waiting import eventually


class Unauthorised(loopback.Discord):
    async def _rest(self, request):
        return respond({"code": 0, "message": "401: Unauthorized"}, 401)


class Unwelcoming(Gateway):
    """A gateway that hangs up with a code, or with none is down."""

    def __init__(self, code):
        super().__init__(faults=[])
        self.code, self.knocked = code, asyncio.Event()

    async def serve(self, request):
        self.knocked.set()
        if not self.code:
            return web.Response(status=503)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        await socket.receive()
        await socket.close(code=self.code)
        return socket


async def last_words(table):
    await table.discord.start()
    await table.spawn()
    assert await table.process.wait() == NEEDS_A_PERSON
    await table.discord.stop()
    assert "Traceback" not in table.log.read_text()
    return table.log.read_text()


async def test_no_token_says_how_to_get_one(tmp_path):
    assert "Reset Token" in await last_words(QuickTable(tmp_path, DISCORD_TOKEN=""))


async def test_a_bad_token_from_dot_env_is_named_but_not_shown(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=hunter2")
    table = QuickTable(tmp_path, DISCORD_TOKEN="")
    table.discord = Unauthorised()
    said = await last_words(table)
    assert "refused DISCORD_TOKEN" in said
    assert "hunter2" not in said


async def test_refused_shards_are_named(tmp_path):
    table = QuickTable(tmp_path)
    table.discord.gateway = Unwelcoming(4011)
    assert "SHARD_COUNT" in await last_words(table)


async def test_sigterm_stops_a_bot_that_cannot_connect(tmp_path):
    table = QuickTable(tmp_path)
    table.discord.gateway = Unwelcoming(None)
    await table.discord.start()
    await table.spawn()
    await eventually(table.discord.gateway.knocked.is_set)
    table.process.terminate()
    assert await table.process.wait() == 0
    await table.discord.stop()


async def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    table = QuickTable(tmp_path)
    table.database.write_bytes(b"not a database" * 100)
    assert "damaged" in await last_words(table)
    assert table.database.read_bytes() == b"not a database" * 100


async def test_a_read_only_database_is_named(tmp_path):
    sqlite3.connect(tmp_path / "game.db").execute("PRAGMA journal_mode=WAL").connection.close()
    assert "read-only" in await last_words(
        QuickTable(tmp_path, f"sqlite:///file:{tmp_path}/game.db?mode=ro&uri=true")
    )


async def test_a_newer_database_is_named(tmp_path):
    table = QuickTable(tmp_path)
    with closing(sqlite3.connect(table.database)) as database:
        database.executescript(
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')"
        )
    assert "newer fudgebot" in await last_words(table)


async def test_a_backup_of_a_busy_bot_restores(live, tmp_path):
    card = await live.do(live.gm, "damage", who="Blaze", amount="hurt")
    backup = asyncio.create_task(
        fudgebot("backup", tmp_path / "saved.bak", DATABASE_URL=f"sqlite:///{live.database}")
    )
    while not backup.done():
        await live.do(live.gm, "award", what="ep", amount=1)
        await asyncio.sleep(0.02)
    assert "Copied" in backup.result()
    await live.do(live.gm, "damage", who="Blaze", amount="near death")

    await live.kill()
    for file in tmp_path.glob("game.db*"):  # as docs/hosting.md says
        file.unlink()
    (tmp_path / "saved.bak").rename(live.database)
    await live.start()
    assert await live.marks("Blaze") == {"hurt": 1}
    await live.discord.click(live.gm, card, "Undo")
    assert await live.marks("Blaze") == {}


@pytest.mark.parametrize(
    "content",
    [
        b"DISCORD_TOKEN=a.b$c\nSHARD_COUNT=2\nSHARD_IDS=0,1\n",
        codecs.BOM_UTF8
        + b'DISCORD_TOKEN = "a.b$c" \r\n\r\nshard_count=2 # two\r\nSHARD_IDS=[0, 1]\r\nOTHER=1',
        "export DISCORD_TOKEN=“a.b$c”\rSHARD_COUNT=\xa02\rSHARD_IDS=0 1\rDATABASE_URL=".encode("utf-16"),
        "# café\nDISCORD_TOKEN='a.b$c'\nSHARD_COUNT=2\nSHARD_IDS=0,1".encode("cp1252"),
    ],
)
def test_dot_env_reads_the_same_however_it_was_saved(content, tmp_path, monkeypatch):
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    (tmp_path / ".env").write_bytes(content)
    assert load_settings(tmp_path / ".env") == Settings(
        discord_token="a.b$c", shard_count=2, shard_ids=[0, 1]
    )


def test_a_wrong_setting_is_named(monkeypatch):
    monkeypatch.setenv("COMMANDS_PER_MINUTE", "lots")
    with pytest.raises(Refusal, match="COMMANDS_PER_MINUTE"):
        load_settings()


def test_the_example_explains_every_setting():
    assert all(f"{name.upper()}=" in (PROJECT / ".env.example").read_text() for name in Settings.model_fields)
