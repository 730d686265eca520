import pytest

from tests.characters import BLAZE
from tests.process.table import LiveTable, eventually


@pytest.fixture
async def live(tmp_path):
    """A real process, at whose table Ann plays Blaze."""
    async with LiveTable(tmp_path) as table:
        await table.register(table.ann, BLAZE)
        await eventually(lambda: table.discord.standing(table.channel))  # the line that says so
        yield table
    # How fast a flood is answered is for the benchmark to say.
    assert set(table.discord.faults) <= {"acknowledged after 3 seconds"}
    assert "Traceback" not in table.log.read_text()
    assert "loopback-token" not in table.log.read_text()
