"""What the server of forked.py loads before its first fork, so that no process has to."""

import gc

import aiosqlite  # noqa: F401
import alembic.command  # noqa: F401

import tests.process.forked  # noqa: F401
from models.codec import Codec

for codec in [found for found in gc.get_objects() if type(found) is Codec]:
    codec._adapter  # noqa: B018  (which builds it)
gc.freeze()
