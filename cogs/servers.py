"""Noticing servers that add and remove the bot."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable

import discord
from discord.ext import commands

from client.discord_bot import FudgeBot, Interaction
from services.game import Trouble
from services.membership import Membership

log = logging.getLogger(__name__)
_RETRY_SECONDS = 30


class Guilds(commands.Cog):
    def __init__(self, bot: FudgeBot) -> None:
        self._bot, self._membership = bot, Membership(bot.game)
        self._in_order = asyncio.Lock()
        # By shard. discord.py's own list keeps a guild that left between two of the shard's sessions.
        self._arrived: defaultdict[int, set[int]] = defaultdict(set)

    @commands.Cog.listener()
    async def on_shard_connect(self, shard_id: int) -> None:
        self._arrived[shard_id].clear()

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._arrived[guild.shard_id].add(guild.id)
        if self._membership.is_gone(guild.id):
            await self._store(lambda: self._membership.returned(guild.id))

    @commands.Cog.listener()
    async def on_shard_ready(self, shard_id: int) -> None:
        in_outage = {guild.id for guild in self._bot.guilds if guild.unavailable}
        present = self._arrived[shard_id] | in_outage
        await self._store(lambda: self._membership.compare(present, shard_id, self._bot.shard_count or 1))

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._arrived[guild.shard_id].add(guild.id)
        await self._store(lambda: self._membership.returned(guild.id))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        """discord.py doesn't call this for an outage."""
        self._arrived[guild.shard_id].discard(guild.id)
        await self._store(lambda: self._membership.removed(guild.id))

    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        """A member's own install of the bot works in any server, so it says nothing of this one."""
        server_id = interaction.guild_id
        if server_id and self._membership.is_gone(server_id) and interaction.is_guild_integration():
            await self._store(lambda: self._membership.returned(server_id))

    async def _store(self, change: Callable[[], Awaitable[None]]) -> None:
        """In the order of arrival, and until it works: a lost return would leave a server to be pruned."""
        async with self._in_order:
            while not self._bot.is_closed():
                try:
                    with self._bot.gate.working():
                        await change()
                    return
                except Trouble as trouble:
                    log.warning("Will try again to store which servers have the bot: %s", trouble)
                await asyncio.sleep(_RETRY_SECONDS)
