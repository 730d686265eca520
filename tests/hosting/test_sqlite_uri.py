"""A SQLite file that DATABASE_URL gives as a URI."""

from tests.formats.world import open_world


async def test_play_is_written_to_the_file_that_is_read(tmp_path):
    async with open_world(f"sqlite:///file:{tmp_path}/game.db?uri=true") as world:
        await world.command("gm", "inn", "npc add", name="Goon")
        assert [npc["name"] for npc in (await world.export("inn"))["characters"]] == ["Goon"]
