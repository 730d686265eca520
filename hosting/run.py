"""`fudgebot run` and `fudgebot demo`."""

import asyncio
from pathlib import Path

from cogs.client import FudgeBot
from cogs.logs import start_logging
from hosting.login import discord_explained, token_in
from hosting.maker import BotMaker
from rules.errors import Refusal
from settings import Settings, load_settings


def run(create_bot: BotMaker) -> None:
    settings = load_settings(Path(".env"))
    token = token_in(settings)
    start_logging(token)
    with discord_explained():
        asyncio.run(_serve(create_bot(settings=settings), token))


async def _serve(bot: FudgeBot, token: str) -> None:
    async with bot:
        await bot.start(token)


def demo(create_bot: BotMaker, open_browser: bool) -> None:
    try:
        from demo.table import run_demo
    except ModuleNotFoundError:
        raise Refusal(
            'The demo needs the extra "demo". In a clone, run: uv tool install --force ".[demo]"'
        ) from None
    run_demo(
        lambda url: create_bot(database_url=url, settings=Settings.model_construct(commands_per_minute=0)),
        open_browser,
    )
