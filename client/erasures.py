"""Seeing /privacy delete through: telling the fights that it touched, and finishing it if it is cut off."""

import asyncio
import logging
from contextlib import suppress

import discord

from client.live_board import LiveBoards
from client.responder import REFUSED, reason
from services.core.caller import Caller
from services.game import Game, Trouble
from services.history.reply import BoardChange
from services.privacy import erasure
from services.privacy.deserted_fights import FightNews
from services.privacy.erasure import Erased
from views.cards.card import card_message

log = logging.getLogger(__name__)
RETRY_SECONDS = 60


class Erasures:
    def __init__(self, client: discord.Client, game: Game, boards: LiveBoards) -> None:
        self._client, self._game, self._boards = client, game, boards
        self._finishing: asyncio.Task[None] | None = None

    async def erase(self, caller: Caller) -> Erased:
        erased = await erasure.erase(self._game, caller)
        await self._announce(erased)
        if not erased.finished:
            log.warning("The database failed during an erasure, which will be tried again")
            self._finish_later(RETRY_SECONDS)
        return erased

    async def resume(self) -> None:
        """At start-up: finish, in the background, any that a stop or a crash cut off."""
        if await erasure.unfinished(self._game):
            log.info("Finishing an erasure that was interrupted")
            self._finish_later(0)

    def stop(self) -> None:
        if self._finishing:
            self._finishing.cancel()

    def _finish_later(self, seconds: float) -> None:
        if self._finishing is None or self._finishing.done():
            self._finishing = asyncio.create_task(self._finish_all(seconds))

    async def _finish_all(self, after_seconds: float) -> None:
        await asyncio.sleep(after_seconds)
        while not await self._try_to_finish():  # noqa: ASYNC110
            await asyncio.sleep(RETRY_SECONDS)

    async def _try_to_finish(self) -> bool:
        """Whether none is left."""
        with suppress(Trouble):
            for member_id in await erasure.unfinished(self._game):
                await self._announce(await erasure.carry_out(self._game, member_id))
            return not await erasure.unfinished(self._game)
        return False

    async def _announce(self, erased: Erased) -> None:
        for news in erased.news:
            try:
                await self._tell_fight(news)
            except (*REFUSED, Trouble) as error:
                log.warning(
                    "Could not update the fight at table %s: %s", news.caller.where.channel_id, reason(error)
                )

    async def _tell_fight(self, news: FightNews) -> None:
        if news.posted and news.card and news.card.id:
            channel = self._client.get_partial_messageable(news.posted.channel_id)
            message = await channel.send(**card_message(news.card).for_sending())
            await self._game.remember_card(news.caller, news.card.id, message.id)
        if found := await self._boards.at(news.caller):
            board, posted = found
            board.note(news.caller, BoardChange(calls=news.calls))
            if posted and news.card:
                board.note_message(posted.channel_id, posted.message_id)  # which the card is below
            await board.follow(news.caller)
