"""Hearing SIGTERM and Ctrl+C, on any platform."""

import asyncio
import signal
import threading
from collections.abc import Callable


def on_stop_signal(stop: Callable[[], None]) -> None:
    """Call `stop` in the running loop. Only the main thread gets signals, so elsewhere this does nothing."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()

    def hand_to_loop(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop)

    for signum in (signal.SIGTERM, signal.SIGINT):
        try:
            loop.add_signal_handler(signum, stop)
        except NotImplementedError:  # on Windows
            signal.signal(signum, hand_to_loop)
