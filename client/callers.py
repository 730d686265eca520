"""From an interaction to plain values. The server and the channel may not be in the cache."""

import discord
from cachetools import LRUCache
from discord import ChannelType

from client.discord_bot import Interaction
from client.missing_permissions import obstacle_to_viewing
from client.responder import REFUSED
from rules.errors import Refusal
from services.core.caller import Caller, Where
from services.tables.threads import is_forum_post

_FORUMS = (ChannelType.forum, ChannelType.media)
_THREADS = (ChannelType.public_thread, ChannelType.private_thread, ChannelType.news_thread)
_is_forum: LRUCache[int, bool] = LRUCache(5_000)  # a channel never becomes or stops being one


class _UnknownTable(Refusal):
    """A thread may be a forum post, with a table of its own, or may share its channel's."""


async def caller_of(interaction: Interaction) -> Caller:
    user, channel, server_id = interaction.user, interaction.channel, interaction.guild_id
    # Not `is_user_integration`, which is false for anyone else who presses the installer's button.
    if interaction._integration_owners and not interaction.is_guild_integration():
        server_id = None
    where, table_unknown = Where(interaction.channel_id or 0), ""
    if server_id and channel:
        try:
            where = await where_is(interaction, channel, interaction.permissions)
        except _UnknownTable as unknown:
            server_id, table_unknown = None, str(unknown)
    # `Member.roles` drops every role that is not cached. The server's id is its @everyone role.
    roles = (server_id, *user._roles) if server_id and isinstance(user, discord.Member) else ()
    at = int(interaction.created_at.timestamp())
    return Caller(interaction.id, at, user.id, server_id, where, roles, table_unknown)


async def where_is(
    interaction: Interaction, channel: discord.abc.Snowflake, permissions: discord.Permissions
) -> Where:
    """`permissions` are the caller's in that channel."""
    kind = getattr(channel, "type", None)
    parent_id = getattr(channel, "parent_id", None) if kind in _THREADS else None
    in_forum = (
        parent_id is not None
        and kind == ChannelType.public_thread
        and await _in_forum(interaction, channel, parent_id)
    )
    manages = permissions.manage_channels or permissions.administrator
    return Where(channel.id, parent_id, in_forum, kind == ChannelType.private_thread, manages)


async def _in_forum(interaction: Interaction, thread: discord.abc.Snowflake, parent_id: int) -> bool:
    if parent_id not in _is_forum:
        _is_forum[parent_id] = await _find_out_if_forum(interaction, thread, parent_id)
    return _is_forum[parent_id]


async def _find_out_if_forum(interaction: Interaction, thread: discord.abc.Snowflake, parent_id: int) -> bool:
    if getattr(thread, "_applied_tags", None):  # only a post has tags; `applied_tags` needs the parent
        return True
    bot = interaction.client
    try:
        parent = bot.get_channel(parent_id) or await bot.fetch_channel(parent_id)
        return getattr(parent, "type", None) in _FORUMS
    except (discord.Forbidden, discord.NotFound):
        obstacle = obstacle_to_viewing(interaction)
    except REFUSED:
        obstacle = "Discord didn't answer when I asked, so try again"
    visitor = Caller(interaction.id, 0, interaction.user.id, interaction.guild_id, Where(0))
    in_forum = await bot.game.look(visitor, is_forum_post, thread.id, parent_id)
    if in_forum is None:
        raise _UnknownTable(f"I can't tell the thread's table: {obstacle}.")
    return in_forum
