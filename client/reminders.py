"""Sending reminders when they are due. Nothing runs while no table has one to send."""

import asyncio
import logging
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import discord

from client.emojis import Emojis
from client.live_board import LiveBoards
from client.responder import REFUSED, may_pass, post_in, reason
from client.shards import is_ours
from services.core.caller import Caller, Where
from services.fights import reminders
from services.fights.reminders import Reminder
from services.game import Game, Trouble, Uncertain
from views.reminders import reminder_message

log = logging.getLogger(__name__)
LOOK_EVERY = 60  # seconds. One long sleep would miss a clock that has been moved, or a host that has slept


def now() -> int:
    return int(time.time())


class Reminders:
    def __init__(
        self, client: discord.AutoShardedClient, game: Game, boards: LiveBoards, emojis: Emojis
    ) -> None:
        self._client, self._game, self._boards, self._emojis = client, game, boards, emojis
        self._due: dict[tuple[int, int], int] = {}  # by server and table
        self._watching: asyncio.Task[None] | None = None
        self.clock: Callable[[], int] = now  # the demo's Discord has one of its own
        game.on_reminder = self._expect

    async def start(self) -> None:
        """Each of our tables that had a call open is looked at once, which tells when it is next due."""
        for server_id, table_id in await self._game.tables_with_calls():
            if is_ours(self._client, server_id):
                self._expect(server_id, table_id, 0)

    def stop(self) -> None:
        if self._watching:
            self._watching.cancel()

    def _expect(self, server_id: int, table_id: int, due: int) -> None:
        self._due[server_id, table_id] = min(due, self._due.get((server_id, table_id), due))
        if self._watching is None or self._watching.done():
            self._watching = asyncio.create_task(self._watch())

    async def _watch(self) -> None:
        while self._due:
            for place in [place for place, due in self._due.items() if due <= self.clock()]:
                del self._due[place]
                try:
                    await self._remind(*place)
                except (Trouble, Uncertain):
                    self._due[place] = 0
                except Exception:
                    log.exception("Could not send the reminders of table %s", place[1])
            await asyncio.sleep(LOOK_EVERY)

    async def _remind(self, server_id: int, table_id: int) -> None:
        self._emojis.use()
        caller = replace(Caller.unprompted(0), at=self.clock(), server_id=server_id, where=Where(table_id))
        for reminder in await self._game.change(caller, reminders.take_due):
            if not await self._send(caller, reminder):
                self._boards.retries.keep_trying(reminder, partial(self._send, caller, reminder))

    async def _send(self, caller: Caller, reminder: Reminder) -> bool:
        """Whether that is the end of it."""
        channel_id = reminder.post.channel_id
        try:
            message_id = await post_in(self._client, channel_id, reminder_message(reminder))
        except REFUSED as error:
            log.warning("Could not post a reminder in channel %s: %s", channel_id, reason(error))
            return not may_pass(error)
        if in_fight := await self._boards.at(caller):
            in_fight[0].note_message(channel_id, message_id)
            await in_fight[0].follow(caller)
        return True
