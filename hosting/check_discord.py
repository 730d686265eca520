"""Discord's lines of `fudgebot check`. It only reads, and never opens the gateway."""

from collections.abc import AsyncIterator, Iterator

import discord

from client.discord_bot import PERMISSIONS, FudgeBot
from client.sync import compare_commands
from hosting.findings import Finding
from hosting.login import discord_explained, token_in
from hosting.maker import BotMaker
from rules.errors import Refusal
from rules.text.sentences import counted, listed
from settings import Settings

_NEVER_OPENED = "sqlite:///unused.db"  # so that a bad DATABASE_URL doesn't stop these checks
_DEFAULTS = "Installation > Default Install Settings > Guild Install"
_PORTAL_NAMES = {"read_messages": "View Channels", "send_messages_in_threads": "Send Messages in Threads"}


async def check_discord(create_bot: BotMaker, settings: Settings) -> AsyncIterator[Finding]:
    try:
        token = token_in(settings)
        with discord_explained():
            async with create_bot(database_url=_NEVER_OPENED, settings=settings) as bot:
                await bot.http.static_login(token)  # `login` would also migrate and sync
                about = await bot.application_info()
                yield Finding("ok", "Discord", f"The token is that of {about.name} ({about.id}).")
                for finding in (*_installing(about), _public(about), _code_grant(about), _endpoint(about)):
                    yield finding
                yield await _commands(bot, about)
    except Refusal as refusal:
        yield Finding.of("Discord", refusal)


def _installing(about: discord.AppInfo) -> Iterator[Finding]:
    for_guilds, for_users = about.guild_integration_config, about.user_integration_config
    if not for_guilds and not for_users:
        yield Finding(
            "note", "Installation", "Discord doesn't say how it is set. Look at that page yourself."
        )
        return
    if for_guilds:
        yield Finding("ok", "Guild Install", "On.")
    else:
        yield Finding(
            "MEND", "Guild Install", "Off, so no server can add the bot. Tick it under Installation."
        )
    if for_users:
        yield Finding("ok", "User Install", "On.")
    else:
        advice = "Off. Tick it under Installation to let people add /roll to their own accounts."
        yield Finding("note", "User Install", advice)
    if not for_guilds:
        return
    defaults = for_guilds.oauth2_install_params or about.install_params
    if defaults and not about.custom_install_url:
        yield _scope(defaults.scopes)
        yield _permissions(defaults.permissions)
    else:
        advice = "Not in use, as Discord provides no Install Link. Add the bot with the link that it logs."
        yield Finding("note", "Default Install Settings", advice)


def _scope(scopes: list[str]) -> Finding:
    if "bot" in scopes:
        return Finding("ok", "Scope", "Add App installs the bot's user.")
    advice = (
        f"Add App installs no bot user, so the board can't be posted. Add the scope bot under {_DEFAULTS}."
    )
    return Finding("MEND", "Scope", advice)


def _permissions(asked: discord.Permissions) -> Finding:
    lacking = [name for name, needed in PERMISSIONS if needed and not getattr(asked, name)]
    if asked.administrator or not lacking:
        return Finding("ok", "Permissions", "Add App asks for all that the bot needs.")
    names = [_PORTAL_NAMES.get(name, name.replace("_", " ").title()) for name in lacking]
    return Finding("MEND", "Permissions", f"Add {listed(names)} under {_DEFAULTS}.")


def _public(about: discord.AppInfo) -> Finding:
    if about.bot_public:
        way = "To turn it off on the Bot page, first set Install Link to None under Installation."
        return Finding("note", "Public Bot", f"On, so anyone can add it. {way}")
    return Finding("note", "Public Bot", "Off, so only you can add it. The switch is on the Bot page.")


def _code_grant(about: discord.AppInfo) -> Finding:
    subject = "Requires OAuth2 Code Grant"
    if about.bot_require_code_grant:
        return Finding("MEND", subject, "On, so the invite link won't work. Turn it off on the Bot page.")
    return Finding("ok", subject, "Off.")


def _endpoint(about: discord.AppInfo) -> Finding:
    subject = "Interactions Endpoint URL"
    if about.interactions_endpoint_url:
        return Finding(
            "MEND", subject, "Set, so no command reaches the bot. Clear it under General Information."
        )
    return Finding("ok", subject, "Not set.")


async def _commands(bot: FudgeBot, about: discord.AppInfo) -> Finding:
    for cog in bot.cog_classes:
        await bot.add_cog(cog())
    compared = await compare_commands(bot, about)
    count, differing = len(compared.ours), [f"/{name}" for name in compared.differing]
    if not compared.theirs:
        return Finding("note", "Commands", f"None is registered. The next start will add all {count}.")
    if not differing:
        return Finding("ok", "Commands", f"All {count} are registered as they are here.")
    advice = f"The next start will sync {counted(len(differing), 'command')}: {listed(differing)}."
    return Finding("note", "Commands", advice)
