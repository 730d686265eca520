"""`fudgebot check`: what must be mended before the bot can run. It changes nothing."""

import asyncio
from collections.abc import AsyncIterator

from hosting.check_database import check_database
from hosting.check_discord import check_discord
from hosting.environment import host_settings
from hosting.findings import Finding, exit_status
from hosting.maker import BotMaker
from rules.errors import Refusal


def check(create_bot: BotMaker) -> int:
    """Returns the exit status."""
    return asyncio.run(_report(_findings(create_bot)))


async def _report(findings: AsyncIterator[Finding]) -> int:
    found = []
    async for finding in findings:
        print(finding, flush=True)
        found.append(finding)
    return exit_status(found)


async def _findings(create_bot: BotMaker) -> AsyncIterator[Finding]:
    try:
        settings = host_settings()
    except Refusal as refusal:
        yield Finding.of("Settings", refusal)
        return
    yield Finding("ok", "Settings", "Each one is well formed.")
    async for finding in check_database(settings.database_url.get_secret_value()):
        yield finding
    async for finding in check_discord(create_bot, settings):
        yield finding
