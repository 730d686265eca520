"""A campaign that was stored in format 3 must go on as it did, however its cards are worded by then.

generate_format_3.py wrote the database, and recorded what the same code then made of it.
"""

import json

import pytest
import pytest_asyncio

from tests.formats.comparing import assert_can_still_be_sent, assert_holds, content_of, merged
from tests.formats.databases import copy_into, everything_stored, migrated_copy
from tests.formats.format_3 import DATABASE, name_of, privacy_export, recording_path, table_made_from, take
from tests.formats.migrated_effects import marks_that_effects_miss
from tests.formats.retired import is_retired
from tests.formats.world import by_character, open_world, reopen_campaign
from views.controls.control import read_control


def recorded(name):
    return json.loads(recording_path(name).read_text(encoding="utf-8"))


DISCORD, EXPORTS, CONTROLS, SCENES = map(recorded, ("discord", "exports", "controls", "scenes"))
TABLES = EXPORTS["tables"]
CLONED_ALLIES = {"tower": ["Wolf 3"]}  # which that release wrongly brought in with an encounter


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def migrated(tmp_path_factory):
    return await migrated_copy(DATABASE, tmp_path_factory.mktemp("format-3"))


@pytest.fixture
async def world(migrated, database_url):
    await copy_into(database_url, migrated)
    async with reopen_campaign(database_url, DISCORD) as reopened:
        yield reopened


@pytest.fixture
async def empty_world(database_url):
    async with open_world(database_url) as opened:
        yield opened


async def test_exports_hold_every_released_value(world):
    for channel, released in TABLES.items():
        assert_holds(await world.export(channel), content_of(released), channel)
    for member, released in EXPORTS["privacy"].items():
        assert_holds(await privacy_export(world, member), released, member)


async def test_every_log_can_be_read_whole(world):
    for channel in SCENES:
        (reply,) = await world.command("gm", channel, "table log", file=True)
        assert len(reply.file.splitlines()) >= EXPORTS["events"][channel] > 0, channel


@pytest.mark.parametrize("scene", SCENES)
async def test_play_goes_on_with_the_released_controls(world, scene):
    for step in SCENES[scene]["steps"]:
        if is_retired(name_of(step)):
            continue
        now, released = await take(world, step, CONTROLS["messages"]), step["outcome"]
        now["kinds"] = [kind for kind in now["kinds"] if kind in released["kinds"]]  # it may tell of more
        assert now == released, name_of(step)
    expected = merged(by_character(TABLES[scene]), SCENES[scene]["changes"])
    for clone in CLONED_ALLIES.get(scene, ()):
        expected["names"].remove(clone)
        del expected["characters"][clone]
    assert_holds(by_character(await world.export(scene)), expected, scene)


def test_every_form_of_posted_id_is_still_read_unless_it_is_retired():
    unread = [custom_id for custom_id in CONTROLS["ids"] if not read_control(custom_id, {})]
    assert unread == list(filter(is_retired, CONTROLS["ids"]))


async def test_every_released_change_can_be_undone(world):
    tables = {channel: by_character(export) for channel, export in TABLES.items()}
    for undo in recorded("undos"):
        channel = undo["table"]
        await world.press_id("gm", channel, undo["press"])
        tables[channel] = merged(tables[channel], undo["changes"])
        assert_holds(by_character(await world.export(channel)), tables[channel], undo["press"])


async def test_deletion_leaves_no_trace_of_a_member(world, database_url):
    traces = [str(DISCORD["ids"]["ann"]), "Blaze", "Maud"]
    before = "\n".join(await everything_stored(database_url))
    assert [trace for trace in traces if trace in before] == traces

    await world.press_id("ann", "rooftop", f"fudge:erase:{DISCORD['ids']['ann']}")
    rows = await everything_stored(database_url)
    assert [(trace, row) for trace in traces for row in rows if trace in row] == []


async def test_released_files_import_whole(empty_world):
    """The tables have one who has left, a campaign's lists, FADAD's effects, and a fight with every side."""
    for channel in ("inn", "cell", "post", "arena"):
        assert_holds(await empty_world.imported(TABLES[channel]), content_of(TABLES[channel]), channel)
    texts = EXPORTS["texts"]
    made = await table_made_from(empty_world, texts["sheets"], texts["library"])
    assert_holds(made, content_of(texts["make"]), "the sheets and the library")


async def test_every_released_command_can_still_be_sent(empty_world):
    assert_can_still_be_sent(recorded("commands"), empty_world.synced_commands())


async def test_the_migrated_effects_lead_to_the_stored_marks(world):
    assert await marks_that_effects_miss(world) == []
