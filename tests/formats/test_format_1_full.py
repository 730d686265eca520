"""A campaign that release 1.0.0 stored must go on as it did, seen only as its players see it.

generate_format_1_full.py wrote the database, and recorded what that release then answered. Anything may be
reworded since, so these compare what is stored, which dice fell, who is answered and how the table changes.
"""

import json
import re
from collections import Counter
from copy import deepcopy

import pytest
import pytest_asyncio

from tests.formats.comparing import assert_can_still_be_sent, assert_holds, content_of, merged
from tests.formats.databases import copy_into, everything_stored, migrated_copy
from tests.formats.migrated_effects import marks_that_effects_miss
from tests.formats.retired import is_retired
from tests.formats.world import DATABASE, by_character, open_world, recording_path, reopen_campaign
from tests.play.seen import Seen
from tests.play.table import is_refusal


def recorded(name):
    return json.loads(recording_path(name).read_text(encoding="utf-8"))


DISCORD, EXPORTS, SHOWN = recorded("discord"), recorded("exports"), recorded("shown")
BUTTONS, POINTS = recorded("buttons"), recorded("points")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def migrated(tmp_path_factory):
    """The released database in today's format. Migrating it once keeps the many copies quick."""
    return await migrated_copy(DATABASE, tmp_path_factory.mktemp("format-1-full"))


@pytest.fixture
async def world(migrated, database_url):
    await copy_into(database_url, migrated)
    async with reopen_campaign(database_url, DISCORD) as reopened:
        yield reopened


@pytest.fixture
async def empty_world(database_url):
    async with open_world(database_url) as opened:
        yield opened


def events_in(privacy_export):
    return [event for server in privacy_export["servers"] for event in server["events"]]


async def assert_changed_as_recorded(world, recording):
    table = recording["table"]
    expected = merged(by_character(EXPORTS[table]), recording["changes"])
    assert_holds(by_character(await world.export(recording["exported_at"])), expected, table)


def deliveries(replayed):
    """Who got an answer, whether it was a refusal, and which released message it replaced. Boards move."""
    return Counter(
        (answer["channel"], answer["private"], answer["refusal"], answer["edits"])
        for answer in replayed["answers"]
        if "Next" not in answer["buttons"]
    )


async def test_exports_hold_every_released_value(world):
    for channel, released in EXPORTS.items():
        assert_holds(await world.export(channel), content_of(released), channel)


async def test_released_exports_import_whole(empty_world):
    for channel, released in EXPORTS.items():
        assert_holds(await empty_world.imported(released), content_of(released), channel)


def outline_of(page):
    """Each line's time, and whether it is struck out."""
    return [(re.findall(r"<t:(\d+):t>", line), "~~" in line) for line in page]


def dice_on(card):
    return Counter(re.findall(r"(?:\[[-+ ]\]){4}", "\n".join(card["lines"])))


@pytest.mark.parametrize("reader", SHOWN["logs"])
async def test_logs_hold_the_same_events(world, reader):
    for channel, pages in SHOWN["logs"][reader].items():
        assert list(map(outline_of, await world.log(reader, channel))) == list(map(outline_of, pages)), (
            channel
        )


async def test_every_cards_details_show_the_dice_that_fell(world):
    dice_seen = 0
    for channel, cards in SHOWN["details"].items():
        for card_id, released in cards.items():
            (card,) = world.transcribe([await world.details(channel, card_id)])
            assert (card["refusal"], dice_on(card)) == (released["refusal"], dice_on(released)), card_id
            dice_seen += dice_on(card).total()
    assert dice_seen


async def test_privacy_exports_hold_every_released_value(world):
    for member, recorded_export in SHOWN["privacy"].items():
        now, released = await world.privacy_export(member), deepcopy(recorded_export)
        for event, released_event in zip(events_in(now), events_in(released), strict=True):
            assert bool(event.pop("what")) == bool(released_event.pop("what")), member
        assert_holds(now, released, member)


