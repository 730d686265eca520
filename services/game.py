"""The way into the game: one service call is one transaction."""

from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, TypeVar

from migrations.upgrade import upgrade
from models.database import Database
from models.ledger import Repeated
from models.store import Store
from models.trouble import Trouble
from rules.dice import Die
from services.caller import Caller
from services.scene import Scene

__all__ = ["Game", "Repeated", "Service", "Trouble"]

P = ParamSpec("P")
T = TypeVar("T")
Service = Callable[Concatenate[Scene, P], Awaitable[T]]


class Game:
    def __init__(self, database_url: str, die: Die) -> None:
        self.database = Database(database_url)
        self.die = die
        self._store = Store(self.database)

    async def open(self) -> None:
        await upgrade(self.database)

    async def close(self) -> None:
        await self.database.close()

    async def look(self, caller: Caller, service: Service[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a service that saves nothing. It waits for no writer."""
        if caller.server_id is None:
            return await service(Scene(caller, None, self.die), *args, **kwargs)
        async with self._store.reading(caller.server_id) as ledger:
            return await service(Scene(caller, ledger, self.die), *args, **kwargs)

    async def change(self, caller: Caller, service: Service[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a service and commit all that it did, or nothing if it raises."""
        if caller.server_id is None:
            return await self.look(caller, service, *args, **kwargs)
        async with self._store.writing(caller.server_id) as ledger:
            scene = Scene(caller, ledger, self.die)
            scene.settle_in()
            return await service(scene, *args, **kwargs)

    async def remember_message(self, caller: Caller, event_id: int, message_id: int) -> None:
        """Note where a card was posted, so that it can be edited later."""
        if caller.server_id is not None:
            await self._store.remember_message(caller.server_id, event_id, message_id)
