"""Which servers still have the bot. One that comes back, or is used again, is no longer gone."""

import time
from collections.abc import Collection

from models.storage import removals
from services.game import Game


class Membership:
    def __init__(self, game: Game) -> None:
        self._database = game.database
        self._gone: set[int] = set()

    def is_gone(self, server_id: int) -> bool:
        """Answered from memory, as it is asked for every interaction."""
        return server_id in self._gone

    async def removed(self, server_id: int) -> None:
        if await removals.record(self._database, server_id, int(time.time())):
            self._gone.add(server_id)

    async def returned(self, server_id: int) -> None:
        await removals.clear(self._database, server_id)
        self._gone.discard(server_id)

    async def compare(self, present: Collection[int], shard_id: int, shard_count: int) -> None:
        """Catch up with what happened while a shard was offline, given the servers that it has now."""

        def in_shard(server_id: int) -> bool:
            return (server_id >> 22) % shard_count == shard_id

        gone = await removals.reconcile(self._database, present, in_shard, int(time.time()))
        self._gone = gone | {server_id for server_id in self._gone if not in_shard(server_id)}
