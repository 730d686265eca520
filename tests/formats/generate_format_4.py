"""Writes format-4.sqlite and the format-4.json recording: migration 0010, and exports of format 4.

    uv run python -m tests.formats.generate_format_4

It holds what format 3 lacks. Once a release has stored this format, run it only on that release's code, and
never to make a test pass.
"""

import asyncio
import sys

from client import reminders
from migrations.revisions import latest_revision
from services.tables import archive
from tests.formats import generating_4
from tests.formats.generate_format_3 import as_json, fresh_copy, one_of_each_form, play_campaign, record_scene
from tests.formats.world import HERE

DATABASE, RECORDING = HERE / "format-4.sqlite", HERE / "format-4.json"


def main():
    if (latest_revision(), archive.FORMAT) != ("0010", 4):
        sys.exit("This code stores a later format, which needs fixtures of its own.")
    RECORDING.write_text(as_json(asyncio.run(generate()), depth=3) + "\n", encoding="utf-8")


async def generate():
    played, discord_state, commands = await play_campaign(generating_4.play, DATABASE)
    exports, scenes = {}, {}
    for scene, steps in played.left.items():
        async with fresh_copy(DATABASE, discord_state) as world:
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


if __name__ == "__main__":
    reminders.now = lambda: 0  # no reminder falls due while a step is observed
    main()
