import pytest

from bot import fair_die
from services.game import Game


@pytest.fixture
async def game(database_url):
    game = Game(database_url, fair_die)
    await game.open()
    yield game
    await game.close()
