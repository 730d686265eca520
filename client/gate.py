"""Which interactions are let in: each one once, none too fast, and none after closing time."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from rules.errors import Refusal
from rules.sentences import counted

_MINUTE = 60
_REMEMBERED = 10_000
_CROWD, _DEFERRALS_AT_ONCE = 400, 200
_DRAIN_SECONDS = 20  # so that closing is done too, within the 30 that service managers commonly allow


class Gate:
    def __init__(self, commands_per_minute: int) -> None:
        self._limit = commands_per_minute
        self._recent: OrderedDict[int, deque[float]] = OrderedDict()  # by member, the least recent first
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._busy: set[asyncio.Future[None]] = set()
        self._deferrals = asyncio.Semaphore(_DEFERRALS_AT_ONCE)
        self._closed = False

    def is_repeat(self, interaction_id: int) -> bool:
        repeat = interaction_id in self._seen
        self._seen[interaction_id] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
        return repeat

    def admit(self, member_id: int, now: float) -> None:
        if self._closed:
            raise Refusal("I'm restarting, and did nothing. Try again in a moment.")
        if not self._limit:
            return
        while self._recent and next(iter(self._recent.values()))[-1] <= now - _MINUTE:
            self._recent.popitem(last=False)
        times = self._recent.setdefault(member_id, deque(maxlen=self._limit))
        if len(times) == self._limit and (wait := times[0] + _MINUTE - now) > 0:
            raise Refusal(
                f"Slow down: I take {counted(self._limit, 'command')} a minute from one member. "
                f"Try again in {ceil(wait)} s."
            )
        times.append(now)
        self._recent.move_to_end(member_id)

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
