"""`fudgebot run`."""

import asyncio

from client.discord_bot import FudgeBot
from client.logs import start_logging
from hosting.environment import host_settings
from hosting.login import discord_explained, token_in
from hosting.maker import BotMaker


def run(create_bot: BotMaker) -> None:
    settings = host_settings()
    token = token_in(settings)
    start_logging(token)
    with discord_explained():
        asyncio.run(_serve(create_bot(settings=settings), token))


async def _serve(bot: FudgeBot, token: str) -> None:
    async with bot:
        await bot.start(token)
