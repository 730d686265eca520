"""Getting an answer to its readers, then bringing earlier cards and the board up to date."""

import logging
from contextlib import suppress
from dataclasses import replace

from cogs import live_board
from cogs.responder import REFUSED, Responder, reason
from services.caller import Caller
from services.history.cards import Outcome
from views.cards.card import card_message
from views.message import Answer, Message

log = logging.getLogger(__name__)


async def deliver(responder: Responder, caller: Caller | None, answer: Answer) -> None:
    message_id = None
    try:
        message_id = await _send(responder, answer)
    except REFUSED as error:
        await _own_up(responder, answer, error)
    if caller and answer.is_board and message_id:
        await live_board.adopt(responder, caller, message_id)
    if caller and answer.outcome:
        await _tidy(responder, caller, answer, answer.outcome, message_id)


async def _send(responder: Responder, answer: Answer) -> int | None:
    """Returns the id of the public message."""
    if answer.paste_box:
        await responder.open(answer.paste_box)
    if answer.update:
        await responder.update(answer.update)
    if answer.private:
        await responder.send(answer.private, private=True)
    if answer.public and answer.hides_command:
        return await responder.post(answer.public)
    return await responder.send(answer.public, private=False) if answer.public else None


async def _own_up(responder: Responder, answer: Answer, error: Exception) -> None:
    """Any change is committed by now, so the caller must not think that it failed."""
    saved = "after its change was saved" if answer.outcome else "which changed nothing"
    log.warning(
        "Discord refused the answer to interaction %s, %s: %s", responder.interaction.id, saved, reason(error)
    )
    cause = responder.obstacle(error) or "Discord refused my message"
    told = f"That is saved, so don't repeat it, but the table hasn't seen it: {cause}. /table log has it."
    card = answer.private or answer.public or answer.update or Message("")
    notice = Message(card.title, [told if answer.outcome else f"{cause}. Try again."], "warning")
    with suppress(*REFUSED):
        await responder.send(replace(notice, buttons=card.buttons, quote=card.quote), private=True)


async def _tidy(
    responder: Responder, caller: Caller, answer: Answer, outcome: Outcome, message_id: int | None
) -> None:
    game, pressed, card = responder.interaction.client.game, responder.interaction.message, outcome.public
    if (
        card
        and card.id
        and message_id
        and (card.undoable or outcome.private or card.report.audience == "stub")
    ):
        await game.remember_message(caller, card.id, message_id)
    for each in outcome.amendments:
        if pressed and answer.update and not pressed.flags.ephemeral:
            if each.message_id is None:  # a card that changed nothing was not worth a write until now
                await game.remember_message(caller, each.card_id, pressed.id)
        elif each.message_id:
            try:
                await responder.posted(each.channel_id, each.message_id).edit(
                    **card_message(each.public).for_editing()
                )
            except REFUSED as error:
                log.warning("Discord refused to update the card of event %s: %s", each.card_id, reason(error))
    if outcome.board_changed or outcome.new_turn:
        in_the_open = answer.public is not None and not answer.hides_command
        await live_board.refresh(responder, caller, outcome.new_turn, follow_up=in_the_open)
