"""Keeping a fight's one board true, and below the bot's other messages. It never fails a command."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

import discord
from cachetools import LRUCache

from client.board_messages import BoardReach
from client.delivery import deliver
from client.responder import REFUSED, Responder, may_pass, reason
from client.retries import Retries
from client.token_message import TokenMessage
from services.core.caller import Caller, Where
from services.fights import board_queries
from services.fights.board_queries import BoardNow, BoardPlace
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
    card: Message | None = None  # that took the board's place, and so has pinged nobody


class LiveBoard:
    """One table's. It is always drawn from the game as it is now, so replies may finish in any order."""

    def __init__(self, client: discord.Client, game: Game, table_id: int, retries: Retries) -> None:
        self._retries = retries
        self._game, self._table_id, self._reach = game, table_id, BoardReach(client)
        self._lock = asyncio.Lock()
        self._pending: _Pending | None = None
        self._newest_ids: dict[int, int] = {}  # of the bot's other public messages, by channel
        self._shown: tuple[int, Message] | None = None  # with its message's id
        self._replies = 0

    def note(self, caller: Caller, change: BoardChange | None, card: Message | None = None) -> None:
        pending = self._pending = self._pending or _Pending()
        pending.is_changed |= change is not None and change.here
        pending.card = card if card and card.pings else pending.card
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
                await self._game.remember_board(
                    caller, self._table_id, replace(posted, message_id=0, replaced_id=message_id)
                )
                return True
            return False

    async def answer_press(
        self, responder: Responder, caller: Caller, message_id: int, pressed: Control | None
    ) -> None:
        """The board itself is the answer. If this message is no longer the board, it is left alone."""
        async with self._lock:
            now = await self._now(caller)
            if now.board and now.posted and now.posted.message_id == message_id:
                message = _drawn(now, not caller.where.private)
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
            message = _drawn(now, not caller.where.private)
            pinging = self._calling(message, now)
            if message_id := await deliver(responder, replace(reply, public=pinging)):
                if not reply.posts_apart:
                    self._reach.keep_token(message_id, TokenMessage(responder.interaction, message_id))
                await self._moved(responder, caller, now.posted, _here(caller, message_id), message)

    async def follow(
        self,
        caller: Caller,
        responder: Responder | None = None,
        in_the_open: bool = False,
        unposted_at: Where | None = None,
    ) -> None:
        """Edit the board, move it down or take it away. `in_the_open` allows a public follow-up.

        A board that has never been posted goes to the caller's channel, or to `unposted_at`.
        """
        async with self._lock:
            if self._pending is None:
                return
            now, owed = await self._game.glance(caller, board_queries.board_now), replace(self._pending)
            posted = now.posted
            if posted is None and unposted_at:
                posted = Posted(unposted_at.channel_id, 0, may_ping=not unposted_at.private)
            may_ping = _may_ping(caller, posted, responder) if posted else not caller.where.private
            message = self._calling(_drawn(now, may_ping), now) if now.board else None
            self._pending = None
            if message is None:
                await self._moved(responder, caller, posted, None, None)
                return
            message = message if may_ping else replace(message, pings=())
            stays = posted is not None and not message.pings and not self._is_buried(posted)
            if (
                posted
                and stays
                and (not owed.is_changed or await self._edit(responder, caller, posted, message))
            ):
                return
            if may_pass(await self._post(responder, caller, posted, message, in_the_open)):
                self._owe_again(caller, owed, unposted_at)

    def _owe_again(self, caller: Caller, owed: _Pending, unposted_at: Where | None) -> None:
        """Discord has failed, so the same is tried later, unless another reply sees to it first."""
        self.note(caller, BoardChange(), owed.card)
        assert self._pending
        self._pending.caller_id = self._pending.caller_id or owed.caller_id

        async def is_mended() -> bool:
            await self.follow(caller, unposted_at=unposted_at)
            return self._pending is None

        self._retries.keep_trying(("board", self._table_id), is_mended)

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
            return await self._game.glance(caller, board_queries.board_now)
        return BoardNow(None)

    def _is_buried(self, posted: Posted) -> bool:
        return posted.message_id <= self._newest_ids.get(posted.channel_id, 0)

    def _calling(self, board: Message, now: BoardNow) -> Message:
        """With the pings that are owed: a card's, and those of whoever's move it is by now."""
        pending = self._pending or _Pending()
        card, called = (
            pending.card,
            [member for member in now.called if pending.caller_id not in (None, member)],
        )
        pending.caller_id, pending.card = None, None
        pings = tuple(dict.fromkeys([*(card.pings if card else ()), *called]))
        words = [card.call or card.title if card else "", board.call if called else ""]
        return replace(board, pings=pings, call=" · ".join(filter(None, words)) or board.call)

    async def _edit(
        self, responder: Responder | None, caller: Caller, posted: Posted, message: Message
    ) -> bool:
        """Whether that is the end of it. If not, the board is gone or out of reach, and needs posting."""
        if self._shown and self._shown == (posted.message_id, replace(message, call=self._shown[1].call)):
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
    ) -> Exception | None:
        """In the board's own channel. It comes to the caller's only if it can't be kept there.

        Returns why it failed, if it did.
        """
        unpinging, place = replace(message, pings=()), old or _here(caller, 0)
        if responder is None or place.channel_id != caller.where.channel_id:
            try:
                new = Posted(
                    place.channel_id, await self._reach.post(place.channel_id, message), place.may_ping
                )
            except REFUSED as error:
                log.warning("Could not post the board in channel %s: %s", place.channel_id, reason(error))
                is_kept = bool(place.message_id) and await self._reach.edit(place, unpinging) is None
                if is_kept or caller.where.private or responder is None or may_pass(error):
                    return error
            else:
                await self._moved(responder, caller, old, new, unpinging)
                return None
        try:
            message_id = await self._reach.post_here(responder, message, in_the_open)
        except REFUSED as error:
            if old and old.message_id:
                await self._reach.edit(old, unpinging)
            await self._reach.explain(responder, "post the board", error)
            return error
        await self._moved(responder, caller, old, _here(caller, message_id), unpinging)
        return None

    async def _moved(
        self,
        responder: Responder | None,
        caller: Caller,
        old: Posted | None,
        new: Posted | None,
        shown: Message | None,
    ) -> None:
        self._shown = (new.message_id, shown) if new and shown else None
        if new and old and old.message_id:
            new = replace(new, former=(old.channel_id, old.message_id))
        await self._game.remember_board(caller, self._table_id, new)
        error = await self._reach.delete(old) if old and old.message_id else None
        if old and may_pass(error):
            self._retries.keep_trying(old, partial(self._is_deleted, old))
        is_here = old is not None and old.channel_id == caller.where.channel_id
        if is_here and isinstance(error, discord.Forbidden):  # no harm is done: its controls have a stamp
            await self._reach.explain(responder, "clear the old board away", error)

    async def _is_deleted(self, old: Posted) -> bool:
        return not may_pass(await self._reach.delete(old))


