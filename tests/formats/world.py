"""The Discord in which the stored campaigns were played, rebuilt with the same ids around today's bot.

simcord's clock starts on a fixed date and moves only when told to, and an id is that clock plus a count.
So whatever is created in the same order on the same day gets the same id, however many ids the bot's
start-up took. The servers are made on day 1, the campaign is played on day 2, and replays are on day 3.

The generators record through this module and the tests replay through it, so it uses only what a member
of a server can: commands, buttons, selects and boxes.
"""

import json
from contextlib import asynccontextmanager
from copy import deepcopy
from pathlib import Path

import discord
import simcord
from simcord.backend.models import GuildEmoji, Message
from simcord.builders import ChannelHandle
from simcord.results import ResponseMessage

from tests.dice import LoadedDice
from tests.play.seen import Seen
from tests.play.table import is_refusal, make_bot
from views.emojis import EMOJI_SETS

HERE = Path(__file__).parent
DATABASE = HERE / "format-1-full.sqlite"
DAY = 24 * 60 * 60
MEMBERS = ("gm", "ann", "bo", "cy", "dee", "eve")
CHANNELS = ("rooftop", "annex", "crypt", "cell", "tower", "arena", "ward", "alley", "inn", "mirror")


def recording_path(name):
    return HERE / f"format-1-full-{name}.json"


class World:
    """Two servers with the same members. `gm` has Manage Channels, and `cy` has the role Keepers."""

    def __init__(self, env, die):
        self.env, self.die = env, die
        self.users = {name: env.create_user(name) for name in MEMBERS}
        self.members, self.keepers = {}, {}
        home, abroad = self.add_server(), self.add_server()
        self.channels = {name: home.create_text_channel(name) for name in CHANNELS}
        self.channels["abroad"] = abroad.create_text_channel("abroad")
        self.channels["whisper"] = self._thread(self.channels["rooftop"], discord.ChannelType.private_thread)
        self.channels["aside"] = self._thread(self.channels["rooftop"], discord.ChannelType.public_thread)
        self.channels["detour"] = self._thread(self.channels["rooftop"], discord.ChannelType.public_thread)
        forum = home.create_forum_channel("games")
        self.channels["post"] = self._thread(forum, discord.ChannelType.public_thread)
        self.channels["fresh post"] = self._thread(forum, discord.ChannelType.public_thread)
        self.channels["dm"] = self.users["ann"].dm_channel
        self.restored = set()  # the ids of messages that the release posted
        self.opened = None  # the latest interaction, if the bot answered it with a paste box

    def add_server(self):
        server = self.env.create_guild()
        managers = server.create_role("Managers", permissions=discord.Permissions(manage_channels=True))
        self.keepers[server.id] = server.create_role("Keepers")
        roles = {"gm": [managers], "cy": [self.keepers[server.id]]}
        for name, user in self.users.items():
            self.members[server.id, name] = server.add_member(user, roles=roles.get(name, []))
        return server

    def add_table(self):
        """An empty one, in a server of its own. Returns its channel's name."""
        self.channels["new"] = self.add_server().create_text_channel("new")
        return "new"

    def _thread(self, parent, kind):
        thread = self.env.backend.create_thread(parent.id, "thread", self.users["gm"].id, type=kind.value)
        thread.thread_members.update({user.id: self.env.backend.now_iso() for user in self.users.values()})
        return ChannelHandle(self.env, parent.guild, thread)

    @property
    def ids(self):
        return {name: handle.id for name, handle in (self.users | self.channels).items()}

    def channel_name(self, channel_id):
        return next(name for name, channel in self.channels.items() if channel.id == channel_id)

    def member(self, name, channel):
        server = self.channels[channel].guild
        return self.members[server.id, name] if server else self.users[name]

    def messages(self):
        """Oldest first, from every channel."""
        found = [message for posted in self.env.backend.messages.values() for message in posted.values()]
        return sorted(found, key=lambda message: message.id)

    def seen_in(self, channel):
        posted = self.env.backend.messages[self.channels[channel].id]
        return [Seen(self.env, message) for message in posted.values()]

    # What a member does. Each returns the messages that the bot then posted or edited, oldest first.

    async def command(self, by, channel, command, /, **options):
        where = [] if channel == "dm" else [self.channels[channel]]
        options = {name.rstrip("_"): value for name, value in options.items()}
        return await self._answers_to(self.member(by, channel).slash(*where, command, **options))

    async def press(self, by, message, custom_id):
        member = self.member(by, self.channel_name(message.stored.channel_id))
        pressing = member.click(ResponseMessage(self.env, message.stored), custom_id=custom_id)
        return await self._answers_to(pressing)

    async def press_id(self, by, channel, custom_id):
        """Press a button with this id, on a message that holds nothing else."""
        row = {"type": 1, "components": [{"type": 2, "style": 2, "label": "Press", "custom_id": custom_id}]}
        message = self.restore_message(self.env.backend.snowflake(), channel, components=[row])
        return await self.press(by, message, custom_id)

    async def choose(self, by, message, custom_id, value):
        member = self.member(by, self.channel_name(message.stored.channel_id))
        choosing = member.select(ResponseMessage(self.env, message.stored), [value], custom_id=custom_id)
        return await self._answers_to(choosing)

    async def paste(self, by, channel, text):
        return await self.fill_in(by, channel, {"sheet": text})

    async def fill_in(self, by, channel, values):
        return await self._answers_to(self.member(by, channel).submit_modal(self.opened, values))

    async def _answers_to(self, interaction):
        before = {message.id: (message.embeds, message.components) for message in self.messages()}
        result = await interaction
        assert result.acknowledged
        self.opened = result if result.modal else None
        return [
            Seen(self.env, message)
            for message in self.messages()
            if before.get(message.id) != (message.embeds, message.components)
        ]

    # What the release left in Discord

    def restore_message(self, message_id, channel, **fields):
        channel_id = self.channels[channel].id
        backend = self.env.backend
        message = Message(message_id, channel_id, backend.bot_user.id, timestamp=backend.now_iso(), **fields)
        backend.messages[channel_id][message_id] = message
        self.restored.add(message_id)
        return Seen(self.env, message)

    async def replay(self, steps):
        """Take recorded steps. Returns the answers, and the text of any paste box that was opened."""
        answers, boxes = [], []
        for step in steps:
            answers += self.transcribe(await self._take(step))
            if self.opened:
                label, *_ = self.opened.modal["components"]
                boxes.append(label["component"].get("value") or "")
        return {"answers": answers, "boxes": boxes}

    async def _take(self, step):
        """A command, a press on a released message, or a paste."""
        by, channel = step["by"], step["channel"]
        if "command" in step:
            return await self.command(by, channel, step["command"], **step.get("options", {}))
        if "press" in step:
            message = self.restore_message(step["message_id"], channel, **deepcopy(step["message"]))
            return await self.press(by, message, step["press"])
        if "box" in step:
            # simcord submits only a box that it saw opened, so the released one takes a new one's place.
            await self.command(by, channel, "sheet new")
            self.opened._interaction.modal = step["box"]
        return await self.paste(by, channel, step["paste"])

    # What there is to read

    async def export(self, channel):
        (reply,) = await self.command("gm", channel, "table export")
        return json.loads(reply.file)

    async def imported(self, export):
        """The export of a new table that has imported this one."""
        channel = self.add_table()
        await self.command("gm", channel, "table import", file=("table.json", json.dumps(export).encode()))
        return await self.export(channel)

    async def privacy_export(self, member):
        (reply,) = await self.command(member, "rooftop", "privacy export")
        return json.loads(reply.file)

    async def log(self, reader, channel):
        """Every page, as lines."""
        (page,) = await self.command(reader, channel, "table log")
        pages = [page.markup.splitlines()]
        while "Older" in page.buttons:
            await self.press(reader, page, page.buttons["Older"]["custom_id"])
            pages.append(page.markup.splitlines())
        return pages

    def transcribe(self, answers):
        """What each of these messages says, where, and to whom."""
        return [
            {
                "channel": self.channel_name(answer.stored.channel_id),
                "private": answer.private,
                "refusal": is_refusal(answer, because="") and answer.id not in self.restored,
                "edits": answer.id if answer.id in self.restored else None,
                "lines": as_in_an_embed(answer),
                "buttons": list(answer.buttons),
            }
            for answer in answers
        ]

    async def details(self, channel, card_id):
        """The GM's view of any card. Only some were posted with the button, but its id works for all."""
        answers = await self.press_id("gm", channel, f"fudge:details:{card_id}")
        (reply,) = (answer for answer in answers if answer.private)
        return reply

    def synced_commands(self):
        """As the bot sent them to Discord, without the ids that Discord adds."""
        return {
            command["name"]: {key: value for key, value in command.items() if not key.endswith("id")}
            for command in self.env.backend.commands[None].values()
        }


