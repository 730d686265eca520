"""Keeping a fight's one board message true. A board that fails never fails a command."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from cogs.responder import REFUSED, Responder, reason
from rules.errors import Refusal
from services.caller import Caller
from services.fights import board
from services.fights.board import LiveBoard
from views.board import board_message
from views.refusals import refusal_message

log = logging.getLogger(__name__)
_PATIENCE = 6  # seconds; discord.py would wait out even the long limit on editing old messages
_turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


async def refresh(responder: Responder, caller: Caller, afresh: bool, follow_up: bool) -> None:
    """Edit the board, or post it anew. A follow-up needs no permission, but shows the command behind it."""
    async with _latest(responder, caller) as live:
        if live.board.turn is None:
            await _replace(responder, caller, live, None)
        elif afresh or not await _edit(responder, live):
            await _post(responder, caller, live, follow_up)


async def adopt(responder: Responder, caller: Caller, message_id: int) -> None:
    """The reply to /board becomes the live one."""
    async with _latest(responder, caller) as live:
        await _replace(responder, caller, live, message_id)


@asynccontextmanager
async def _latest(responder: Responder, caller: Caller) -> AsyncIterator[LiveBoard]:
    """A table's board, one writer at a time, or else edits could land out of order."""
    game = responder.interaction.client.game
    async with _turns.setdefault(await game.look(caller, board.table_id), asyncio.Lock()):
        yield await game.look(caller, board.look)


async def _edit(responder: Responder, live: LiveBoard) -> bool:
    if live.channel_id and live.message_id:
        with suppress(*REFUSED):
            async with asyncio.timeout(_PATIENCE):
                await responder.posted(live.channel_id, live.message_id).edit(
                    **board_message(live.board).for_editing()
                )
            return True
    return False


async def _post(responder: Responder, caller: Caller, live: LiveBoard, follow_up: bool) -> None:
    message = board_message(live.board)
    try:
        message_id = await (responder.send(message, private=False) if follow_up else responder.post(message))
    except REFUSED as error:
        await _edit(responder, live)
        await _explain(responder, "post the board", error)
    else:
        await _replace(responder, caller, live, message_id)


async def _replace(responder: Responder, caller: Caller, old: LiveBoard, message_id: int | None) -> None:
    await responder.interaction.client.game.change(caller, board.moved_to, message_id)
    if old.channel_id and old.message_id:
        try:
            await responder.posted(old.channel_id, old.message_id).delete()
        except REFUSED as error:  # no harm done: its [Next] knows that its turn is past
            if old.channel_id == caller.where.channel_id and responder.obstacle(error):
                await _explain(responder, "clear the old board away", error)


async def _explain(responder: Responder, failed_to: str, error: Exception) -> None:
    log.warning("Could not %s in channel %s: %s", failed_to, responder.interaction.channel_id, reason(error))
    if obstacle := responder.obstacle(error):
        with suppress(*REFUSED):
            hint = Refusal(f"I couldn't {failed_to}: {obstacle}. /board always shows the latest.")
            await responder.send(refusal_message(hint), private=True)
