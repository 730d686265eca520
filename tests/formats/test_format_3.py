"""A campaign that was stored in format 3 must go on as it did, however its cards are worded by then.

generate_format_3.py wrote the database, and recorded what the same code then made of it.
"""

import json

import discord
import pytest
import pytest_asyncio

from services.core.caller import Caller, Where
from services.history import cards, undo
from services.tables import export
from tests.formats.comparing import assert_can_still_be_sent, assert_holds, content_of, merged
from tests.formats.databases import copy_into, everything_stored, migrated_copy
from tests.formats.format_3 import DATABASE, name_of, privacy_export, recording_path, table_made_from, take
from tests.formats.world import by_character, open_world, reopen_campaign
from views.cards.card import card_message
from views.controls.control import read_control


def recorded(name):
    return json.loads(recording_path(name).read_text(encoding="utf-8"))


DISCORD, EXPORTS, CONTROLS, SCENES = map(recorded, ("discord", "exports", "controls", "scenes"))
TABLES = EXPORTS["tables"]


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


def gm_at(world, channel):
    """For the tests that go through every event, which would be slow by way of Discord."""
    backend, handle = world.env.backend, world.channels[channel]
    where = Where(handle.id, backend.get_channel(handle.id).parent_id, channel == "post", manages=True)
    interaction_id = backend.snowflake()
    at = int(discord.utils.snowflake_time(interaction_id).timestamp())
    return Caller(interaction_id, at, world.users["gm"].id, handle.guild.id, where)


async def test_exports_hold_every_released_value(world):
    for channel, released in TABLES.items():
        assert_holds(await world.export(channel), content_of(released), channel)
    for member, released in EXPORTS["privacy"].items():
        assert_holds(await privacy_export(world, member), released, member)


async def test_every_stored_card_can_be_drawn(world):
    async def titles(request):
        events = await request.ledger.history(request.table.id, None, 1_000)
        own = [event for event in events if event.table_id == request.table.id]  # and not another's echo
        return [card_message(await cards.details(request, event.card_id)).title for event in own]

    for channel in SCENES:
        drawn = await world.env.bot.game.look(gm_at(world, channel), titles)
        assert drawn, channel
        assert all(drawn), channel


@pytest.mark.parametrize("scene", SCENES)
async def test_play_goes_on_with_the_released_controls(world, scene):
    for step in SCENES[scene]["steps"]:
        now, released = await take(world, step, CONTROLS["messages"]), step["outcome"]
        now["kinds"] = [kind for kind in now["kinds"] if kind in released["kinds"]]  # it may tell of more
        assert now == released, name_of(step)
    expected = merged(by_character(TABLES[scene]), SCENES[scene]["changes"])
    assert_holds(by_character(await world.export(scene)), expected, scene)


def test_every_form_of_posted_id_is_still_read():
    assert [custom_id for custom_id in CONTROLS["ids"] if not read_control(custom_id, {})] == []


async def test_every_released_change_can_be_undone(world):
    game, tables = world.env.bot.game, {channel: by_character(table) for channel, table in TABLES.items()}
    for line, undos in enumerate(recorded("undos"), 2):
        channel = undos["table"]
        for _ in range(undos["times"]):
            await game.change(gm_at(world, channel), undo.undo_latest)
        tables[channel] = merged(tables[channel], undos["changes"])
        now = json.loads(await game.look(gm_at(world, channel), export.export_table))
        assert_holds(by_character(now), tables[channel], f"line {line}")


async def test_deletion_leaves_no_trace_of_a_member(world, database_url):
    for member, characters in DISCORD["characters"].items():
        traces = [str(DISCORD["ids"][member]), *characters]
        before = "\n".join(await everything_stored(database_url))
        assert [trace for trace in traces if trace in before] == traces

        (prompt,) = await world.command(member, "rooftop", "privacy delete")
        await world.press(member, prompt, f"fudge:erase:{DISCORD['ids'][member]}")
        rows = await everything_stored(database_url)
        assert [(trace, row) for trace in traces for row in rows if trace in row] == []


async def test_released_files_import_whole(empty_world):
    for channel, released in TABLES.items():
        assert_holds(await empty_world.imported(released), content_of(released), channel)
    texts = EXPORTS["texts"]
    made = await table_made_from(empty_world, texts["sheets"], texts["library"])
    assert_holds(made, content_of(texts["make"]), "the sheets and the library")


async def test_every_released_command_can_still_be_sent(empty_world):
    assert_can_still_be_sent(recorded("commands"), empty_world.synced_commands())
