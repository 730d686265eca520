"""The Discord client: its start, its end, and what the handlers share."""

import asyncio
import gc
import logging
import signal
import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from client.emojis import Emojis
from client.erasures import Erasures
from client.gate import Gate
from client.gateway import ReconnectingBot
from client.gms_copies import GmsCopies
from client.live_board import LiveBoards
from client.out_of_memory import StopsOnExhaustion, stop_at_once
from client.reminders import Reminders
from client.startup_repair import FightMender
from client.sync import fetch_command_ids, sync_commands
from services.game import Game
from views.help import HelpPage

log = logging.getLogger(__name__)
_OBJECTS_BETWEEN_COLLECTIONS = 10_000  # Python's 700 would be several collections for one long look
_CONNECTIONS = 96  # to Discord's API. discord.py sets no limit, so a burst would open one for each command
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)


class FudgeBot(ReconnectingBot):
    def __init__(
        self,
        game: Game,
        gate: Gate,
        cogs: Sequence[Callable[[], commands.Cog]],
        help_pages: Mapping[str, HelpPage],
        **sharding: Any,
    ) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            max_messages=None,
            **sharding,
        )
        self.game, self.gate, self.cog_classes, self.help_pages = game, gate, cogs, help_pages
        self.command_ids: Mapping[str, int] = {}  # by their full names, for /help to mention them
        self.boards = LiveBoards(self, game)
        self.erasures = Erasures(self, game, self.boards)
        self.gms_copies = GmsCopies()
        self.own_emojis = Emojis(self)
        self.reminders = Reminders(self, game, self.boards, self.own_emojis)

    async def setup_hook(self) -> None:
        await self.game.open()
        log.info("Using the database at %s", self.game.database.name)
        await self.erasures.resume()
        await FightMender(self, self.game, self.boards, self.own_emojis).start()
        await self.reminders.start()
        self.own_emojis.start()
        for cog in self.cog_classes:
            await self.add_cog(cog())
        syncs = self.shard_ids is None or 0 in self.shard_ids
        self.command_ids = await (sync_commands(self) if syncs else fetch_command_ids(self))
        log.info(
            "Invite the bot with %s",
            discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS),
        )

    async def start(self, token: str, *, reconnect: bool = True) -> None:
        """Run until closed or signalled. discord.py would retry a failing gateway even after `close`."""
        gc.freeze()  # or every full collection goes through all the libraries, and stops play for 0.1 s
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        self.http.connector = self.http.connector or aiohttp.TCPConnector(
            limit=0, limit_per_host=_CONNECTIONS
        )
        logging.getLogger().handlers.insert(0, StopsOnExhaustion())
        signalled = asyncio.Event()
        on_stop_signal(signalled.set)
        running = asyncio.create_task(super().start(token, reconnect=reconnect))
        waiting = asyncio.create_task(signalled.wait())
        try:
            await asyncio.wait([running, waiting], return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                running.result()  # raises whatever stopped it
                return
            log.info("Stopping, once what is under way has been answered")
            await self.gate.drain()
        except MemoryError:
            stop_at_once()
        finally:
            running.cancel()
            waiting.cancel()
        await asyncio.wait([running])
        await self.close()

    async def close(self) -> None:
        await self.gate.drain()
        self.erasures.stop()
        self.reminders.stop()
        self.boards.retries.stop()
        self.own_emojis.stop()
        await self.game.close()
        await super().close()


Interaction = discord.Interaction[FudgeBot]


def on_stop_signal(stop: Callable[[], None]) -> None:
    """Call `stop` in the running loop. Only the main thread gets signals, so elsewhere this does nothing."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()

    def hand_to_loop(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop)

    for signum in (signal.SIGTERM, signal.SIGINT):
        try:
            loop.add_signal_handler(signum, stop)
        except NotImplementedError:  # on Windows
            signal.signal(signum, hand_to_loop)