def _drawn(now: BoardNow, may_ping: bool) -> Message:
    assert now.board
    called = tuple(dict.fromkeys([*now.awaited, *now.called])) if may_ping else ()
    return live_board_message(now.board, now.news, called)


async def _place(game: Game, caller: Caller) -> BoardPlace | None:
    with suppress(Trouble):
        return await game.glance(caller, board_queries.board_place)
    return None


def _here(caller: Caller, message_id: int) -> Posted:
    return Posted(caller.where.channel_id, message_id, may_ping=not caller.where.private)


def _may_ping(caller: Caller, posted: Posted, responder: Responder | None) -> bool:
    """A mention would add a member to a private thread."""
    is_here = responder is not None and posted.channel_id == caller.where.channel_id
    return not caller.where.private if is_here else posted.may_ping


class LiveBoards:
    def __init__(self, client: discord.Client, game: Game) -> None:
        self._client, self._game, self.retries = client, game, Retries()
        self._by_table: LRUCache[int, LiveBoard] = LRUCache(_TABLES_KEPT)

    async def at(self, caller: Caller) -> tuple[LiveBoard, Posted | None] | None:
        """The board of the caller's table and where it is, or None if the table has no fight."""
        place = await _place(self._game, caller)
        if place is None:
            return None
        if place.table_id not in self._by_table:
            self._by_table[place.table_id] = LiveBoard(self._client, self._game, place.table_id, self.retries)
        return self._by_table[place.table_id], place.posted

    async def follow_elsewhere(self, caller: Caller, table_ids: Sequence[int]) -> None:
        """Bring the boards of other tables in the caller's server up to date."""
        for table_id in table_ids:
            visitor = replace(caller, where=Where(table_id))
            if found := await self.at(visitor):
                found[0].note(visitor, BoardChange())
                await found[0].follow(visitor)
