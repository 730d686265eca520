"""Keeping each fight's one board message true. A board that fails never fails a command."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import astuple, dataclass, field

import discord

from cogs.responder import REFUSED, Responder, edit, posted_message, reason
from cogs.token_message import TokenMessage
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
    by_token: TokenMessage | None = None  # the same message, for when its channel is forbidden
    shut_out: bool = False  # the channel was forbidden when it was last tried
    told: set[int] = field(default_factory=set)  # the members who know what is in the way
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class LiveBoards:
    """Replies may reach Discord in any order, so each shows the newest board that any of them brought."""

    def __init__(self, remember: Remember) -> None:
        self._remember = remember
        self._boards: OrderedDict[int, _LiveBoard] = OrderedDict()  # by table, the least recent first

    async def hold_if_pressed(self, responder: Responder, update: BoardUpdate) -> None:
        """Call before replying to a press. A board that the bot can't reach is reached through that press."""
        live, interaction = self._merged(update), responder.interaction
        pressed = interaction.message and Posted(interaction.channel_id or 0, interaction.message.id)
        if pressed == live.posted and (live.shut_out or not interaction.app_permissions.view_channel):
            held = await responder.hold_pressed()
            if held and pressed == live.posted:
                live.by_token = held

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
            if live.posted and not update.post_anew:
                error = await _edit(responder, live, message)
                if error is None:
                    return
                if isinstance(error, discord.Forbidden) and live.posted.channel_id == caller.where.channel_id:
                    # Nor could it be deleted, so a new board for each change would pile up.
                    await _explain(responder, live, "update the board", error)
                    return
            await self._post(responder, caller, live, message, as_follow_up)

    async def _post(
        self, responder: Responder, caller: Caller, live: _LiveBoard, message: Message, as_follow_up: bool
    ) -> None:
        try:
            sending = responder.send(message, private=False) if as_follow_up else responder.post(message)
            message_id = await sending
        except REFUSED as error:
            if live.posted:
                await _edit(responder, live, message)
            await _explain(responder, live, "post the board", error)
        else:
            await self._replace(responder, caller, live, message_id, is_reply=as_follow_up)

    async def adopt(self, responder: Responder, caller: Caller, update: BoardUpdate, message_id: int) -> None:
        """Make a board that has just been posted the live one."""
        live = self._merged(update)
        async with live.lock:
            await self._replace(responder, caller, live, message_id, is_reply=True)

    async def refresh(self, client: discord.Client, update: BoardUpdate) -> Posted | None:
        """Edit the board where it is, for a change that came from no interaction there. Returns its place."""
        live = self._merged(update)
        async with live.lock:
            if live.posted and live.newest.board.turn:
                with suppress(*REFUSED):  # the next change there brings a new board
                    await edit(
                        posted_message(client, *astuple(live.posted)), board_message(live.newest.board)
                    )
            return live.posted

    def _merged(self, update: BoardUpdate) -> _LiveBoard:
        live = self._boards.setdefault(update.table_id, _LiveBoard(update))
        self._boards.move_to_end(update.table_id)
        if len(self._boards) > _TABLES_KEPT:
            self._boards.popitem(last=False)
        if update.seq > live.newest.seq:
            live.newest = update
        known = filter(None, (live.posted, update.posted))
        latest = max(known, key=lambda posted: posted.message_id, default=None)  # ids grow with time
        if latest != live.posted:
            live.posted, live.by_token = latest, None
        return live

    async def _replace(
        self,
        responder: Responder,
        caller: Caller,
        live: _LiveBoard,
        message_id: int | None,
        *,
        is_reply: bool = False,
    ) -> None:
        old, old_by_token, here = live.posted, live.by_token, caller.where.channel_id
        live.posted = Posted(here, message_id) if message_id else None
        live.by_token = TokenMessage(responder.interaction, message_id) if is_reply and message_id else None
        await self._remember(caller, live.newest.table_id, live.posted)
        if old is None:
            return
        error = await _reach(responder, live, old, old_by_token, lambda board: board.delete())
        # No harm is done, as its [Next] knows that its turn is past.
        if error and old.channel_id == here and responder.obstacle(error):
            await _explain(responder, live, "clear the old board away", error)


async def _edit(responder: Responder, live: _LiveBoard, message: Message) -> Exception | None:
    """Returns why it failed, if it did."""
    assert live.posted
    return await _reach(responder, live, live.posted, live.by_token, lambda board: edit(board, message))


async def _reach(
    responder: Responder,
    live: _LiveBoard,
    posted: Posted,
    by_token: TokenMessage | None,
    change: Callable[[discord.PartialMessage | TokenMessage], Awaitable[None]],
) -> Exception | None:
    """Change a board through its channel, or else through a token. Returns why that failed, if it did."""
    try:
        await change(posted_message(responder.interaction.client, posted.channel_id, posted.message_id))
    except discord.Forbidden as error:
        live.shut_out = True
        if by_token:
            with suppress(*REFUSED):
                await change(by_token)
                return None
        return error
    except REFUSED as error:
        return error
    if live.shut_out:
        live.shut_out = False
        live.told.clear()
    return None


async def _explain(responder: Responder, live: _LiveBoard, failed_to: str, error: Exception) -> None:
    """Each member is told once, so that the GM hears of it even if a player has met it first."""
    interaction = responder.interaction
    if interaction.user.id in live.told:
        return
    log.warning("Could not %s in channel %s: %s", failed_to, interaction.channel_id, reason(error))
    if obstacle := responder.obstacle(error):
        with suppress(*REFUSED):
            hint = Refusal(f"I couldn't {failed_to}: {obstacle}. /board always shows the latest.")
            await responder.send(refusal_message(hint), private=True)
            live.told.add(interaction.user.id)
