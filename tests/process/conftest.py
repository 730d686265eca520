import pytest

from tests.characters import BLAZE
from tests.process.table import LiveTable


@pytest.fixture
async def live(tmp_path):
    """A real process, at whose table Ann plays Blaze."""
    async with LiveTable(tmp_path) as table:
        await table.register(table.ann, BLAZE)
        yield table
    # How fast a flood is answered is for the benchmark to say.
    assert set(table.discord.faults) <= {"acknowledged after 3 seconds"}
    assert "Traceback" not in table.log.read_text()
    assert "loopback-token" not in table.log.read_text()
