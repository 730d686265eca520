"""A campaign that was stored in format 4 must go on as it did. generate_format_4.py wrote and recorded it."""

import json

import pytest
import pytest_asyncio

from client import reminders
from tests.formats.comparing import assert_can_still_be_sent, assert_holds, content_of, merged
from tests.formats.databases import copy_into, migrated_copy
from tests.formats.format_3 import name_of, take
from tests.formats.world import HERE, by_character, open_world, reopen_campaign
from views.controls.control import read_control

RECORDED = json.loads((HERE / "format-4.json").read_text(encoding="utf-8"))
EXPORTS = RECORDED["exports"]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def migrated(tmp_path_factory):
    return await migrated_copy(HERE / "format-4.sqlite", tmp_path_factory.mktemp("format-4"))


@pytest.fixture
async def world(migrated, database_url, monkeypatch):
    monkeypatch.setattr(reminders, "now", lambda: 0)  # no reminder falls due while a step is observed
    await copy_into(database_url, migrated)
    async with reopen_campaign(database_url, RECORDED["discord"]) as reopened:
        yield reopened


@pytest.mark.parametrize("scene", EXPORTS)
async def test_it_opens_whole_and_play_goes_on_with_the_released_controls(world, scene):
    assert_holds(await world.export(scene), content_of(EXPORTS[scene]), scene)
    (log,) = await world.command("gm", scene, "table log", file=True)
    assert log.file
    for step in RECORDED["scenes"][scene]["steps"]:
        now, released = await take(world, step, RECORDED["messages"]), step["outcome"]
        now["kinds"] = [kind for kind in now["kinds"] if kind in released["kinds"]]  # it may tell of more
        assert now == released, name_of(step)
    expected = merged(by_character(EXPORTS[scene]), RECORDED["scenes"][scene]["changes"])
    assert_holds(by_character(await world.export(scene)), expected, scene)


async def test_released_exports_commands_and_ids_are_still_taken(database_url):
    async with open_world(database_url) as world:
        for scene, export in EXPORTS.items():
            assert_holds(await world.imported(export), content_of(export), scene)
        assert_can_still_be_sent(RECORDED["commands"], world.synced_commands())
    assert [custom_id for custom_id in RECORDED["ids"] if not read_control(custom_id, {})] == []
