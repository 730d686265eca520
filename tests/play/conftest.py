from contextlib import nullcontext

import pytest
import pytest_asyncio

from bot import SUPPLEMENTS
from client import reminders
from client.routing import HANDLERS
from models.facts.fact import FACTS
from tests.characters import BLAZE, IVY, RIME
from tests.play.table import open_table
from tests.scratch_databases import on_postgres, sqlite_url, start_from
from views.controls.control import CONTROLS


@pytest.fixture
def supplements():
    """A test module overrides this to play with its own."""
    return SUPPLEMENTS


@pytest.fixture
def scratch_declarations():
    """Facts, controls and handlers that a test declares are forgotten after it."""
    kept = [(registry, dict(registry)) for registry in (FACTS, CONTROLS, HANDLERS)]
    yield
    for registry, entries in kept:
        registry.clear()
        registry.update(entries)


@pytest.fixture
async def empty(database_url, blank_database, supplements):
    """A table at which nobody has registered."""
    start_from(blank_database, database_url)
    async with open_table(database_url, supplements=supplements) as table:
        yield table


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def lasting_table(pytestconfig, tmp_path_factory, blank_database):
    """As `empty`, but one bot serves the whole module, whose tests must each make a server of their own."""
    in_a_file = nullcontext(sqlite_url(tmp_path_factory.mktemp("lasting")))
    async with on_postgres() if pytestconfig.getoption("--postgres") else in_a_file as database_url:
        start_from(blank_database, database_url)
        async with open_table(database_url) as table:
            yield table


@pytest.fixture
async def table(empty):
    """Ann plays Blaze, and Bo plays Ivy."""
    await empty.register(empty.ann, BLAZE)
    await empty.register(empty.bo, IVY)
    return empty


@pytest.fixture
async def fight(table):
    """Blaze and Ivy against Rime, in the heroes' turn of round 1."""
    await table.npc("Rime", RIME)
    await table.do(table.gm, "fight start")
    return table


@pytest.fixture(autouse=True)
def no_reminder_falls_due(monkeypatch):
    """simcord's clock is far behind the host's, by which every call would be overdue."""
    monkeypatch.setattr(reminders, "now", lambda: 0)