@pytest.mark.parametrize(
    "name", [name for name in BUTTONS if not is_retired(BUTTONS[name]["steps"][0].get("press", ""))]
)
async def test_a_released_button_does_what_it_did(world, name):
    released = BUTTONS[name]
    replayed = await world.replay(released["steps"])
    if name == "strike":  # its attacker has acted, which is now asked about
        (asked,) = (
            Seen(world.env, found)
            for found in world.messages()
            if found.id == replayed["answers"][0]["edits"]
        )
        again = await world.press(
            released["steps"][0]["by"], asked, asked.button("Attack again")["custom_id"]
        )
        replayed["answers"] = world.transcribe(again)
    if name in (
        "clear",
        "accept",
        "register",
        "register, for another",
        "retry, a new sheet",
        "details",
        "undo, which asks first",
    ):  # the table is told too, or the pressed card is drawn anew
        assert deliveries(replayed) > deliveries(released)
    elif name in ("next", "next, by initiative", "strike"):  # the turn's card and the panel's stub are gone
        assert deliveries(replayed) < deliveries(released)
    elif name != "undo, on a private card":  # it was announced only for a later change at another table
        assert deliveries(replayed) == deliveries(released)
    assert len(replayed["boxes"]) == len(released["boxes"])
    if name == "clear":  # that release also cleared Imp, who had been taken out of the fight
        released = deepcopy(released)
        del released["changes"]["characters"]["Imp"]
        released["changes"]["names"].append("Imp")
    await assert_changed_as_recorded(world, released)


@pytest.mark.parametrize("name", POINTS)
async def test_a_fudge_point_on_a_released_card_has_the_same_result(world, name):
    released = POINTS[name]
    replayed = await world.replay(released["steps"])
    assert deliveries(replayed) == deliveries(released)
    (card,) = (answer for answer in released["answers"] if "a Fudge point" in "\n".join(answer["lines"]))
    (edited,) = (answer for answer in replayed["answers"] if answer["edits"] == card["edits"])
    assert dice_on(edited) <= dice_on(card)  # a card of several attacks keeps its dice for Details
    await assert_changed_as_recorded(world, released)


async def test_every_released_change_can_be_undone(world):
    tables = {channel: by_character(export) for channel, export in EXPORTS.items()}
    for number, undo in enumerate(recorded("undos"), 1):
        channel = undo["table"]
        answers = await world.command("gm", channel, "undo")
        assert not any(is_refusal(answer, because="") for answer in answers), f"undo {number}: {answers}"
        here = {message.id for message in world.seen_in(channel)}
        elsewhere = [answer for answer in answers if answer.id not in here]
        assert all(answer.is_board for answer in elsewhere), elsewhere  # which may show the same hero
        edited = [answer.id for answer in answers if answer.id in world.restored & here]
        still_there = {message.id for message in world.messages()}  # a board is moved, and not edited
        assert edited == [message_id for message_id in undo["edits"] if message_id in still_there]
        tables[channel] = merged(tables[channel], undo["changes"])
        assert_holds(by_character(await world.export(channel)), tables[channel], f"undo {number}")


@pytest.mark.parametrize("member", DISCORD["characters"])
async def test_deletion_leaves_no_trace_of_a_member(world, database_url, member):
    traces = [str(DISCORD["ids"][member]), *DISCORD["characters"][member]]
    before = "\n".join(await everything_stored(database_url))
    erased_by_the_release = member == "dee"
    assert [trace for trace in traces if trace in before] == ([] if erased_by_the_release else traces)

    (prompt,) = await world.command(member, "rooftop", "privacy delete")
    await world.press(member, prompt, prompt.buttons["Delete my data"]["custom_id"])
    rows = await everything_stored(database_url)
    assert [(trace, row) for trace in traces for row in rows if trace in row] == []


async def test_every_released_command_can_still_be_sent(empty_world):
    assert_can_still_be_sent(recorded("commands"), empty_world.synced_commands())


async def test_a_budget_allows_for_what_ep_bought_under_the_release(world):
    for value in ("6 skills", "off", "6 skills"):
        await world.command("gm", "rooftop", "table set", setting="budget", value=value)
    (audit,) = await world.command("gm", "rooftop", "sheet audit", who="Blaze")
    assert "Bought with EP, and allowed for: 1 skill level\n" in audit


async def test_the_migrated_effects_lead_to_the_stored_marks(world):
    assert await marks_that_effects_miss(world) == []
