"""GMs' private copies of cards. Only the token that sent one can edit it, for 15 minutes."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from cachetools import TTLCache

from client.responder import REFUSED, edit
from client.token_message import TokenMessage
from services.history.reply import CardEdit
from views.message import Message

_CARDS_KEPT, _COPIES_OF_EACH, _TOKEN_SECONDS = 300, 3, 15 * 60


class GmsCopies:
    def __init__(self) -> None:
        self._by_card: TTLCache[int, list[TokenMessage]] = TTLCache(_CARDS_KEPT, _TOKEN_SECONDS)

    def keep(self, card_id: int, copy: TokenMessage) -> None:
        self._by_card[card_id] = [*self._by_card.get(card_id, ()), copy][-_COPIES_OF_EACH:]

    async def follow(self, edits: Sequence[CardEdit[Message]], pressed_id: int | None) -> None:
        """The pressed one has been answered already. One that is missed is drawn again when it is pressed."""
        editing = []
        for card in edits:
            for copy in self._by_card.get(card.card_id, ()):
                if pressed_id is None or copy.shown_id != pressed_id:
                    editing.append(_edit_if_possible(copy, card.for_gms))
        await asyncio.gather(*editing)


async def _edit_if_possible(copy: TokenMessage, message: Message) -> None:
    with suppress(*REFUSED):  # it may have been dismissed
        await edit(copy, message)
