"""`fudgebot check`, against the loopback Discord."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from client.discord_bot import PERMISSIONS
from client.out_of_memory import TRY_LATER
from hosting.exits import NEEDS_A_PERSON
from tests.ports import closed_port
from tests.process import loopback
from tests.process.loopback.responses import respond
from tests.process.quick_table import QuickTable
from tests.process.table import PROJECT, run_to_the_end


def installs(scopes=("applications.commands", "bot"), permissions=PERMISSIONS.value, user=True):
    guild = {"0": {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions)}}}
    return {"integration_types_config": guild | ({"1": {}} if user else {})}


class Portal(loopback.Discord):
    """It describes its application as a test says, and keeps the method of each request."""

    def __init__(self):
        super().__init__()
        self.application, self.methods, self.knows_token = installs(), set(), True

    async def _rest(self, request):
        self.methods.add(request.method)
        if not self.knows_token:
            return respond({"code": 0, "message": "401: Unauthorized"}, 401)
        response = await super()._rest(request)
        if request.path.endswith("applications/@me"):
            return respond(json.loads(response.body) | self.application)
        return response


@pytest.fixture
async def portal():
    portal = Portal()
    await portal.start()
    yield portal
    await portal.stop()


async def check(port, folder, url="sqlite:///game.db", **environment):
    """The exit status, and each subject's verdict and sentence."""
    environment = {"DISCORD_TOKEN": "loopback-token", "DATABASE_URL": url} | environment
    status, said = await run_to_the_end(["check"], folder=folder, environment=environment, port=port)
    assert not any(word in said for word in ("Traceback", "loopback-token", "hunter2")), said
    lines = {}
    for line in said.splitlines():
        verdict, rest = line.split(maxsplit=1)
        subject, sentence = rest.split(": ", 1)
        lines[subject] = f"{verdict} {sentence}"
    return status, lines


def to_mend(lines):
    return {subject for subject, line in lines.items() if line.startswith("MEND")}


async def test_before_the_first_start_it_creates_and_syncs_nothing(portal, tmp_path):
    status, lines = await check(portal.port, tmp_path)
    assert status == 0
    assert "first start will create" in lines["Database"]
    assert "None is registered" in lines["Commands"]
    assert not list(tmp_path.iterdir())
    assert (portal.methods, portal.faults, portal.gateway.ready.is_set()) == ({"GET"}, [], False)


@pytest.mark.parametrize("user", [True, False])
async def test_it_agrees_with_a_running_bot_about_the_commands(tmp_path, user):
    live = QuickTable(tmp_path)
    live.discord = portal = Portal()
    portal.application = installs(user=user)
    async with live:
        status, lines = await check(portal.port, tmp_path)
        assert status == 0
        assert all(lines[subject].startswith("ok") for subject in ("Format", "Writing", "Commands"))
        portal.commands["roll"]["description"] = "older"
        assert "sync 1 command: /roll" in (await check(portal.port, tmp_path))[1]["Commands"]


async def test_each_wrong_setting_of_the_application_has_its_line(portal, tmp_path):
    portal.application = installs(["applications.commands"], permissions=1 << 11) | {
        "bot_public": False,
        "bot_require_code_grant": True,
        "interactions_endpoint_url": "https://bot.invalid/",
    }
    status, lines = await check(portal.port, tmp_path)
    assert status == NEEDS_A_PERSON
    assert to_mend(lines) == {
        "Scope",
        "Permissions",
        "Requires OAuth2 Code Grant",
        "Interactions Endpoint URL",
    }
    assert "View Channels, Embed Links, Attach Files and Send Messages in Threads" in lines["Permissions"]
    assert "only you" in lines["Public Bot"]


@pytest.mark.parametrize(("types", "mend"), [({"1": {}}, {"Guild Install"}), ({"0": {}}, set()), ({}, set())])
async def test_only_guild_install_is_a_must(portal, tmp_path, types, mend):
    portal.application = {"integration_types_config": types}
    assert to_mend((await check(portal.port, tmp_path))[1]) == mend


async def test_an_older_database_is_not_migrated(portal, tmp_path):
    shutil.copy(PROJECT / "tests/formats/format-1.sqlite", tmp_path / "game.db")
    status, lines = await check(portal.port, tmp_path)
    assert status == 0
    assert "0001. The next start will migrate" in lines["Format"]
    assert [path.name for path in tmp_path.iterdir()] == ["game.db"]
    with closing(sqlite3.connect(tmp_path / "game.db")) as database:
        assert database.execute("SELECT * FROM alembic_version").fetchall() == [("0001",)]
        assert not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'fudgebot_probe'").fetchall()
        database.executescript("UPDATE alembic_version SET version_num = '9999'")
    assert "newer fudgebot" in (await check(portal.port, tmp_path))[1]["Database"]


async def test_postgres_is_left_empty_and_must_take_writes(portal, tmp_path, postgres_url):
    for _ in range(2):
        status, lines = await check(portal.port, tmp_path, postgres_url)
        assert (status, lines["Format"][:16]) == (0, "note It is empty")
    read_only = f"{postgres_url}?options=-c%20default_transaction_read_only%3Don"
    assert "MEND The database is read-only" in (await check(portal.port, tmp_path, read_only))[1]["Database"]


@pytest.mark.parametrize(
    ("environment", "subject"),
    [
        ({"SHARD_IDS": "1"}, "Settings"),
        ({"DISCORD_TOKEN": ""}, "Discord"),
        ({"DATABASE_URL": "sqlite:///nowhere/game.db"}, "Database"),
        ({"DATABASE_URL": "hunter2"}, "Database"),
    ],
)
async def test_a_wrong_setting_needs_a_person(portal, tmp_path, environment, subject):
    status, lines = await check(portal.port, tmp_path, **environment)
    assert (status, to_mend(lines)) == (NEEDS_A_PERSON, {subject})


async def test_an_outage_means_later_unless_something_must_be_mended(portal, tmp_path):
    with closed_port() as port:
        url = f"postgresql://ann:hunter2@127.0.0.1:{port}/game"
        status, lines = await check(port, tmp_path, url)
        assert (status, lines["Database"][:5], lines["Discord"][:5]) == (TRY_LATER, "LATER", "LATER")
        portal.knows_token = False
        status, lines = await check(portal.port, tmp_path, url)
        assert (status, to_mend(lines)) == (NEEDS_A_PERSON, {"Discord"})
