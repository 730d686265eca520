"""Trying again in the background, after ever longer pauses."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress

from services.game import Trouble, Uncertain

PAUSES = (1, 2, 4, 8, 15, 30, 60, 120, 300, 600)  # seconds


class Retries:
    def __init__(self) -> None:
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}

    def keep_trying(self, key: Hashable, attempt: Callable[[], Awaitable[bool]]) -> None:
        """Until `attempt` says that it has worked, or the pauses run out. A key is tried by one at a time."""
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._try(key, attempt))

    def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    async def _try(self, key: Hashable, attempt: Callable[[], Awaitable[bool]]) -> None:
        try:
            for seconds in PAUSES:
                await asyncio.sleep(seconds)
                with suppress(Trouble, Uncertain):
                    if await attempt():
                        return
        finally:
            del self._tasks[key]
