"""Staying connected to Discord's gateway through any outage, without using up the day's logins.

This takes the place of discord.py's own loop for a shard. That one ends the process on any error that it
doesn't expect, retries some failures with no pause, and swallows a cancellation while it reconnects.
"""

import asyncio
import logging
import random
import time
from contextlib import suppress

import aiohttp
import discord
import yarl
from discord.ext import commands
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from discord.shard import EventItem, EventType, Shard

log = logging.getLogger(__name__)
_FATAL_CLOSES = (4004, 4010, 4011, 4012, 4013, 4014)  # a bad token, shards, API version or intents
_OUTAGES = (ReconnectWebSocket, discord.DiscordException, aiohttp.ClientError, OSError)
_CONNECT_SECONDS = 60
_STEADY_SECONDS = 60  # a connection that lasts this long has ended the outage
_LONGEST_PAUSE = 60
_RESUMES_TRIED = 6  # after that, the session's own address may be what is down
_LOGIN_EVERY = 300  # seconds, over all shards: 288 a day, of the 1,000 that would reset the token
_SPARE_LOGINS = 4  # that a shard may make ahead of that pace


class Backoff:
    """How long one shard waits before it connects again. Times are in seconds, by a monotonic clock."""

    def __init__(self, shard_count: int) -> None:
        self.failures = 0
        self._login_every = _LOGIN_EVERY * shard_count
        self._next_login = float("-inf")  # when one is due, at the steady pace

    def failed(self, lasted: float) -> None:
        self.failures = 1 if lasted >= _STEADY_SECONDS else self.failures + 1

    def logged_in(self, now: float) -> None:
        self._next_login = max(self._next_login, now) + self._login_every

    def pause(self, now: float, *, to_log_in: bool) -> float:
        """The first try is made at once, as Discord often asks a healthy connection to resume."""
        pause = 0.0
        if self.failures > 1:
            pause = min(2 ** (self.failures - 2), _LONGEST_PAUSE) * random.uniform(0.75, 1)
        if to_log_in:
            return max(pause, self._next_login - _SPARE_LOGINS * self._login_every - now)
        return pause


class _Connection:
    """One shard's, for as long as the bot runs."""

    def __init__(self, bot: commands.AutoShardedBot, shard: Shard, logging_in: asyncio.Lock) -> None:
        self._bot, self._shard, self._logging_in = bot, shard, logging_in
        self._backoff = Backoff(bot.shard_count or 1)

    async def keep(self) -> None:
        error, lasted = await self._listen()
        while not _is_fatal(error):
            self._backoff.failed(lasted)
            resume = self._can_resume(error)
            await self._wait(error, resume)
            try:
                await (self._resume() if resume else self._log_in())
            except Exception as failure:
                error, lasted = failure, 0
            else:
                error, lasted = await self._listen()
        self._shard._queue_put(EventItem(EventType.close, self._shard, error))  # `connect` raises it

    async def _listen(self) -> tuple[Exception, float]:
        """Handle events until the connection fails. Returns why, and how long it had lasted."""
        began = time.monotonic()
        try:
            while True:
                await self._shard.ws.poll_event()
        except Exception as error:
            lasted = time.monotonic() - began
            with suppress(Exception):
                await self._shard.ws.close(code=4000)  # 1000 would end the session
            self._bot.dispatch("disconnect")
            self._bot.dispatch("shard_disconnect", self._shard.id)
            return error, lasted

    def _can_resume(self, error: Exception) -> bool:
        if isinstance(error, ReconnectWebSocket) and not error.resume:
            return False
        return self._shard.ws.session_id is not None and self._backoff.failures <= _RESUMES_TRIED

    async def _wait(self, error: Exception, resume: bool) -> None:
        pause = self._backoff.pause(time.monotonic(), to_log_in=not resume)
        expected = isinstance(error, _OUTAGES)
        log.log(
            logging.INFO if expected and not pause else logging.WARNING,
            "Shard %s is cut off from Discord (%s), and tries again in %.0f s",
            self._shard.id,
            type(error).__name__,
            pause,
            exc_info=None if expected else error,
        )
        await asyncio.sleep(pause)

    async def _resume(self) -> None:
        old = self._shard.ws
        async with asyncio.timeout(_CONNECT_SECONDS):
            self._shard.ws = await DiscordWebSocket.from_client(
                self._bot,
                shard_id=self._shard.id,
                resume=True,
                gateway=old.gateway,
                session=old.session_id,
                sequence=old.sequence,
            )

    async def _log_in(self) -> None:
        """Shards take turns, so the 5 s that discord.py waits before each login keeps them apart."""
        async with self._logging_in, asyncio.timeout(_CONNECT_SECONDS):
            self._shard.ws = await DiscordWebSocket.from_client(self._bot, shard_id=self._shard.id)
        self._backoff.logged_in(time.monotonic())


def _is_fatal(error: Exception) -> bool:
    return isinstance(error, discord.ConnectionClosed) and error.code in _FATAL_CLOSES


class ReconnectingBot(commands.AutoShardedBot):
    """Once a shard has connected, only a refusal that a person must mend ends its connection for good."""

    async def connect(self, *, reconnect: bool = True) -> None:
        self._logging_in = asyncio.Lock()
        await super().connect(reconnect=reconnect)

    async def launch_shard(self, gateway: yarl.URL, shard_id: int, *, initial: bool = False) -> None:
        await super().launch_shard(gateway, shard_id, initial=initial)
        if self._reconnect:
            shard = self.shards[shard_id]._parent
            shard._cancel_task()  # discord.py's loop, which has yet to start. `close` cancels ours likewise
            shard._task = asyncio.create_task(_Connection(self, shard, self._logging_in).keep())
