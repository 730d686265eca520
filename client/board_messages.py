"""Posting, editing and deleting one table's board, by whatever way Discord leaves open."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from cachetools import FIFOCache

from client.responder import REFUSED, Responder, edit, post_in, posted_message, reason
from client.token_message import TokenMessage
from rules.errors import Refusal
from services.game import Posted
from views.message import Message
from views.refusals import refusal_message

log = logging.getLogger(__name__)
_TOKENS_KEPT = 2  # the board's, and that of the one that it replaces

Change = Callable[[discord.PartialMessage | TokenMessage], Awaitable[None]]


class BoardReach:
    """Through the channel where that is allowed, and otherwise through an interaction's token."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._tokens: FIFOCache[int, TokenMessage] = FIFOCache(_TOKENS_KEPT)  # by message
        self._told: set[int] = set()  # the members who know what is in the way
        self._is_shut_out = False  # the channel was forbidden when it was last tried

    def keep_token(self, message_id: int, token: TokenMessage) -> None:
        self._tokens[message_id] = token

    async def post(self, channel_id: int, message: Message) -> int:
        return await post_in(self._client, channel_id, message)

    async def post_here(self, responder: Responder, message: Message, may_follow_up: bool) -> int:
        """A follow-up needs no permission, but shows the command behind it."""
        if not may_follow_up or responder.expired:
            return await responder.post(message)
        message_id, is_follow_up = await responder.post_or_follow_up(message)
        if is_follow_up:
            self.keep_token(message_id, TokenMessage(responder.interaction, message_id))
        return message_id

    async def edit(self, posted: Posted, message: Message) -> Exception | None:
        """Returns why it failed, if it did."""
        return await self._change(posted, lambda board: edit(board, message))

    async def delete(self, posted: Posted) -> Exception | None:
        """Returns why it failed, if it did."""
        return await self._change(posted, lambda board: board.delete())

    async def _change(self, posted: Posted, change: Change) -> Exception | None:
        try:
            await change(posted_message(self._client, posted.channel_id, posted.message_id))
        except discord.Forbidden as error:
            self._is_shut_out = True
            if token := self._tokens.get(posted.message_id):
                with suppress(*REFUSED):
                    await change(token)
                    return None
            return error
        except REFUSED as error:
            return error
        if self._is_shut_out:
            self._is_shut_out = False
            self._told.clear()
        return None

    async def explain(self, responder: Responder | None, failed_to: str, error: Exception) -> None:
        """Each member is told once, so that the GM hears of it even if a player has met it first."""
        if responder is None or responder.interaction.user.id in self._told:
            return
        interaction = responder.interaction
        log.warning("Could not %s in channel %s: %s", failed_to, interaction.channel_id, reason(error))
        if obstacle := responder.obstacle(error):
            with suppress(*REFUSED):
                hint = Refusal(f"I couldn't {failed_to}: {obstacle}. /board always shows the latest.")
                await responder.send(refusal_message(hint), private=True)
                self._told.add(interaction.user.id)
