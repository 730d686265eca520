"""What the bot sends in answer to interactions: first responses, and what follows by their tokens."""

import asyncio
import time
from functools import partial
from typing import Any

from aiohttp import web

from tests.process.limits import (
    Json,
    choice_faults,
    modal_faults,
)
from tests.process.loopback.messages import Messages
from tests.process.loopback.responses import respond
from tests.process.things import (
    CHOICES,
    COMMAND,
    EPHEMERAL,
    MESSAGE,
    MODAL,
    THINKING,
    UPDATE,
    WILL_UPDATE,
    Reply,
)


class Answers:
    def __init__(self, messages: Messages, faults: list[str]) -> None:
        self._messages, self._faults = messages, faults
        self.replies: dict[str, Reply] = {}  # by token
        self.silence = partial(asyncio.sleep, 3)  # waits until the bot has nothing more to say
        self._latest: dict[str, Reply] = {}  # by channel
        self._silences: list[asyncio.Task[None]] = []

    def expect(self, token: str, reply: Reply) -> None:
        self.replies[token] = self._latest[reply.channel.id] = reply

    def stop(self) -> None:
        for silence in self._silences:
            silence.cancel()

    def callback(self, id: str, body: Json, files: dict[str, bytes]) -> web.Response:
        reply, kind, data = self.replies[id], body["type"], body.get("data") or {}
        if reply.ack_seconds is not None:
            self._faults.append("answered one interaction twice")
            return respond({"code": 40060, "message": "Already acknowledged"}, 400)
        reply.ack_seconds = time.perf_counter() - reply.sent_at
        if reply.ack_seconds > 3:
            self._faults.append("acknowledged after 3 seconds")
        reply.files |= files
        reply.deferred = kind == THINKING and bool((data.get("flags") or 0) & EPHEMERAL)
        if kind in (MESSAGE, THINKING):
            reply.original = self._messages.create(reply.channel.id, data, files)
        elif kind in (UPDATE, WILL_UPDATE) and reply.source:
            reply.original = self._messages.edit(reply.source, data, files)
        elif kind == UPDATE:
            self._faults.append("updated a message, but none was pressed")
        elif kind == CHOICES:
            reply.choices = data["choices"]
            self._faults += choice_faults(reply.choices)
        elif kind == MODAL:
            reply.modal = data
            self._faults += modal_faults(data)
        if kind in (MESSAGE, UPDATE) and reply.original:
            self._attach(reply, reply.original)
        if kind == WILL_UPDATE:
            self._finish_if_silent(reply)
        elif kind != THINKING:
            reply.finish()
        about, resource = {"id": id, "type": COMMAND}, {"type": kind}
        if reply.original:
            about["response_message_id"], resource["message"] = reply.original["id"], reply.original
        return respond({"interaction": about, "resource": resource})

    def _finish_if_silent(self, reply: Reply) -> None:
        """Discord needs nothing more by now, though more may come."""
        self._silences.append(asyncio.create_task(self.silence()))
        self._silences[-1].add_done_callback(lambda _: reply.finish())

    def webhook(
        self, reply: Reply, method: str, path: list[str], body: Json, files: dict[str, bytes]
    ) -> web.Response:
        if reply.ack_seconds is None:
            self._faults.append("followed up before acknowledging")
        reply.files |= files
        original = reply.original and self._messages.by_id.get(reply.original["id"])
        if method == "POST":
            # The first follow-up to a "thinking" reply takes its place, and its visibility.
            if original and original is not reply.source and not reply.messages:
                message = self._messages.edit(original, body, files)
            else:
                message = self._messages.create(reply.channel.id, body, files)
            response = respond(message)
        else:
            message = (
                original if path[1] in ("@original", "%40original") else self._messages.by_id.get(path[1])
            )
            if message is not original and all(message is not own for own in reply.messages):
                message = None  # a token reaches only its own messages
            response = self._messages.change(message, method, body, files)
        if message and method in ("POST", "PATCH"):
            self._attach(reply, message)
            reply.finish()
        elif message and method == "DELETE":
            self._finish_if_silent(reply)
        return response

    def post(self, channel: str, body: Json, files: dict[str, bytes]) -> Json:
        """A message sent through the channel. After a private defer it counts as the answer."""
        message, reply = self._messages.create(channel, body, files), self._latest.get(channel)
        if reply and reply.deferred:
            reply.files |= files
            self._attach(reply, message)
            reply.finish()
        return message

    @staticmethod
    def _attach(reply: Reply, message: Any) -> None:
        if all(message is not known for known in reply.messages):
            reply.messages.append(message)
