"""Taking turns, so that nobody's commands crowd out another's."""

import asyncio
import sys
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

T = TypeVar("T")
Args = TypeVarTuple("Args")
_THREADS = 2  # so that one member's heavy work never keeps another's waiting
_SWITCH_SECONDS = 0.001


class Queues:
    """A lock for each member or server, which lasts while anyone holds it or waits for it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: int) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class Workers:
    """The threads for heavy work, such as counting odds. A member has one job on them at a time."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_THREADS, "heavy-work", initializer=_yield_often)
        self._members = Queues()

    async def run(self, member_id: int, job: Callable[..., T], *args: Any) -> T:
        async with self._members[member_id]:
            return await asyncio.wrap_future(self._threads.submit(job, *args))


def _yield_often() -> None:
    """A busy thread holds up the event loop for this long at each of a command's dozens of system calls."""
    sys.setswitchinterval(min(sys.getswitchinterval(), _SWITCH_SECONDS))


class Aside:
    """One command's heavy work. The command gives up its turn meanwhile, so that others can go ahead.

    If one of them changes the server, the command is run again, and finds its result waiting.
    """

    def __init__(self, workers: Workers, member_id: int, turn: asyncio.Lock) -> None:
        self._workers, self._member_id, self._turn = workers, member_id, turn
        self._done: list[tuple[object, Any]] = []

    async def __call__(self, job: Callable[[*Args], T], *args: *Args) -> T:
        """`job(*args)`, which must depend on nothing but its arguments."""
        result: T
        for call, result in self._done:
            if call == (job, args):
                return result
        async with _released(self._turn):
            result = await self._workers.run(self._member_id, job, *args)
        self._done.append(((job, args), result))
        return result


@asynccontextmanager
async def _released(turn: asyncio.Lock) -> AsyncIterator[None]:
    turn.release()
    try:
        yield
    finally:
        await turn.acquire()
