"""Writes format-4.sqlite and the format-4.json recording: migration 0010, and exports of format 4.

    uv run python -m tests.formats.generate_format_4

It holds what format 3 lacks. Once a release has stored this format, run it only on that release's code, and
never to make a test pass.
"""

import asyncio
import shutil
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from client import reminders
from migrations.revisions import latest_revision
from services.tables import archive
from tests.formats import generating_4
from tests.formats.generate_format_3 import as_json, one_of_each_form, record_scene
from tests.formats.world import HERE, open_world, reopen_campaign

DATABASE, RECORDING = HERE / "format-4.sqlite", HERE / "format-4.json"


def main():
    if (latest_revision(), archive.FORMAT) != ("0010", 4):
        sys.exit("This code stores a later format, which needs fixtures of its own.")
    RECORDING.write_text(as_json(asyncio.run(generate()), depth=3) + "\n", encoding="utf-8")


async def generate():
    played, discord_state, commands = await play_campaign()
    exports, scenes = {}, {}
    for scene, steps in played.left.items():
        async with fresh_copy(discord_state) as world:
            exports[scene] = await world.export(scene)
            scenes[scene] = await record_scene(world, scene, steps, played.messages, exports[scene])
    return {
        "discord": discord_state,
        "commands": commands,
        "ids": one_of_each_form(played.posted),
        "messages": played.messages,
        "exports": exports,
        "scenes": scenes,
    }


async def play_campaign():
    with TemporaryDirectory() as scratch:
        live = Path(scratch, "live.db")
        async with open_world(f"sqlite:///{live}") as world:
            played = await generating_4.play(world)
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


@asynccontextmanager
async def fresh_copy(discord_state):
    with TemporaryDirectory() as scratch:
        async with reopen_campaign(f"sqlite:///{shutil.copy(DATABASE, scratch)}", discord_state) as world:
            yield world


if __name__ == "__main__":
    reminders.now = lambda: 0  # no reminder falls due while a step is observed
    main()
