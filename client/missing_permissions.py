"""What keeps the bot out of a channel, in words that a GM can act on."""

from typing import Any

import discord

from rules.text.sentences import listed

_NO_BOT_USER = (
    "it seems that I was added to this server without my bot user, "
    "so an admin must add me again with the invite link, which the bot's host has"
)


def obstacle_to_posting(interaction: discord.Interaction[Any]) -> str | None:
    """Why Discord has forbidden the bot to post or edit by itself in the interaction's channel."""
    if missing := _missing_permissions(interaction):
        return _unless_absent(interaction, f"I lack {listed(missing)} in this channel")
    channel = interaction.channel
    if isinstance(channel, discord.Thread) and channel.is_private():
        return _unless_absent(
            interaction, "I am not in this private thread, and a mention of me would add me"
        )
    return _NO_BOT_USER if _seems_absent(interaction) else None


def may_post(interaction: discord.Interaction[Any]) -> bool:
    """Whether the bot's permissions let it send a message of its own in the interaction's channel."""
    have, is_thread = interaction.app_permissions, isinstance(interaction.channel, discord.Thread)
    return have.view_channel and (have.send_messages_in_threads if is_thread else have.send_messages)


def obstacle_to_viewing(interaction: discord.Interaction[Any]) -> str:
    """Why Discord has forbidden the bot to look at a thread's channel."""
    return _unless_absent(interaction, "I lack View Channel in the channel that the thread is in")


def _unless_absent(interaction: discord.Interaction[Any], obstacle: str) -> str:
    if _seems_absent(interaction):
        return f"{_NO_BOT_USER}. If I am in the member list already, {obstacle}"
    return obstacle


def _seems_absent(interaction: discord.Interaction[Any]) -> bool:
    """The gateway names every server that has the bot user, but a command may arrive before it has."""
    return interaction.guild_id is not None and interaction.client.get_guild(interaction.guild_id) is None


def _missing_permissions(interaction: discord.Interaction[Any]) -> list[str]:
    have, channel = interaction.app_permissions, interaction.channel
    needs = {
        "View Channel": have.view_channel,
        "Embed Links": have.embed_links,
        "Attach Files": have.attach_files,
    }
    if isinstance(channel, discord.Thread):
        needs["Send Messages in Threads"] = have.send_messages_in_threads
    else:
        needs["Send Messages"] = have.send_messages
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needs["Connect"] = have.connect
    return [name for name, granted in needs.items() if not granted]
