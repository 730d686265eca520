import pytest
import simcord

from bot import SUPPLEMENTS
from cogs.routing import HANDLERS
from models.facts.fact import FACTS
from tests.characters import BLAZE, IVY, RIME
from tests.dice import LoadedDice
from tests.play.table import Table, make_bot
from tests.scratch_databases import start_from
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
    die = LoadedDice()
    # Not `simcord.run`, whose clock must be left in the very task that entered it.
    env = simcord.Env(make_bot(database_url, die, supplements=supplements), shard_count=1, settle_timeout=30)
    await env.start()
    yield Table(env, database_url, die)
    await env.bot.game.close()
    await env.shutdown()
    env.raise_errors()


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
