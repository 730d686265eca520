"""Keeping a fight's one board message true. A board that fails never fails a command."""

import asyncio
import logging
from contextlib import suppress
from weakref import WeakValueDictionary

from cogs.responder import REFUSED, Responder, reason
from rules.errors import Refusal, listed
from services.caller import Caller
from services.fights import board
from services.fights.board import LiveBoard
from views.board import board_message
from views.refusals import refusal_message

log = logging.getLogger(__name__)
_turns: WeakValueDictionary[int | None, asyncio.Lock] = (
    WeakValueDictionary()
)  # else edits could land out of order


async def refresh(responder: Responder, caller: Caller, afresh: bool, follow_up: bool) -> None:
    """Edit the board, or post it anew. A follow-up needs no permission, but shows the command behind it."""
    async with _turns.setdefault(caller.server_id, asyncio.Lock()):
        live = await responder.interaction.client.game.look(caller, board.look)
        if live.board.turn is None:
            await _replace(responder, caller, live, None)
        elif afresh or not await _edit(responder, live):
            await _post(responder, caller, live, follow_up)


async def adopt(responder: Responder, caller: Caller, message_id: int) -> None:
    """The reply to /board becomes the live one."""
    async with _turns.setdefault(caller.server_id, asyncio.Lock()):
        await _replace(
            responder, caller, await responder.interaction.client.game.look(caller, board.look), message_id
        )


async def _edit(responder: Responder, live: LiveBoard) -> bool:
    if live.channel_id and live.message_id:
        with suppress(*REFUSED):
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
        log.warning("Discord refused the board of table %s: %s", live.board.table_id, reason(error))
        await _edit(responder, live)
        if missing := responder.missing_permissions():
            with suppress(*REFUSED):
                hint = Refusal(
                    f"I couldn't post the board: I lack {listed(missing)} here. /board still shows it."
                )
                await responder.send(refusal_message(hint), private=True)
    else:
        await _replace(responder, caller, live, message_id)


async def _replace(responder: Responder, caller: Caller, old: LiveBoard, message_id: int | None) -> None:
    await responder.interaction.client.game.change(caller, board.moved_to, message_id)
    if old.channel_id and old.message_id:
        with suppress(*REFUSED):  # one that can't be deleted has a [Next] that knows its turn is past
            await responder.posted(old.channel_id, old.message_id).delete()
