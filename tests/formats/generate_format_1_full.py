"""Writes format-1-full.sqlite, and the format-1-full-*.json recordings of what release 1.0.0 made of it.

It imports that release's internals, and refuses to run on any other code. From the project's root:

    git worktree add ../release 0b307b6
    git -C ../release checkout 6d02987 -- tests/formats
    cd ../release && uv run python -m tests.formats.generate_format_1_full

The files appear in that checkout's tests/formats. Run it to record more of the release, never to make a
failing test pass.
"""

import asyncio
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from cogs.routing import _HANDLERS as HANDLERS
from services.history.actions import _NAMES as ACTION_NAMES
from services.history.actions import INPUTS
from tests.formats.generating import campaign, coverage
from tests.formats.world import (
    DATABASE,
    HERE,
    MEMBERS,
    all_said,
    by_character,
    open_world,
    recording_path,
    reopen_campaign,
)
from tests.play.table import is_refusal

RELEASE = "0b307b6"
SOURCE = ("bot.py", "settings.py", "cogs", "migrations", "models", "rules", "services", "views")
SHARING_THE_ROOFTOP = ("annex", "whisper", "detour")


def main():
    compared = subprocess.run(["git", "diff", "--quiet", RELEASE, "--", *SOURCE], cwd=HERE.parent.parent)
    if compared.returncode:
        sys.exit(f"This is not the code of {RELEASE}. See this file's docstring.")
    sys.stdout.write(asyncio.run(generate()) + "\n")


async def generate():
    played, discord_state, commands = await play_campaign()
    events = coverage.stored_events(DATABASE)
    check_every_button_is_left(played)
    check_every_action_takes_its_point(played, events)

    async with fresh_copy(discord_state) as world:
        channels = [channel for channel in world.channels if channel != "dm"]
        tables = [channel for channel in channels if channel not in SHARING_THE_ROOFTOP]
        exports = {channel: await world.export(channel) for channel in tables}
        summary = coverage.check(DATABASE, exports.values())
        shown = {
            "logs": await record_logs(world, [*tables, "whisper"]),
            "details": await record_details(world, events),
            "privacy": {member: await world.privacy_export(member) for member in MEMBERS},
        }
    write("discord", discord_state | {"characters": campaign.CHARACTERS})
    write("commands", commands)
    write("exports", exports)
    write("shown", shown, depth=4)
    write("buttons", {name: await record(discord_state, left) for name, left in played.buttons.items()})
    write("points", {name: await record(discord_state, left) for name, left in played.points.items()})
    write("undos", await record_undos(discord_state, events, exports), depth=1)
    return f"{len(events)} events hold {summary}."


async def play_campaign():
    """Writes the database. Returns the campaign, what it left in Discord, and the synced commands."""
    with TemporaryDirectory() as scratch:
        live = Path(scratch, "live.db")
        async with open_world(f"sqlite:///{live}") as world:
            played = await campaign.play(world)
            public = {
                channel: [message.id for message in world.seen_in(channel) if not message.private]
                for channel in world.channels
            }
            discord_state, commands = {"ids": world.ids, "messages": public}, world.synced_commands()
        DATABASE.unlink(missing_ok=True)
        with closing(sqlite3.connect(live)) as database:
            database.execute("PRAGMA journal_mode=DELETE")
            database.execute("VACUUM INTO ?", [str(DATABASE)])
    return played, discord_state, commands


def check_every_button_is_left(played):
    def form(custom_id):
        _, handler, *arguments = custom_id.split(":")
        return handler, len(arguments)

    steps = [left["steps"][0] for left in (*played.buttons.values(), *played.points.values())]
    forms = {form(step["press"]) for step in steps if "press" in step}
    forms |= {form(step["box"]["custom_id"]) for step in steps if "box" in step}
    assert {handler for handler, _ in forms} == set(HANDLERS)
    assert forms == {form(custom_id) for custom_id in played.offered}


def check_every_action_takes_its_point(played, events):
    """All but `ask`, which rolls nothing: a point on its card goes on an `answer`."""
    actions = {event.card_id: INPUTS.loads(event.inputs).name for event in events if event.inputs}
    cards = [int(left["steps"][0]["press"].split(":")[2]) for left in played.points.values()]
    assert {actions[card_id] for card_id in cards} == set(ACTION_NAMES.values()) - {"ask"}


@asynccontextmanager
async def fresh_copy(discord_state):
    with TemporaryDirectory() as scratch:
        async with reopen_campaign(f"sqlite:///{shutil.copy(DATABASE, scratch)}", discord_state) as world:
            yield world


async def record_logs(world, channels):
    return {
        reader: {channel: await world.log(reader, channel) for channel in channels}
        for reader in ("gm", "ann")
    }


async def record_details(world, events):
    """By channel and card. The cards of a table that is set aside can't be opened, and are left out."""
    details = {}
    for event in events:
        if event.id == event.card_id:
            channel = world.channel_name(event.channel_id)
            card = await world.details(channel, event.id)
            assert not is_refusal(card) or channel == "detour", card
            if not is_refusal(card):
                details.setdefault(channel, {})[event.id] = world.transcribe([card])[0]
    return details


async def record(discord_state, left):
    """What some steps answer on a fresh copy, and what they change in their table's export."""
    channel = left["steps"][0]["channel"]
    table = "rooftop" if channel in ("dm", *SHARING_THE_ROOFTOP) else channel
    exported_at = "rooftop" if channel == "dm" else channel  # /table split moves a channel to another table
    async with fresh_copy(discord_state) as world:
        before = by_character(await world.export(table))
        replayed = await world.replay(left["steps"])
        after = by_character(await world.export(exported_at))
    assert left.get("says", "spends a Fudge point") in all_said(replayed), (left.get("says"), replayed)
    return (
        left | replayed | {"table": table, "exported_at": exported_at, "changes": difference(before, after)}
    )


async def record_undos(discord_state, events, exports):
    """The GM's /undo of every change that stands, newest first, each at its own table."""
    undos, tables = [], {channel: by_character(export) for channel, export in exports.items()}
    async with fresh_copy(discord_state) as world:
        for event in reversed(events):
            channel = world.channel_name(event.channel_id)
            if event.stands and event.is_change and channel not in SHARING_THE_ROOFTOP:
                answers = await world.command("gm", channel, "undo")
                assert not any(map(is_refusal, answers)), (channel, answers)
                before, tables[channel] = tables[channel], by_character(await world.export(channel))
                edited = [answer.id for answer in answers if answer.id in world.restored]
                undos.append(
                    {"table": channel, "edits": edited, "changes": difference(before, tables[channel])}
                )
    return undos


def difference(old, new):
    """What to merge into `old` to get `new`. A key that has gone is None, and a list is replaced whole."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return {key: difference(old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)}


def write(name, recording, depth=3):
    recording_path(name).write_text(as_json(recording, depth) + "\n", encoding="utf-8")


def as_json(value, depth, indent=""):
    """Indented only down to `depth`, which keeps a file both small and fit to search by line."""
    if not depth or not value or not isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False)
    inner = indent + " "
    if isinstance(value, list):
        lines = [inner + as_json(item, depth - 1, inner) for item in value]
        return "[\n" + ",\n".join(lines) + f"\n{indent}]"
    lines = [
        f"{inner}{json.dumps(str(key))}: {as_json(item, depth - 1, inner)}" for key, item in value.items()
    ]
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


if __name__ == "__main__":
    main()
