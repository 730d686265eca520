"""Telling Discord our commands, but only when they differ from what it has: it rations such changes."""

import logging
from typing import Any

import discord
from discord.ext import commands
from discord.http import Route

log = logging.getLogger(__name__)
# Every field that we send is compared. So are these, which discord.py leaves out once they are unset.
# Any other field is taken to be Discord's own, such as an id or a default that is new.
_LEFT_OUT_IF_UNSET = {
    "autocomplete",
    "channel_types",
    "choices",
    "description_localizations",
    "max_length",
    "max_value",
    "min_length",
    "min_value",
    "name_localizations",
    "options",
}
_SUPERSEDED = {"dm_permission"}  # Discord goes by `contexts`, and may report this either way
_UNORDERED = ("contexts", "integration_types", "channel_types")
_NESTED = ("options", "choices")


async def sync_commands(bot: commands.AutoShardedBot) -> None:
    application = bot.application_id or 0
    ours = await _our_commands(bot)
    if not _allows_user_install(bot):
        log.warning(
            "Turn on User Install in the Developer Portal to let people add /roll to their own accounts"
        )
        ours = [command | {"integration_types": [0], "contexts": [0, 1]} for command in ours]
    theirs = await _their_commands(bot, application)
    if _all_alike(_by_name(ours), _by_name(theirs)):
        return
    try:
        await bot.http.bulk_upsert_global_commands(application, ours)
        log.info("Synced %d commands", len(ours))
    except discord.HTTPException as error:
        if not theirs:
            raise
        log.warning("Discord refused the new commands, so the old ones stay for now: %s", error)


def _allows_user_install(bot: commands.AutoShardedBot) -> bool:
    """Unless Discord describes how the application installs, and leaves users out."""
    about = bot.application
    return (
        about is None or about.guild_integration_config is None or about.user_integration_config is not None
    )


async def _our_commands(bot: commands.AutoShardedBot) -> list[Any]:
    tree = bot.tree
    if tree.translator:
        return [
            await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()
        ]
    return [command.to_dict(tree) for command in tree.get_commands()]


async def _their_commands(bot: commands.AutoShardedBot, application: int) -> list[Any]:
    """discord.py's own request would leave the localizations out."""
    route = Route("GET", "/applications/{application_id}/commands", application_id=application)
    return list(await bot.http.request(route, params={"with_localizations": "true"}))


def _by_name(listed: list[Any]) -> list[Any]:
    return sorted(listed, key=lambda command: (command["name"], command.get("type", 1)))


def _all_alike(ours: list[Any], theirs: list[Any]) -> bool:
    """Of commands, options or choices, in order."""
    return len(ours) == len(theirs) and all(map(_alike, ours, theirs))


def _alike(ours: dict[str, Any], theirs: dict[str, Any]) -> bool:
    fields = (ours.keys() | _LEFT_OUT_IF_UNSET) - _SUPERSEDED
    return all(
        _all_alike(ours.get(field) or [], theirs.get(field) or [])
        if field in _NESTED
        else _value(ours, field) == _value(theirs, field)
        for field in fields
    )


def _value(node: dict[str, Any], field: str) -> object:
    """Discord may leave out whatever is false or empty. A zero is a value like any other."""
    value = node.get(field)
    if value is False or value in (None, "", [], {}):
        return None
    if field == "default_member_permissions":  # sent as a number, and returned as text
        return str(value)
    return sorted(node[field]) if field in _UNORDERED else value
