"""What becomes of the message whose button was pressed."""

from dataclasses import replace

from services.history.cards import Card
from services.history.fudge_points import WhosePoint
from services.history.reply import Reply
from services.history.undo_ways import UndoOffer
from views.cards.card import card_reply
from views.fudge_points import whose_point_message
from views.message import Message
from views.undo_offer import offer_message

CardResult = Reply[Card] | UndoOffer | WhosePoint  # what was done, or a question about what to do


def replacing(message: Message) -> Reply[Message]:
    return Reply(update=message)


def closed(text: str) -> Message:
    """What is left of a private prompt once it has done its job."""
    return Message("", [text], "undone")


def closing(text: str, result: CardResult) -> Reply[Message]:
    """The pressed prompt is closed with `text`. If the table has moved on since, it asks again."""
    if not isinstance(result, Reply):
        return replacing(_question(result))
    return replace(card_reply(result), update=closed(text))


def vanishing(result: Reply[Card]) -> Reply[Message]:
    """The pressed prompt is deleted, unless a private card takes its place."""
    reply = card_reply(result)
    if reply.private:
        return replace(reply, private=None, update=reply.private)
    return replace(reply, closes_prompt=True)


def in_place(card_id: int, is_private_copy: bool, result: CardResult) -> Reply[Message]:
    """The pressed card shows its own new state."""
    if not isinstance(result, Reply):
        return Reply(private=_question(result))
    reply = card_reply(result)
    for edit in reply.edits:
        if edit.card_id == card_id and is_private_copy:
            return replace(reply, update=edit.private)
        if edit.card_id == card_id:
            return replace(reply, update=edit.public, updated_card=card_id)
    return reply


def _question(asked: UndoOffer | WhosePoint) -> Message:
    return offer_message(asked) if isinstance(asked, UndoOffer) else whose_point_message(asked)