@asynccontextmanager
async def open_world(database_url):
    """The world on day 2, around a bot whose dice fall blank unless they are loaded."""
    die = LoadedDice()
    env = simcord.Env(make_bot(database_url, die), shard_count=1, settle_timeout=30)
    for emoji_id, name in enumerate(
        EMOJI_SETS[0], 10**17
    ):  # an upload would use up ids that the fixture holds
        env.backend.application_emojis[emoji_id] = GuildEmoji(emoji_id, name, env.backend.bot_user.id)
    await env.start()
    try:
        await env.advance_time(DAY)
        world = World(env, die)
        await env.advance_time(DAY)
        yield world
    finally:
        await env.bot.close()
        await env.shutdown()
    env.raise_errors()


@asynccontextmanager
async def reopen_campaign(database_url, discord_state):
    """The world on day 3, around a copy of the released database, with the messages that it may edit."""
    async with open_world(database_url) as world:
        assert world.ids == discord_state["ids"], "simcord no longer hands out the fixture's ids"
        for channel, message_ids in discord_state["messages"].items():
            for message_id in message_ids:
                world.restore_message(message_id, channel)
        await world.env.advance_time(DAY)
        yield world


def by_character(export):
    """An export with each character under its name, so that a change to one is small to write down."""
    characters = zip(export["characters"], export["standings"], strict=True)
    return {
        "rules": export["rules"],
        "fight": export["fight"],
        "names": [character["name"] for character in export["characters"]],
        "characters": {
            character["name"]: character | {"standing": standing} for character, standing in characters
        },
    }


def all_said(replayed):
    lines = [line for answer in replayed["answers"] for line in answer["lines"] + answer["buttons"]]
    return "\n".join(lines + replayed["boxes"])


def as_in_an_embed(answer):
    """Its lines. A title needs markup only in a message that is laid out."""
    lines = answer.markup.splitlines()
    if answer.raw["embeds"]:
        return lines
    title, *others = lines
    return [title.removeprefix("**").removesuffix("**"), *others]
