"""What `bot.py` hands to the subcommands, so that it stays the only place where parts are wired."""

from typing import Protocol

from client.discord_bot import FudgeBot
from settings import Settings


class BotMaker(Protocol):
    def __call__(self, *, database_url: str | None = None, settings: Settings | None = None) -> FudgeBot: ...
