"""Keeping each fight's one board message true. A board that fails never fails a command."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from cogs.responder import REFUSED, Responder, reason
from rules.errors import Refusal
from services.core.caller import Caller
from services.game import Posted
from services.history.reply import BoardUpdate
from views.board import board_message
from views.message import Message
from views.refusals import refusal_message

log = logging.getLogger(__name__)
_TABLES_KEPT = 500

Remember = Callable[[Caller, int, Posted | None], Awaitable[None]]  # stores where a table's board is


@dataclass
class _LiveBoard:
    newest: BoardUpdate
    posted: Posted | None = None
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class LiveBoards:
    """Replies may reach Discord in any order, so each shows the newest board that any of them brought."""

    def __init__(self, remember: Remember) -> None:
        self._remember = remember
        self._boards: OrderedDict[int, _LiveBoard] = OrderedDict()  # by table, the least recent first

    async def show(
        self, responder: Responder, caller: Caller, update: BoardUpdate, as_follow_up: bool
    ) -> None:
        """Edit the board, post it anew or take it down.

        A follow-up needs no permission in the channel, but shows the command behind it.
        """
        live = self._merged(update)
        async with live.lock:
            if live.newest.board.turn is None:
                await self._replace(responder, caller, live, None)
                return
            message = board_message(live.newest.board)
            if not update.post_anew and await _edit(responder, live.posted, message):
                return
            try:
                sending = responder.send(message, private=False) if as_follow_up else responder.post(message)
                message_id = await sending
            except REFUSED as error:
                await _edit(responder, live.posted, message)
                await _explain(responder, "post the board", error)
            else:
                await self._replace(responder, caller, live, message_id)

    async def adopt(self, responder: Responder, caller: Caller, update: BoardUpdate, message_id: int) -> None:
        """Make a board that has just been posted the live one."""
        live = self._merged(update)
        async with live.lock:
            await self._replace(responder, caller, live, message_id)

    def _merged(self, update: BoardUpdate) -> _LiveBoard:
        live = self._boards.setdefault(update.table_id, _LiveBoard(update))
        self._boards.move_to_end(update.table_id)
        if len(self._boards) > _TABLES_KEPT:
            self._boards.popitem(last=False)
        if update.seq > live.newest.seq:
            live.newest = update
        known = filter(None, (live.posted, update.posted))
        live.posted = max(known, key=lambda posted: posted.message_id, default=None)  # ids grow with time
        return live

    async def _replace(
        self, responder: Responder, caller: Caller, live: _LiveBoard, message_id: int | None
    ) -> None:
        old, here = live.posted, caller.where.channel_id
        live.posted = Posted(here, message_id) if message_id else None
        await self._remember(caller, live.newest.table_id, live.posted)
        if old is None:
            return
        try:
            await responder.posted(old.channel_id, old.message_id).delete()
        except REFUSED as error:  # no harm is done, as its [Next] knows that its turn is past
            if old.channel_id == here and responder.obstacle(error):
                await _explain(responder, "clear the old board away", error)


async def _edit(responder: Responder, posted: Posted | None, message: Message) -> bool:
    """Whether it worked."""
    if posted:
        with suppress(*REFUSED):
            await responder.edit(responder.posted(posted.channel_id, posted.message_id), message)
            return True
    return False


async def _explain(responder: Responder, failed_to: str, error: Exception) -> None:
    log.warning("Could not %s in channel %s: %s", failed_to, responder.interaction.channel_id, reason(error))
    if obstacle := responder.obstacle(error):
        with suppress(*REFUSED):
            hint = Refusal(f"I couldn't {failed_to}: {obstacle}. /board always shows the latest.")
            await responder.send(refusal_message(hint), private=True)
