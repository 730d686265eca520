"""Telling Discord our commands, but only when they differ from what it has: it rations such changes.

`tree.sync()` can't serve: it always writes, and can't leave out a user install that the portal has off.
"""

import logging
from dataclasses import dataclass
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
_SUBCOMMAND = discord.AppCommandOptionType.subcommand.value


@dataclass(frozen=True)
class Comparison:
    ours: list[Any]  # as they are to be registered
    theirs: list[Any]

    @property
    def differing(self) -> list[str]:
        """The names of the commands that are new, changed or gone."""
        names = sorted({command["name"] for command in (*self.ours, *self.theirs)})
        return [
            name for name in names if not _all_alike(_called(name, self.ours), _called(name, self.theirs))
        ]


async def compare_commands(bot: commands.AutoShardedBot, about: discord.AppInfo) -> Comparison:
    ours = await _our_commands(bot)
    if not _allows_user_install(about):
        ours = [command | {"integration_types": [0], "contexts": [0, 1]} for command in ours]
    return Comparison(ours, await _their_commands(bot, about.id))


async def sync_commands(bot: commands.AutoShardedBot) -> dict[str, int]:
    """Returns the ids of the commands that Discord has afterwards, by their full names."""
    about = bot.application
    assert about  # fetched at login
    if not _allows_user_install(about):
        log.warning(
            "Turn on User Install in the Developer Portal to let people add /roll to their own accounts"
        )
    compared = await compare_commands(bot, about)
    if not compared.differing:
        return _ids(compared.theirs)
    try:
        registered = await bot.http.bulk_upsert_global_commands(about.id, compared.ours)
    except discord.HTTPException as error:
        if not compared.theirs:
            raise
        log.warning("Discord refused the new commands, so the old ones stay for now: %s", error)
        return _ids(compared.theirs)
    log.info("Synced %d commands", len(compared.ours))
    return _ids(registered)


async def fetch_command_ids(bot: commands.AutoShardedBot) -> dict[str, int]:
    """For a process that leaves the syncing to another. It can do without them."""
    try:
        return _ids(await _their_commands(bot, bot.application_id or 0))
    except discord.HTTPException as error:
        log.warning("Discord wouldn't list the commands, so /help can't link to them: %s", error)
        return {}


def _ids(registered: list[Any]) -> dict[str, int]:
    """A subcommand has the id of its group."""
    ids: dict[str, int] = {}
    for command in registered:
        subcommands = [option for option in command.get("options") or [] if option["type"] == _SUBCOMMAND]
        names = [f"{command['name']} {subcommand['name']}" for subcommand in subcommands]
        ids |= dict.fromkeys(names or [command["name"]], int(command["id"]))
    return ids


def _allows_user_install(about: discord.AppInfo) -> bool:
    """Unless Discord describes how the application installs, and leaves users out."""
    return about.guild_integration_config is None or about.user_integration_config is not None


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


def _called(name: str, listed: list[Any]) -> list[Any]:
    """Commands of different types may share a name."""
    named = (command for command in listed if command["name"] == name)
    return sorted(named, key=lambda command: command.get("type", 1))


def _all_alike(ours: list[Any], theirs: list[Any]) -> bool:
    """Of commands, options or choices, in order."""
    return len(ours) == len(theirs) and all(map(_alike, ours, theirs))


def _alike(ours: dict[str, Any], theirs: dict[str, Any]) -> bool:
    fields = (ours.keys() | _LEFT_OUT_IF_UNSET) - _SUPERSEDED
    for field in fields:
        if field in _NESTED:
            is_alike = _all_alike(ours.get(field) or [], theirs.get(field) or [])
        else:
            is_alike = _value(ours, field) == _value(theirs, field)
        if not is_alike:
            return False
    return True


def _value(node: dict[str, Any], field: str) -> object:
    """Discord may leave out whatever is false or empty. A zero is a value like any other."""
    value = node.get(field)
    if value is False or value in (None, "", [], {}):
        return None
    if field == "default_member_permissions":  # sent as a number, and returned as text
        return str(value)
    return sorted(node[field]) if field in _UNORDERED else value
