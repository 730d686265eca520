"""Seating the cast in a stand-in's server, and starting their fight."""

from itertools import count

import discord
import simcord
from simcord import ChannelHandle, MemberActor

from client.discord_bot import FudgeBot
from demo.cast import WELCOME, Cast
from services.characters import new_npcs, ownership, sheets
from services.core.caller import Caller, Where
from views.help import with_mentions
from views.message import Message


async def open_scene(env: simcord.Env, bot: FudgeBot, cast: Cast) -> tuple[ChannelHandle, list[MemberActor]]:
    """The characters are made through the services, so that their cards don't fill the channel."""
    env.backend.bot_user.name = "fudgebot"
    bot.reminders.clock = lambda: int(env.now().timestamp())
    guild = env.create_guild("Fudge demo")
    channel = guild.create_text_channel("harbour")
    manager = guild.create_role("GM", permissions=discord.Permissions(manage_channels=True))
    first_name, *other_names = cast.sheets
    visitor = guild.add_member(env.create_user(first_name), roles=[manager] if cast.solo else [])
    others = [guild.add_member(env.create_user(name)) for name in other_names]
    gm = guild.add_member(env.create_user("GM"), roles=[manager])
    await env.settle()
    ids = count(discord.utils.time_snowflake(env.now()) - 100)

    def caller(member: MemberActor) -> Caller:
        where = Where(channel.id, manages=member is gm)
        return Caller(next(ids), int(env.now().timestamp()), member.id, guild.id, where)

    for player, sheet in zip([visitor, *others], cast.sheets.values(), strict=True):
        await bot.game.change(caller(player), sheets.register, sheet)
    for lender in others if cast.solo else []:
        await bot.game.change(caller(lender), ownership.lend, visitor.id, None)
    for foe in cast.foes:
        await bot.game.change(caller(gm), new_npcs.add, foe.name, foe.stats, foe.count, foe.minion, False)
    welcome = Message("Welcome to fudgebot", [with_mentions(WELCOME, bot.command_ids)], laid_out=True)
    await bot.get_partial_messageable(channel.id).send(**welcome.for_sending())
    await gm.slash(channel, "fight start")
    return channel, [visitor, *others, gm]
