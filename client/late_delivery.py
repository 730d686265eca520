"""Getting a reply to its readers once its interaction has expired, as one replayed after an outage has.

What was saved must be told. Anything else is stale by now and is dropped, unless it hands back typed text.
"""

import logging

from client.responder import REFUSED, Responder, edit, posted_message, reason
from services.history.reply import Reply
from views.late import direct_copy, late_card
from views.message import Message

log = logging.getLogger(__name__)


async def deliver_late(responder: Responder, reply: Reply[Message]) -> int | None:
    """Returns the id of the public message, if one was posted."""
    if not reply.saved:
        if reply.private and reply.private.hands_text_back:
            await _send_direct(responder, reply.private)
        return None
    pressed, private = responder.interaction.message, reply.private
    if reply.update and pressed and not pressed.flags.ephemeral:
        await _update_pressed(responder, pressed.channel.id, pressed.id, reply.update)
    elif not reply.public:
        private = private or reply.update  # only the token could have edited a private message
    message_id = None
    if reply.public:
        message_id = await _post(responder, reply.public)
    unseen = reply.public if message_id is None else None
    if for_caller := private or unseen:
        await _send_direct(responder, for_caller, unseen_by_table=unseen is not None)
    return message_id


async def _update_pressed(responder: Responder, channel_id: int, message_id: int, card: Message) -> None:
    try:
        await edit(posted_message(responder.interaction.client, channel_id, message_id), card)
    except REFUSED as error:
        _warn(responder, "by editing its card", error)
        await _send_direct(responder, card, unseen_by_table=True)


async def _post(responder: Responder, card: Message) -> int | None:
    try:
        return await responder.post(late_card(card, responder.interaction.user.id))
    except REFUSED as error:
        _warn(responder, "in its channel", error)
        return None


async def _send_direct(responder: Responder, message: Message, *, unseen_by_table: bool = False) -> None:
    channel_id = responder.interaction.channel_id or 0
    try:
        await responder.send_direct(direct_copy(message, channel_id, unseen_by_table=unseen_by_table))
    except REFUSED as error:
        _warn(responder, "in a direct message", error)


def _warn(responder: Responder, how: str, error: Exception) -> None:
    log.warning(
        "Interaction %s had expired, and could not be answered %s: %s",
        responder.interaction.id,
        how,
        reason(error),
    )
