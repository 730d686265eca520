"""A test waits for what it needs, never for a time. Only a test that is failing reaches the ceiling."""

import asyncio

PATIENCE = 120  # seconds

# Clocks of the bot's that a busy machine could run down. A test of one sets it again.
UNHURRIED = {
    "client.responder.DEFER_AFTER": PATIENCE,
    "client.responder.EDIT_SECONDS": PATIENCE,
    "client.gate._DRAIN_SECONDS": PATIENCE,
    "models.storage.database.BUSY_SECONDS": PATIENCE,
    "models.storage.store.BUSY_SECONDS": PATIENCE,
    "models.storage.writers._FINDING_OUT_SECONDS": PATIENCE,
    "services.game.BUSY_SECONDS": PATIENCE,
}


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
