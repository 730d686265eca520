"""Greeting a server that has just added the bot."""

import logging

import discord
from discord.ext import commands

from cogs.responder import REFUSED, reason
from views.first_steps import welcome_message

log = logging.getLogger(__name__)


class Welcome(commands.Cog):
    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        channel = _channel_to_greet(guild)
        if channel is None:
            return
        try:
            await channel.send(**welcome_message().for_sending())
        except REFUSED as error:
            log.info("Could not greet server %s: %s", guild.id, reason(error))


def _channel_to_greet(guild: discord.Guild) -> discord.TextChannel | None:
    """The system channel, or else the first where everyone talks, and so none for rules or news."""
    talking = [
        found for found in guild.text_channels if found.permissions_for(guild.default_role).send_messages
    ]
    channels = filter(None, [guild.system_channel, *talking])
    return next(
        (found for found in channels if guild.me and found.permissions_for(guild.me).send_messages), None
    )
