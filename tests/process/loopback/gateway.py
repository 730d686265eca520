"""The websocket that events go down, and its outages."""

import asyncio
import itertools
import json

from aiohttp import web

from tests.process.limits import (
    Json,
)
from tests.process.things import (
    APP,
    BOT,
)

PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15


class Gateway:
    def __init__(self, faults: list[str]) -> None:
        self._faults = faults
        self.outage: list[str | int] = []  # what the next connections meet: see `serve`
        self.logins = 0
        self.ready = asyncio.Event()
        self._sequence = itertools.count(1)

    async def drop(self, *outage: str | int) -> None:
        self.outage = list(outage)
        self.ready.clear()
        await self._socket.close(code=1001)

    async def dispatch(self, event: str, data: Json) -> None:
        await self._socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def serve(self, request: web.Request) -> web.StreamResponse:
        """In an outage: a "503", "garbage" or "silence" for a HELLO, a close code, or a "lost session"."""
        trouble = self.outage.pop(0) if self.outage else None
        if trouble == "503":
            return web.Response(status=503)
        socket = self._socket = web.WebSocketResponse()
        await socket.prepare(request)
        if trouble in ("garbage", "silence"):
            if trouble == "garbage":
                await socket.send_str("<html>")
            await socket.receive()
            return socket
        if isinstance(trouble, int):
            await socket.close(code=trouble)
            return socket
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            packet = json.loads(frame.data)
            if packet["op"] == 1:
                await socket.send_json({"op": 11})
            elif packet["op"] == 6 and trouble == "lost session":
                await socket.send_json({"op": 9, "d": False})
            elif packet["op"] == 6:
                await self.dispatch("RESUMED", {})
                self.ready.set()
            elif packet["op"] == 2:
                self.logins += 1
                if packet["d"].get("intents", 0) & PRIVILEGED_INTENTS:
                    self._faults.append("asks for a privileged intent")
                ready = {"user": BOT, "guilds": [], "session_id": "1", "shard": [0, 1]}
                ready |= {"resume_gateway_url": f"ws://{request.host}/"}
                await self.dispatch("READY", ready | {"application": {"id": APP, "flags": 0}})
                self.ready.set()
        return socket
