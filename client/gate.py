"""Which interactions are let in: each one once, none too fast, and none after closing time."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil, inf

from cachetools import FIFOCache, TTLCache
from discord.app_commands import Cooldown

from rules.errors import Refusal
from rules.text.sentences import counted

_MINUTE = 60
_REMEMBERED = 10_000
_CROWD, _DEFERRALS_AT_ONCE = 400, 200
_DRAIN_SECONDS = 20  # so that closing is done too, within the 30 that service managers commonly allow


class Gate:
    def __init__(self, commands_per_minute: int) -> None:
        self._limit = commands_per_minute
        self._cooldowns: TTLCache[int, Cooldown] = TTLCache(maxsize=inf, ttl=_MINUTE)  # by member
        self._seen: FIFOCache[int, None] = FIFOCache(_REMEMBERED)
        self._busy: set[asyncio.Future[None]] = set()
        self._deferrals = asyncio.Semaphore(_DEFERRALS_AT_ONCE)
        self._closed = False

    def is_repeat(self, interaction_id: int) -> bool:
        repeat = interaction_id in self._seen
        self._seen[interaction_id] = None
        return repeat

    def admit(self, member_id: int, at: float) -> None:
        if self._closed:
            raise Refusal("I'm restarting, and did nothing. Try again in a moment.")
        if not self._limit:
            return
        # Not `app_commands.checks.cooldown`, which counts each command apart and no button at all.
        cooldown = self._cooldowns[member_id] = self._cooldowns.get(member_id) or Cooldown(
            self._limit, _MINUTE
        )
        if wait := cooldown.update_rate_limit(at):
            raise Refusal(
                f"Slow down: I take {counted(self._limit, 'command')} a minute from one member. "
                f"Try again in {ceil(wait)} s."
            )

    @property
    def queue_to_defer(self) -> asyncio.Semaphore | None:
        """None, unless more is under way than can be done before a new interaction must be acknowledged.

        Waiting in it takes less memory than waiting for a connection does.
        """
        return self._deferrals if len(self._busy) > _CROWD else None

    @contextmanager
    def working(self) -> Iterator[None]:
        done = asyncio.get_running_loop().create_future()
        self._busy.add(done)
        try:
            yield
        finally:
            self._busy.remove(done)
            done.set_result(None)

    async def drain(self) -> None:
        """Only the first call waits."""
        was_closed, self._closed = self._closed, True
        if self._busy and not was_closed:
            await asyncio.wait(set(self._busy), timeout=_DRAIN_SECONDS)
