"""Keeping a fight's one board true, and below the bot's other messages. It never fails a command."""

import asyncio
import logging
import time
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

import discord

from cogs.board_reach import BoardReach
from cogs.delivery import deliver
from cogs.responder import REFUSED, Responder, reason
from cogs.token_message import TokenMessage
from services.core.caller import Caller, Where
from services.fights import looking
from services.fights.looking import BoardNow, BoardPlace
from services.game import Game, Posted, Trouble, Uncertain
from services.history.reply import BoardChange, Reply
from views.controls.control import Control
from views.controls.fights import NextTurn
from views.live_board import live_board_message, with_next_spent
from views.message import Message

log = logging.getLogger(__name__)
QUIET_SECONDS = 0.15  # after a command, so that a burst of them moves the board once
_LONGEST_WAIT = 2  # seconds, however long the burst
_TABLES_KEPT = 500


@dataclass
class _Pending:
    """What has happened since the board was last brought up to date."""

    since: float = field(default_factory=time.monotonic)
    is_changed: bool = False
    caller_id: int | None = None  # set if the move has passed to others. It was this member's doing
    pings: list[int] = field(default_factory=list)  # of a card that took the board's place


class LiveBoard:
    """One table's. It is always drawn from the game as it is now, so replies may finish in any order."""

    def __init__(self, client: discord.Client, game: Game, table_id: int) -> None:
        self._game, self._table_id, self._reach = game, table_id, BoardReach(client)
        self._lock = asyncio.Lock()
        self._pending: _Pending | None = None
        self._newest_ids: dict[int, int] = {}  # of the bot's other public messages, by channel
        self._shown: tuple[int, Message] | None = None  # with its message's id
        self._replies = 0

    def note(self, caller: Caller, change: BoardChange | None, pings: Sequence[int] = ()) -> None:
        pending = self._pending = self._pending or _Pending()
        pending.is_changed |= change is not None and change.here
        pending.pings += pings
        if change and change.calls:
            pending.caller_id = caller.member_id

    def note_message(self, channel_id: int, message_id: int) -> None:
        """Call once it is sent, by when another reply may have brought the board up to date."""
        self._pending = self._pending or _Pending()
        self._newest_ids[channel_id] = max(message_id, self._newest_ids.get(channel_id, 0))

    async def give_up_place(self, caller: Caller, message_id: int) -> bool:
        """Let a card take this message, if it is still the board and the newest. Only one press can."""
        async with self._lock:
            place = await _place(self._game, caller)
            posted = place and place.posted
            if not posted or posted.message_id != message_id or self._is_buried(posted):
                return False
            with suppress(Trouble, Uncertain):
                await self._game.remember_board(caller, self._table_id, replace(posted, message_id=0))
                return True
            return False

    async def answer_press(
        self, responder: Responder, caller: Caller, message_id: int, pressed: Control | None
    ) -> None:
        """The board itself is the answer. If this message is no longer the board, it is left alone."""
        async with self._lock:
            now = await self._now(caller)
            if now.board and now.posted and now.posted.message_id == message_id:
                message = live_board_message(now.board, now.news)
                if isinstance(pressed, NextTurn):
                    message = with_next_spent(message, pressed)
                    self.note_message(now.posted.channel_id, message_id)  # so a new board follows
                await deliver(responder, Reply(update=message))
                self._shown = None if responder.expired else (message_id, message)
            await self.hold(responder, message_id)

    async def hold(self, responder: Responder, message_id: int) -> None:
        """Acknowledge a press on a board, whose token can then reach it where the bot itself can't."""
        if held := await responder.hold_pressed():
            self._reach.keep_token(message_id, held)

    async def answer_command(self, responder: Responder, caller: Caller, reply: Reply[Message]) -> None:
        """Send the board as the command's public answer, and make that the live one."""
        async with self._lock:
            now = await self._now(caller)
            if now.board is None:
                await deliver(responder, reply)
                return
            message = live_board_message(now.board, now.news)
            pinging = replace(message, pings=self._take_pings(now))
            if message_id := await deliver(responder, replace(reply, public=pinging)):
                if not reply.posts_apart:
                    self._reach.keep_token(message_id, TokenMessage(responder.interaction, message_id))
                await self._moved(responder, caller, now.posted, _here(caller, message_id), message)

    async def follow(
        self, caller: Caller, responder: Responder | None = None, in_the_open: bool = False
    ) -> None:
        """Edit the board, move it down or take it away. `in_the_open` allows a public follow-up."""
        async with self._lock:
            if self._pending is None:
                return
            now, is_changed = await self._game.glance(caller, looking.board_now), self._pending.is_changed
            pings, posted = self._take_pings(now), now.posted
            self._pending = None
            if now.board is None:
                await self._moved(responder, caller, posted, None, None)
                return
            message = live_board_message(now.board, now.news)
            if posted and not _may_ping(caller, posted, responder):
                pings = ()
            stays = posted is not None and not pings and not self._is_buried(posted)
            if posted and stays and (not is_changed or await self._edit(responder, caller, posted, message)):
                return
            await self._post(responder, caller, posted, replace(message, pings=pings), in_the_open)

    async def is_last_of_burst(self) -> bool:
        """Waits to see. If it is not, a later reply will bring the board up to date."""
        self._replies += 1
        number = self._replies
        await asyncio.sleep(QUIET_SECONDS)
        is_overdue = self._pending is not None and time.monotonic() - self._pending.since > _LONGEST_WAIT
        return number == self._replies or is_overdue

    async def _now(self, caller: Caller) -> BoardNow:
        """For a caller who has yet to be answered, which a failing database must not prevent."""
        with suppress(Trouble):
            return await self._game.glance(caller, looking.board_now)
        return BoardNow(None)

    def _is_buried(self, posted: Posted) -> bool:
        return posted.message_id <= self._newest_ids.get(posted.channel_id, 0)

    def _take_pings(self, now: BoardNow) -> tuple[int, ...]:
        """Those called are the ones whose move it is by now."""
        pending = self._pending or _Pending()
        called = [member for member in now.called if pending.caller_id not in (None, member)]
        pings = tuple(dict.fromkeys([*pending.pings, *called]))
        pending.caller_id, pending.pings = None, []
        return pings

    async def _edit(
        self, responder: Responder | None, caller: Caller, posted: Posted, message: Message
    ) -> bool:
        """Whether that is the end of it. If not, the board is gone or out of reach, and needs posting."""
        if self._shown == (posted.message_id, message):
            return True
        error = await self._reach.edit(posted, message)
        if error is None:
            self._shown = (posted.message_id, message)
        elif isinstance(error, discord.Forbidden) and posted.channel_id == caller.where.channel_id:
            await self._reach.explain(responder, "update the board", error)
        else:
            return False
        return True

    async def _post(
        self,
        responder: Responder | None,
        caller: Caller,
        old: Posted | None,
        message: Message,
        in_the_open: bool,
    ) -> None:
        """In the board's own channel. It comes to the caller's only if it can't be kept there."""
        unpinging = replace(message, pings=())
        if old and (responder is None or old.channel_id != caller.where.channel_id):
            try:
                new = replace(old, message_id=await self._reach.post(old.channel_id, message))
            except REFUSED as error:
                log.warning("Could not post the board in channel %s: %s", old.channel_id, reason(error))
                is_kept = bool(old.message_id) and await self._reach.edit(old, unpinging) is None
                if is_kept or caller.where.private:
                    return
            else:
                await self._moved(responder, caller, old, new, unpinging)
                return
        if responder is None:
            return
        try:
            message_id = await self._reach.post_here(responder, message, in_the_open)
        except REFUSED as error:
            if old and old.message_id:
                await self._reach.edit(old, unpinging)
            await self._reach.explain(responder, "post the board", error)
        else:
            await self._moved(responder, caller, old, _here(caller, message_id), unpinging)

    async def _moved(
        self,
        responder: Responder | None,
        caller: Caller,
        old: Posted | None,
        new: Posted | None,
        shown: Message | None,
    ) -> None:
        self._shown = (new.message_id, shown) if new and shown else None
        await self._game.remember_board(caller, self._table_id, new)
        error = await self._reach.delete(old) if old and old.message_id else None
        is_here = old is not None and old.channel_id == caller.where.channel_id
        if is_here and isinstance(error, discord.Forbidden):  # no harm is done: its controls have a stamp
            await self._reach.explain(responder, "clear the old board away", error)


