"""Letting interactions in, and waiting for them at closing time."""

import asyncio

from client.gate import Gate


async def test_closing_waits_once_for_work_that_never_ends(monkeypatch):
    gate = Gate(commands_per_minute=0)
    with gate.working():
        monkeypatch.setattr("client.gate._DRAIN_SECONDS", 0)
        await gate.drain()
        monkeypatch.setattr("client.gate._DRAIN_SECONDS", 3600)
        second = asyncio.create_task(gate.drain())
        await asyncio.sleep(0)
        assert second.done()
