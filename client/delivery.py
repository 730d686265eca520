"""Getting a reply to its readers. All that is sent is already in the reply, so nothing here asks the game."""

import logging
from contextlib import suppress

import discord

from client.late_delivery import deliver_late
from client.responder import REFUSED, Expired, Responder, edit, post_in, posted_message, reason
from client.token_message import TokenMessage
from services.history.reply import CardEdit, Reply
from views.message import Message
from views.modal import Modal
from views.refusals import undelivered_message

log = logging.getLogger(__name__)


async def deliver(
    responder: Responder, reply: Reply[Message] | Modal, stands_alone: bool = False
) -> int | None:
    """Returns the id of the public message, if one was posted. One that `stands_alone` is no reply."""
    await responder.ready()
    messages = reply if isinstance(reply, Reply) else Reply[Message]()
    if not responder.expired:
        try:
            return await _send(responder, reply, stands_alone)
        except REFUSED as error:
            if not isinstance(error, Expired):
                await _report_failed_delivery(responder, messages, error)
    return await deliver_late(responder, messages) if responder.expired else None


async def _send(responder: Responder, reply: Reply[Message] | Modal, stands_alone: bool) -> int | None:
    if isinstance(reply, Modal):
        await responder.open(reply)
        return None
    if reply.update:
        await responder.update(reply.update)
        responder.private_answer = TokenMessage(responder.interaction)
    if reply.private:
        message_id = await responder.send(reply.private, private=True)
        responder.private_answer = TokenMessage(responder.interaction, message_id)
    if reply.public is None:
        return None
    if reply.is_notice:
        return await _post_notice(responder, reply.public)
    if reply.posts_apart:
        return await responder.post(reply.public)
    if stands_alone:
        message_id, _ = await responder.post_or_follow_up(reply.public)
        return message_id
    return await responder.send(reply.public, private=False)


async def _post_notice(responder: Responder, notice: Message) -> int | None:
    """The caller has had their answer, and the table's log has the same line."""
    try:
        return await responder.post(notice)
    except REFUSED as error:
        log.info("Discord refused the notice of interaction %s: %s", responder.interaction.id, reason(error))
        return None


async def _report_failed_delivery(responder: Responder, reply: Reply[Message], error: Exception) -> None:
    """Any change is committed by now, so the caller must not think that it failed."""
    saved = "after its change was saved" if reply.saved else "which changed nothing"
    log.warning(
        "Discord refused the answer to interaction %s, %s: %s", responder.interaction.id, saved, reason(error)
    )
    with suppress(*REFUSED):
        await responder.send(undelivered_message(reply, responder.obstacle(error)), private=True)


async def update_earlier_cards(responder: Responder, reply: Reply[Message]) -> list[tuple[int, int, int]]:
    """Edit the posted cards that the reply changes.

    Returns the id, channel and message of each whose message's id is to be stored now: the pressed card if
    it had none, as it changed nothing, and one that has been posted anew.
    """
    pressed, to_store = responder.interaction.message, []
    for card in reply.edits:
        if pressed and card.card_id == reply.updated_card:  # the reply itself has updated it
            if card.message_id is None:
                to_store.append((card.card_id, card.channel_id, pressed.id))
            continue
        try:
            if not await _is_edited(responder, card) and reply.must_be_seen:
                to_store.append((card.card_id, card.channel_id, await _post_anew(responder, card)))
        except REFUSED as error:
            log.warning("Discord refused to update the card of event %s: %s", card.card_id, reason(error))
    return to_store


async def _is_edited(responder: Responder, card: CardEdit[Message]) -> bool:
    """False if its message is gone."""
    if card.message_id is None:
        return False
    try:
        await edit(
            posted_message(responder.interaction.client, card.channel_id, card.message_id), card.public
        )
    except discord.NotFound:
        log.warning("The card of event %s has been deleted", card.card_id)
        return False
    return True


async def _post_anew(responder: Responder, card: CardEdit[Message]) -> int:
    """In its own channel."""
    if card.channel_id != responder.interaction.channel_id:
        return await post_in(responder.interaction.client, card.channel_id, card.public)
    message_id, _ = await responder.post_or_follow_up(card.public)
    return message_id
