"""The way into the game: one service call is one transaction."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import Any, Concatenate, ParamSpec, TypeVar

from migrations.upgrade import upgrade
from models.pieces import BOARD, Posted
from models.storage.boards import fights_played_since, tables_with_calls
from models.storage.database import BUSY_SECONDS, Database
from models.storage.errors import BUSY, Trouble, Uncertain
from models.storage.ledger import Ledger
from models.storage.store import Store
from models.storage.writers import Repeated, Stale
from rules.dice import Die
from services.core import questions
from services.core.caller import Caller, Where
from services.core.channels import adopt_forum_setup
from services.core.hooks import Hooks
from services.core.queues import Aside, Queues, Workers
from services.core.request import Request
from services.turns import calls

__all__ = ["Game", "Posted", "Repeated", "Service", "Trouble", "Uncertain"]

_RECENT_SECONDS = 3 * 24 * 60 * 60
P = ParamSpec("P")
T = TypeVar("T")
Service = Callable[Concatenate[Request, P], Awaitable[T]]


class Game:
    """A member has one change and one look under way at a time, and a server has one change."""

    def __init__(self, database_url: str, die: Die, supplements: Sequence[Hooks] = ()) -> None:
        self.database = Database(database_url)
        self.store, self.workers = Store(self.database), Workers()
        self._die, self._supplements = die, supplements
        self._members_looking, self._members_changing, self._servers = Queues(), Queues(), Queues()
        self._answered: int | None = None
        # Told the server, the table and the time of each reminder that a change has left to be sent.
        self.on_reminder: Callable[[int, int, int], None] = lambda server_id, table_id, due: None

    def answering(self, question_id: int) -> "Game":
        """The same game, for one change that answers a question.

        The question is settled in the change's own transaction. So a second press does nothing, and a
        refusal leaves the question open.
        """
        game = copy(self)
        game._answered = question_id
        return game

    async def open(self) -> None:
        """Migrate the database, and prove that it takes writes."""
        await upgrade(self.database)

    async def close(self) -> None:
        await self.store.close()

    async def look(self, caller: Caller, service: Service[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a service that saves nothing. It waits for no writer."""
        turn = self._members_looking[caller.member_id]
        try:
            async with turn:
                ledger = None if caller.server_id is None else await self.store.checked(caller.server_id)
                request = self._request(caller, ledger, Aside(self.workers, caller.member_id, turn))
                return await service(request, *args, **kwargs)
        except questions.Question as asked:
            await self._keep(caller, asked)
            raise

    async def glance(self, caller: Caller, service: Service[[], T]) -> T:
        """As `look`, on the state as it was last seen. Just after a command, that takes no query.

        It waits for nobody, so its service does no heavy work.
        """
        ledger = None if caller.server_id is None else await self.store.on_trust(caller.server_id)
        return await service(
            self._request(caller, ledger, Aside(self.workers, caller.member_id, asyncio.Lock()))
        )

    async def change(self, caller: Caller, service: Service[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a service and commit all that it did, or nothing if it raises. It may be run more than once.

        `await game.change(caller, damage_and_heal.damage, "Ivy", "hurt")` marks the box, stores the event,
        and returns the reply.
        """
        if caller.server_id is None:
            return await self.look(caller, service, *args, **kwargs)

        async def work(request: Request) -> T:
            adopt_forum_setup(request.table)
            if self._answered is not None:
                await questions.settle(request, self._answered)
            result = await service(await request.knowing_if_apart(), *args, **kwargs)
            if request.table.rules.remind:
                self._mind_the_calls(request)
            return result

        deadline = time.monotonic() + BUSY_SECONDS  # the wait in the queue counts
        try:
            async with self._members_changing[caller.member_id]:
                return await self._transact(caller, caller.server_id, work, deadline)
        except questions.Question as asked:
            await self._keep(caller, asked)
            raise

    async def recent_fights(self) -> list[Caller]:
        """A caller with no rights at each table whose fight has been played lately."""
        found = await fights_played_since(self.database, int(time.time()) - _RECENT_SECONDS)
        nobody = Caller.unprompted(0)
        return [replace(nobody, server_id=server_id, where=Where(table_id)) for server_id, table_id in found]

    async def tables_with_calls(self) -> list[tuple[int, int]]:
        return await tables_with_calls(self.database)

    def _mind_the_calls(self, request: Request) -> None:
        """If the change is not saved after all, the table is looked at in vain, which does no harm."""
        calls.note_calls(request.table, request.caller.at)
        if due := calls.next_due(request.table):
            self.on_reminder(request.ledger.server_id, request.table.id, due)

    async def remember_card(self, caller: Caller, card_id: int, message_id: int) -> None:
        """Note where a card was posted, so that it can be edited later."""
        if caller.server_id is not None:
            await self.store.remember_card(caller.server_id, card_id, message_id)

    async def remember_board(self, caller: Caller, table_id: int, posted: Posted | None) -> None:
        """Note where a table's live board is now, so that it can be found after a restart."""

        async def note(request: Request) -> None:
            request.table.state.set(BOARD.piece(table_id), posted, undoable=False)

        if caller.server_id is not None:
            await self._transact(caller, caller.server_id, note, time.monotonic() + BUSY_SECONDS)

    async def _transact(
        self, caller: Caller, server_id: int, work: Callable[[Request], Awaitable[T]], deadline: float
    ) -> T:
        """Do the work on the state as last seen, and again whenever that turns out to have been stale."""
        turn = self._servers[server_id]
        aside = Aside(self.workers, caller.member_id, turn)
        async with turn:
            ledger = await self.store.on_trust(server_id)
            give_up_at = None
            while give_up_at is None or time.monotonic() < give_up_at:
                try:
                    result = await work(self._request(caller, ledger, aside))
                except Exception as error:
                    if isinstance(error, Trouble) or await self.store.is_current(ledger):
                        raise
                else:
                    with suppress(Stale):
                        await self.store.save(ledger, deadline)
                        return result
                ledger = await self.store.checked(server_id)
                give_up_at = give_up_at or time.monotonic() + BUSY_SECONDS
        raise Trouble(BUSY)

    async def _keep(self, caller: Caller, asked: questions.Question[Any]) -> None:
        """A question is stored in a transaction of its own, as the command's saved nothing."""
        if caller.server_id is not None:
            await self.change(caller, questions.keep, asked)

    def _request(self, caller: Caller, ledger: Ledger | None, aside: Aside) -> Request:
        return Request.open(caller, ledger, self._die, self._supplements, aside)
