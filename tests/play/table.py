"""A GM, two players and a channel, playing with the real bot through simcord."""

import json
from contextlib import asynccontextmanager

import discord
import simcord
from simcord.builders import ChannelHandle
from simcord.results import ResponseMessage

from bot import create_bot
from settings import Settings
from tests.dice import LoadedDice
from tests.play.seen import Seen
from tests.process.limits import choice_faults, message_faults, modal_faults


def make_bot(database_url, die, commands_per_minute=0, **options):
    settings = Settings.model_construct(commands_per_minute=commands_per_minute)
    return create_bot(database_url=database_url, die=die, settings=settings, **options)


@asynccontextmanager
async def open_table(database_url, **options):
    die = LoadedDice()
    # Not `simcord.run`, whose clock must be left in the very task that entered it.
    env = simcord.Env(make_bot(database_url, die, **options), shard_count=1, settle_timeout=30)
    await env.start()
    try:
        yield Table(env, database_url, die)
    finally:
        await env.bot.game.close()
        await env.shutdown()
    env.raise_errors()


class Table:
    def __init__(self, env, database_url, die: LoadedDice):
        self.env, self.database_url, self.die = env, database_url, die
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("rooftop")
        self.managers = self.guild.create_role(
            "Managers", permissions=discord.Permissions(manage_channels=True)
        )
        self.gm = self.member("gm", self.managers)
        self.ann, self.bo = self.member("ann"), self.member("bo")
        self.inputs = 0
        self._versions = []

    def member(self, name, *roles):
        return self.guild.add_member(self.env.create_user(name), roles=roles)

    def thread(self, parent=None, private=False):
        thread = self.env.backend.create_thread(
            (parent or self.channel).id, "aside", self.gm.id, type=12 if private else 11
        )
        thread.thread_members.update(
            {member.id: "2026-01-01T00:00:00+00:00" for member in (self.gm, self.ann, self.bo)}
        )
        return ChannelHandle(self.env, self.guild, thread)

    def dice(self, faces):
        self.die.load(faces)

    async def restart(self):
        await self.env.bot.game.close()
        await self.env.restart_bot(make_bot(self.database_url, self.die))

    # What a member does

    async def do(self, member, command, /, *, at=None, **options):
        return self._answer(await self.open(member, command, at=at, **options))

    async def open(self, member, command, /, *, at=None, **options):
        options = {name.rstrip("_"): value for name, value in options.items()}
        result = await member.slash(at or self.channel, command, **options)
        assert not result.modal or not list(modal_faults(result.modal))
        return result

    async def paste(self, member, opened, text):
        return self._answer(await member.submit_modal(opened, {"sheet": text}))

    async def register(self, member, sheet, at=None):
        return await self.paste(member, await self.open(member, "sheet new", at=at), sheet)

    async def click(self, member, message, label):
        custom_id = message.button(label)["custom_id"]
        return await member.click(ResponseMessage(self.env, message.stored), custom_id=custom_id)

    async def press(self, member, message, label):
        """Returns the card that was posted if there is one, else the reply or the edited message."""
        return self.reply_to(await self.click(member, message, label), pressed=message)

    async def tap(self, member, label):
        """Press a button on the board, which must be the newest public message."""
        board = self.board()
        assert board.id == [message for message in self.messages() if not message.private][-1].id
        return await self.press(member, board, label)

    async def fill_in(self, member, message, label, /, **values):
        """Press a button that opens a box, and submit that."""
        opened = await self.click(member, message, label)
        assert not list(modal_faults(opened.modal))
        return self.reply_to(await member.submit_modal(opened, values), pressed=message)

    async def press_stale(self, member, message, button):
        """Press a button that has been greyed or removed since this member's client drew it."""
        shown, channel = message.stored.components, self.env.backend.messages[message.stored.channel_id]
        was_deleted = message.id not in channel
        channel[message.id] = message.stored
        message.stored.components = stale = [{"type": 1, "components": [button | {"disabled": False}]}]
        result = await member.click(ResponseMessage(self.env, message.stored), custom_id=button["custom_id"])
        if message.stored.components is stale:
            message.stored.components = shown
            if was_deleted:
                channel.pop(message.id, None)
        return self.reply_to(result, pressed=message)

    async def choose(self, member, message, question, label):
        """Pick an option of the select whose placeholder holds `question`."""
        select = message.select(question)
        (value,) = (option["value"] for option in select["options"] if option["label"] == label)
        shown = ResponseMessage(self.env, message.stored)
        result = await member.select(shown, [value], custom_id=select["custom_id"])
        return self.reply_to(result, pressed=message)

    async def suggest(self, member, command, option, text, **filled):
        choices = await member.autocomplete(self.channel, command, option, text, **filled)
        assert not list(choice_faults(choices))
        return [choice["value"] for choice in choices]

    async def refused(self, member, command, /, *, because, at=None, **options):
        """Run a command that must change nothing, and be refused in private with the words `because`."""
        before = await self.export(at)
        reply = await self.do(member, command, at=at, **options)
        assert is_refusal(reply, because=because), reply
        assert await self.export(at) == before
        return reply

    async def npc(self, name, stats, **options):
        return await self.do(self.gm, "npc add", name=name, stats=stats, **options)

    async def set(self, setting, value):
        assert f"{setting} is now" in await self.do(self.gm, "table set", setting=setting, value=value)

    async def next_turn(self, times=1):
        for _ in range(times):
            card = await self.do(self.gm, "fight next")
        return card

    # What there is to see

    def reply_to(self, result, pressed=None):
        if pressed is None:
            return self._answer(result)
        here = self.env.backend.messages[pressed.stored.channel_id]
        later = [Seen(self.env, stored) for stored in here.values() if stored.id > result._interaction.id]
        self._note(result)
        cards = [message for message in later if not message.is_board]
        if cards or pressed.id in here:
            return cards[0] if cards else pressed
        return later[-1] if later else None

    def _seen(self, response):
        return Seen(self.env, self.env.backend.get_message(response.channel_id, response.id))

    def _answer(self, result):
        self._note(result)
        return self._seen(result.response) if result.response else self.last_public

    def _note(self, result):
        assert result.acknowledged
        self.inputs += 1
        for message in self.messages()[-3:]:
            assert not list(message_faults(message.raw))
        self._versions += [message.text for message in self.messages() if not message.private]

    def commands(self):
        """The options of every slash command that the bot has synced, by its full name, such as "npc add"."""
        found = {}
        for top in self.env.backend.commands[None].values():
            if top.get("type", 1) != 1:
                continue
            subcommands = [option for option in top.get("options", []) if option["type"] == 1]
            for command in subcommands or [top]:
                name = f"{top['name']} {command['name']}" if subcommands else top["name"]
                found[name] = {option["name"]: option for option in command.get("options", [])}
        return found

    def messages(self, at=None):
        return [
            Seen(self.env, stored)
            for stored in self.env.backend.messages.get((at or self.channel).id, {}).values()
        ]

    @property
    def public(self):
        """Every version of every public message in the channel."""
        return "\n".join(dict.fromkeys(self._versions))

    @property
    def last_public(self):
        return [message for message in self.messages() if not message.private and not message.is_board][-1]

    def board(self, at=None):
        (board,) = (message for message in self.messages(at) if message.is_board)
        return board

    async def export(self, at=None):
        result = await self.gm.slash(at or self.channel, "table export")
        return json.loads(self._seen(result.response).file)

    async def character(self, name, at=None):
        (found,) = (
            character for character in (await self.export(at))["characters"] if character["name"] == name
        )
        return found

    async def names(self, at=None):
        return [character["name"] for character in (await self.export(at))["characters"]]

    async def marks(self, name, at=None):
        character = await self.character(name, at)
        return {box: n for box, n in (character["wounds"] | character["stun"]).items() if n}

    async def pool(self, name, pool):
        return (await self.character(name))["pools"][pool]


def is_refusal(reply, *, because):
    """A refusal is private and has no title. `because` is a part of its sentence."""
    embeds = reply.raw["embeds"]
    return reply.private and bool(embeds) and not embeds[0].get("title") and because in reply
