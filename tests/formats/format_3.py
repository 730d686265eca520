"""Where format 3's files are, and how the steps that its campaign left are taken and observed.

The generator records through this module and the tests replay through it. What it observes holds no
sentence of the bot's, so a later release may reword anything.
"""

import json
from copy import deepcopy

from sqlalchemy import column, func, select, table

from tests.formats.world import HERE
from tests.play.table import is_refusal

DATABASE = HERE / "format-3.sqlite"
_EVENTS = table("events", column("seq"), column("report"))
_WORDED = ("what", "sheet", "library", "drafts")


def recording_path(name):
    return HERE / f"format-3-{name}.json"


async def take(world, step, messages):
    """Take a step, which must not be refused. Returns the facts, dice and margins that it stored."""
    database = world.env.bot.game.database
    async with database.reading() as connection:
        last = await connection.scalar(select(func.max(_EVENTS.c.seq)))
    answers = await _answers(world, step, messages)
    refusals = [answer for answer in answers if is_refusal(answer, because="") and _is_new(answer)]
    assert not refusals, f"{name_of(step)}: {refusals}"
    if shown := step.get("shows"):
        drawn = [world.opened.modal] if world.opened else [answer.raw for answer in answers]
        assert shown in json.dumps(drawn, ensure_ascii=False), f"{name_of(step)}: no {shown} in {answers}"

    async with database.reading() as connection:
        query = select(_EVENTS.c.report).where(_EVENTS.c.seq > last).order_by(_EVENTS.c.seq)
        reports = [json.loads(report) for report in await connection.scalars(query)]
    return {
        "public": any(not answer.private for answer in answers),
        "kinds": sorted(set(values_under("kind", reports))),
        "faces": list(values_under("faces", reports)),
        "margins": list(values_under("margin", reports)),
    }


def name_of(step):
    return step.get("command") or step.get("control") or step["box"]["custom_id"]


async def _answers(world, step, messages):
    by, channel = step["by"], step["channel"]
    if "command" in step:
        options = {
            name: world.member(value[1:], channel) if value.startswith("@") else value
            for name, value in step["options"].items()
        }
        return await world.command(by, channel, step["command"], **options)
    if "box" in step:
        # simcord submits only a box that it saw opened, so this takes the place of the last step's.
        world.opened._interaction.modal = step["box"]
        return await world.fill_in(by, channel, step["values"])
    message = world.restore_message(step["message"], channel, **deepcopy(messages[str(step["message"])]))
    if "value" in step:
        return await world.choose(by, message, step["control"], step["value"])
    return await world.press(by, message, step["control"])


def _is_new(answer):
    """A private prompt that closes looks like a refusal, but is an edit."""
    return not answer.stored.edited_timestamp


def values_under(key, data):
    """At any depth of some JSON."""
    if isinstance(data, dict):
        if key in data:
            yield data[key]
        data = list(data.values())
    if isinstance(data, list):
        for part in data:
            yield from values_under(key, part)


async def privacy_export(world, member):
    """With each text that the bot writes replaced by whether there is one."""

    def without_wording(entry):
        return {key: bool(value) if key in _WORDED else value for key, value in entry.items()}

    return json.loads(json.dumps(await world.privacy_export(member)), object_hook=without_wording)


async def table_made_from(world, sheets, library):
    """The export of a new table, once it has read these files and begun the library's encounter."""
    channel = world.add_table()
    for sheet in sheets:
        await world.command("ann", channel, "sheet import", file=("sheet.txt", sheet.encode()))
    await world.command("gm", channel, "npc library", file=("library.txt", library.encode()))
    await world.command("gm", channel, "fight start", encounter="Ambush")
    return await world.export(channel)