async def _place(game: Game, caller: Caller) -> BoardPlace | None:
    with suppress(Trouble):
        return await game.glance(caller, looking.board_place)
    return None


def _here(caller: Caller, message_id: int) -> Posted:
    return Posted(caller.where.channel_id, message_id, may_ping=not caller.where.private)


def _may_ping(caller: Caller, posted: Posted, responder: Responder | None) -> bool:
    """A mention would add a member to a private thread."""
    is_here = responder is not None and posted.channel_id == caller.where.channel_id
    return not caller.where.private if is_here else posted.may_ping


class LiveBoards:
    def __init__(self, client: discord.Client, game: Game) -> None:
        self._client, self._game = client, game
        self._by_table: OrderedDict[int, LiveBoard] = OrderedDict()  # the least recent first

    async def at(self, caller: Caller) -> tuple[LiveBoard, Posted | None] | None:
        """The board of the caller's table and where it is, or None if the table has no fight."""
        place = await _place(self._game, caller)
        if place is None:
            return None
        if place.table_id not in self._by_table:
            self._by_table[place.table_id] = LiveBoard(self._client, self._game, place.table_id)
        self._by_table.move_to_end(place.table_id)
        if len(self._by_table) > _TABLES_KEPT:
            self._by_table.popitem(last=False)
        return self._by_table[place.table_id], place.posted

    async def follow_elsewhere(self, caller: Caller, table_ids: Sequence[int]) -> None:
        """Bring the boards of other tables in the caller's server up to date."""
        for table_id in table_ids:
            visitor = replace(caller, where=Where(table_id))
            if found := await self.at(visitor):
                found[0].note(visitor, BoardChange())
                await found[0].follow(visitor)
