import shutil

import pytest

from tests.characters import BLAZE
from tests.process.quick_table import QuickTable


@pytest.fixture
async def live(tmp_path, blank_database):
    """A real process, at whose table Ann plays Blaze."""
    shutil.copy(blank_database, tmp_path / "game.db")
    async with QuickTable(tmp_path) as table:
        await table.register(table.ann, BLAZE)
        await table.finished()
        yield table
    # How fast a flood is answered is for the benchmark to say.
    assert set(table.discord.faults) <= {"acknowledged after 3 seconds"}
    assert "Traceback" not in table.log.read_text()
    assert "loopback-token" not in table.log.read_text()
