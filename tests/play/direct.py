"""Calling services straight through the `Game`, for what is too many or too concurrent for simcord."""

import discord

from services.core.caller import Caller, Where


def caller(table, member, at=None, server_id=None):
    where = Where((at or table.channel).id, manages=member is table.gm)
    made = table.env.backend.snowflake()
    return Caller(
        made,
        int(discord.utils.snowflake_time(made).timestamp()),
        member.id,
        server_id or table.guild.id,
        where,
    )


async def change(table, member, service, *args, **place):
    return await table.env.bot.game.change(caller(table, member, **place), service, *args)


async def look(table, member, service, *args, **place):
    return await table.env.bot.game.look(caller(table, member, **place), service, *args)
