import pytest

from bot import fair_die
from services.game import Game
from tests.scratch_databases import start_from


@pytest.fixture
async def game(database_url, blank_database):
    start_from(blank_database, database_url)
    game = Game(database_url, fair_die)
    await game.open()
    yield game
    await game.close()
