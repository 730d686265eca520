"""What the server of forked.py loads before its first fork, so that no process has to."""

import gc

import aiosqlite  # noqa: F401
import alembic.command  # noqa: F401

import tests.process.forked  # noqa: F401

gc.freeze()
