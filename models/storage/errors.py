"""What can go wrong with a database, each in one clear sentence."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from rules.errors import Refusal

BUSY = "The database is locked by another program. Try again in a moment."
FULL = "The database's disk is full. Whoever hosts the bot must free some space."
READ_ONLY = "The database is read-only. Whoever hosts the bot must let it write to the file and its folder."
DAMAGED = "The database is damaged, or is not a database. Whoever hosts the bot must restore a backup."
UNREACHABLE = (
    "The database can't be opened. Whoever hosts the bot must check DATABASE_URL and its permissions."
)
AWAY = "The database can't be reached, or takes no connections just now. Try again in a moment."
FAILING = "The database's disk is full or failing. Whoever hosts the bot must check it."

_SQLITE = {
    sqlite3.SQLITE_BUSY: BUSY,
    sqlite3.SQLITE_LOCKED: BUSY,
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_CANTOPEN: UNREACHABLE,
    sqlite3.SQLITE_IOERR: FAILING,
}
# By the start of PostgreSQL's SQLSTATE.
_POSTGRES = {"53100": FULL, "25006": READ_ONLY, "42501": READ_ONLY, "XX00": DAMAGED, "55P03": BUSY}
_POSTGRES |= dict.fromkeys(["28", "3D"], UNREACHABLE) | dict.fromkeys(["08", "53300", "57P"], AWAY)


class Trouble(Refusal):
    """The storage failed, and the transaction was rolled back whole. The host needs to hear of it too."""


class Uncertain(Refusal):
    """The link to the database broke during a commit, and it couldn't be asked what came of that."""

    def __init__(self) -> None:
        super().__init__(
            "I lost the database just as I was saving, so I can't tell whether that was saved. "
            "Check /table log before trying again."
        )


class Outage(Trouble):
    """Trouble that may pass with nobody's help."""


@contextmanager
def explained() -> Iterator[None]:
    """Turn a database's own errors into a `Trouble` that says what the host must do."""
    try:
        yield
    except Exception as error:
        if sentence := _explain(error):
            kind = Outage if sentence in (BUSY, AWAY) else Trouble
            raise kind(sentence) from error
        raise


def _explain(error: BaseException) -> str | None:
    cause = error.orig if isinstance(error, DBAPIError) else error
    if isinstance(error, PoolTimeout):
        return BUSY
    if isinstance(cause, ConnectionError | TimeoutError) or getattr(error, "connection_invalidated", False):
        return AWAY
    if isinstance(cause, OSError):
        return UNREACHABLE
    if isinstance(cause, sqlite3.Error):
        return _SQLITE.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF)
    state = getattr(cause, "sqlstate", None) or ""
    return next((sentence for code, sentence in _POSTGRES.items() if state.startswith(code)), None)
