"""Ending the process when memory runs out, as it would otherwise stay up and answer nobody."""

import logging
import os

TRY_LATER = 75  # EX_TEMPFAIL, after which a service manager starts the bot again
_LAST_WORDS = b"Out of memory, so stopping at once. All that was answered is saved.\n"


def is_exhaustion(error: BaseException | None) -> bool:
    causes = (error, error.__cause__) if error else ()
    return any(isinstance(cause, MemoryError) or _is_a_missing_thread(cause) for cause in causes)


def _is_a_missing_thread(error: BaseException | None) -> bool:
    return isinstance(error, RuntimeError) and error.args == ("can't start new thread",)


def stop_at_once() -> None:
    """An orderly stop would need memory."""
    os.write(2, _LAST_WORDS)
    os._exit(TRY_LATER)


class StopsOnExhaustion(logging.Handler):
    """Whoever catches an error that they didn't expect logs it: we, discord.py and asyncio alike."""

    def handle(self, record: logging.LogRecord) -> bool:
        if record.exc_info and is_exhaustion(record.exc_info[1]):
            stop_at_once()
        return True
