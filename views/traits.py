"""The card of /sheet set or /sheet raise, with a button for each other trait that may have been meant."""

from dataclasses import replace

from models.facts.characters import NameRead
from rules.text.names import fold
from services.history.cards import Card
from services.history.reply import Reply
from views.cards.card import card_reply
from views.components import Button
from views.controls.cards import MeantOtherTrait
from views.message import Message


def trait_reply(reply: Reply[Card]) -> Reply[Message]:
    drawn = card_reply(reply)
    return replace(
        drawn,
        public=_with_other_readings(drawn.public, reply.public),
        private=_with_other_readings(drawn.private, reply.private),
    )


def _with_other_readings(message: Message | None, card: Card | None) -> Message | None:
    if message is None or card is None or card.id is None:
        return message
    offers = [
        Button(_label(note.fact, other), MeantOtherTrait(card.id, index))
        for note in card.report.notes
        if isinstance(note.fact, NameRead)
        for index, other in enumerate(note.fact.others)
    ]
    return replace(message, buttons=[*offers, *message.buttons])


def _label(reading: NameRead, other: str) -> str:
    return f"New trait “{other}” instead" if fold(other) == fold(reading.typed) else f"{other} instead"
