"""Putting every recent fight right as the bot starts. A card shown twice is better than one lost."""

import logging
from contextlib import suppress
from functools import partial

import discord

from client.emojis import Emojis
from client.live_board import LiveBoards
from client.responder import REFUSED, edit, may_pass, post_in, posted_message, reason
from client.shards import is_ours
from services.core.caller import Caller
from services.fights import missed_cards
from services.fights.missed_cards import UnshownCard
from services.game import Game
from services.history.reply import BoardChange
from views.cards.card import card_message

log = logging.getLogger(__name__)


class FightMender:
    def __init__(
        self, client: discord.AutoShardedClient, game: Game, boards: LiveBoards, emojis: Emojis
    ) -> None:
        self._emojis = emojis
        self._client, self._game, self._boards = client, game, boards

    async def start(self) -> None:
        """In the background, one fight after another."""
        fights = await self._game.recent_fights()
        ours = [caller for caller in fights if is_ours(self._client, caller.server_id or 0)]
        if ours:
            self._boards.retries.keep_trying(
                "start", partial(self._mend_all, ours, Caller.unprompted(0).interaction_id)
            )

    async def _mend_all(self, fights: list[Caller], started_id: int) -> bool:
        self._emojis.use()
        for caller in list(fights):
            if await self._mend(caller, started_id):
                fights.remove(caller)
        return not fights

    async def _mend(self, caller: Caller, started_id: int) -> bool:
        """Whether that is the end of it. What has happened since the start is being answered by this run."""
        found = await self._game.glance(caller, missed_cards.unshown)
        for owed in found.cards:
            try:
                if owed.card.id and owed.card.id < started_id:
                    await self._show(caller, owed.card.id, owed)
            except REFUSED as error:
                log.warning("Could not show the card of event %s: %s", owed.card.id, reason(error))
                if may_pass(error):
                    return False
        if place := await self._boards.at(caller):
            board, posted = place
            board.note(caller, BoardChange(calls=found.calls))
            if posted and posted.former:
                with suppress(*REFUSED):  # it is nearly always gone already
                    await posted_message(self._client, *posted.former).delete()
            if posted and found.is_buried:
                board.note_message(posted.channel_id, posted.message_id)
            await board.follow(caller, unposted_at=found.where)
        return True

    async def _show(self, caller: Caller, card_id: int, owed: UnshownCard) -> None:
        message, message_id = card_message(owed.card), owed.message_id
        if message_id:
            await edit(posted_message(self._client, owed.channel_id, message_id), message)
        else:
            message_id = await post_in(self._client, owed.channel_id, message)
        await self._game.remember_card(caller, card_id, message_id)
