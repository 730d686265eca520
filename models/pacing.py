"""Long loops that leave room for everyone else's commands."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from typing import TypeVar

T = TypeVar("T")
_SLICE_SECONDS = 0.005


async def paced(items: Iterable[T]) -> AsyncIterator[T]:
    """The items, with a pause for other tasks whenever the loop over them has run for a few milliseconds."""
    pause_at = time.monotonic() + _SLICE_SECONDS
    for item in items:
        if time.monotonic() > pause_at:
            await asyncio.sleep(0)
            pause_at = time.monotonic() + _SLICE_SECONDS
        yield item
