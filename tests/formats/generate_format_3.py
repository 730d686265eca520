"""Writes format-3.sqlite and the format-3-*.json recordings: migration 0007, and exports up to format 3.

    uv run python -m tests.formats.generate_format_3

Once a release has stored this format, run it only on that release's code, and never to make a test pass.
"""

import asyncio
import json
import shutil
import sqlite3
import sys
from collections import Counter
from contextlib import asynccontextmanager, closing
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from migrations.revisions import latest_revision
from services.tables import archive
from tests.formats.format_3 import DATABASE, privacy_export, recording_path, table_made_from, take
from tests.formats.generating_3 import coverage, scenes
from tests.formats.generating_3.campaign import action_of
from tests.formats.world import by_character, open_world, reopen_campaign
from tests.play.table import is_refusal
from views.controls.cards import UndoCard

EXPORTED_SHEETS = ("Wren", "Maud", "Seer")
UNDOS_AT_ONCE = 20


def main():
    if (latest_revision(), archive.FORMAT) != ("0007", 3):
        sys.exit("This code stores a later format, which needs fixtures of its own.")
    asyncio.run(generate())


async def generate():
    played, discord_state, commands = await play_campaign(scenes.play, DATABASE)
    write("discord", discord_state, depth=2)
    write("commands", commands)
    write("controls", {"ids": one_of_each_form(played.posted), "messages": played.messages}, depth=2)

    async with fresh_copy(DATABASE, discord_state) as world:
        tables = {channel: await world.export(channel) for channel in (*played.left, "aside")}
        privacy = {member: await privacy_export(world, member) for member in ("cy", "dee")}
        texts = await text_exports(world)
        write("undos", await record_undos(world, tables), depth=1)
        texts["make"] = await table_made_from(world, texts["sheets"], texts["library"])
        events = Counter(world.channel_name(row["channel_id"]) for row in coverage.rows(DATABASE, "events"))
    write("exports", {"tables": tables, "privacy": privacy, "texts": texts, "events": events})
    assert {export["format"] for export in tables.values()} == {1, 2, 3}

    recorded = {}
    for scene, steps in played.left.items():
        async with fresh_copy(DATABASE, discord_state) as world:
            recorded[scene] = await record_scene(world, scene, steps, played.messages, tables[scene])
    write("scenes", recorded)
    report_coverage([step for steps in played.left.values() for step in steps])


async def play_campaign(play, path):
    """Writes the database. Returns the campaign, what it left in Discord, and the synced commands."""
    with TemporaryDirectory() as scratch:
        live = Path(scratch, "live.db")
        async with open_world(f"sqlite:///{live}") as world:
            played = await play(world)
            public = {
                channel: [message.id for message in world.seen_in(channel) if not message.private]
                for channel in world.channels
            }
            discord_state, commands = {"ids": world.ids, "messages": public}, world.synced_commands()
        path.unlink(missing_ok=True)
        with closing(sqlite3.connect(live)) as database:
            database.execute("PRAGMA journal_mode=DELETE")
            database.execute("VACUUM INTO ?", [str(path)])
    return played, discord_state, commands


@asynccontextmanager
async def fresh_copy(path, discord_state):
    with TemporaryDirectory() as scratch:
        async with reopen_campaign(f"sqlite:///{shutil.copy(path, scratch)}", discord_state) as world:
            yield world


async def text_exports(world):
    sheets = [await world.command("gm", "post", "sheet export", who=name) for name in EXPORTED_SHEETS]
    (listing,) = await world.command("gm", "tower", "npc library")
    (library,) = await world.press("gm", listing, "fudge:library")
    return {"sheets": [reply.file.decode() for (reply,) in sheets], "library": library.file.decode()}


def one_of_each_form(custom_ids):
    """A form is an action, and which of the id's parts are filled."""
    forms = {(action_of(whole), *map(bool, whole.split(":"))): whole for whole in custom_ids}
    return sorted(forms.values())


async def record_scene(world, scene, steps, messages, export):
    taken = [step | {"outcome": await take(world, step, messages)} for step in steps]
    after = await world.export(scene)
    return {"steps": taken, "changes": difference(by_character(export), by_character(after))}


async def record_undos(world, exports):
    """The GM's rewinds, a few changes at a time and newest first, until no change stands."""
    left = [row for row in coverage.rows(DATABASE, "events") if row["is_change"] and not row["undone_by"]]
    undos, tables = [], {channel: by_character(export) for channel, export in exports.items()}
    while left:
        channel = world.channel_name(left[-1]["channel_id"])
        rewind = await rewind_some(world, channel, left)
        before, tables[channel] = tables[channel], by_character(await world.export(channel))
        changes = difference(before, tables[channel])
        undos.append({"table": channel, "press": rewind.custom_id, "changes": changes})
        left = [row for row in left if row["id"] < rewind.card]
    for channel in exports:
        assert not (await world.export(channel))["characters"], f"{channel} is not empty again"
    return undos


async def rewind_some(world, channel, changes):
    """As many of the last as the GM may take at once: none of a hero who has left, until that is undone."""
    _, run = next(groupby(reversed(changes[-UNDOS_AT_ONCE:]), key=lambda row: row["table_id"]))
    for oldest in reversed(list(run)):
        rewind = UndoCard(oldest["card_id"], changes[-1]["id"], "rewind")
        answers = await world.press_id("gm", channel, rewind.custom_id)
        if not any(is_refusal(answer, because="") for answer in answers):
            return rewind
    raise AssertionError(f"{channel}: {answers}")


def report_coverage(steps):
    """Some facts take a rare turn of events. Every kind of anything else must be there."""
    lacking = coverage.lacking(DATABASE, steps)
    for sort, (count, kinds) in lacking.items():
        but = f", lacking {', '.join(kinds)}" if kinds else ""
        sys.stdout.write(f"{sort}: {count - len(kinds)} of {count}{but}\n")
    if any(kinds for sort, (_, kinds) in lacking.items() if sort != "facts"):
        sys.exit("The files are written, but add what they lack to generating_3/scenes.py.")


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
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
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
