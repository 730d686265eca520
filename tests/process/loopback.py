"""A small Discord on 127.0.0.1: the gateway and the REST routes that a slash-command bot uses.

The bot runs in its own process and talks to it over real sockets, so it can be timed, flooded and
killed. Whatever Discord would reject is collected in `faults`.
"""

import asyncio
import itertools
import json
import time
from collections.abc import Iterable
from typing import Any

from aiohttp import web

from tests.process.limits import (
    Json,
    choice_faults,
    command_faults,
    message_faults,
    modal_faults,
    text_of,
    walk,
)
from tests.process.things import (
    APP,
    AUTOCOMPLETE,
    BOT,
    CHOICES,
    COMMAND,
    COMPONENT,
    COMPONENTS_V2,
    EPHEMERAL,
    MESSAGE,
    MODAL,
    MODAL_SUBMIT,
    PLAYER,
    STAMP,
    THINKING,
    UPDATE,
    WILL_UPDATE,
    Channel,
    Member,
    Reply,
    snowflake,
    texts_of,
    user_json,
)
from tests.waiting import PATIENCE


def respond(body: Any, status: int = 200) -> web.Response:
    # discord.py decodes a body only when the content type has no charset.
    headers = {"Content-Type": "application/json"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class Discord:
    def __init__(self) -> None:
        self.port = 0
        self.settle = 0.05  # seconds to wait after a reply, for what follows it
        self.calls = 0  # to the REST routes
        self.patience = PATIENCE  # seconds to wait for a reply
        self.commands: dict[str, Json] = {}
        self.emojis: list[Json] = []
        self.messages: dict[str, Json] = {}
        self.public: list[str] = []  # the text of every version of every public message, and its files
        self.faults: list[str] = []
        self.expire_next = False  # the next interaction is a replay after a resume, past its three seconds
        self.outage: list[str | int] = []  # what the next connections meet: see `_gateway`
        self.logins = 0
        self.shut_out = False  # the bot may use no channel by itself, as when it has no bot user
        self.app_permissions = PLAYER
        self.direct: dict[str, Channel] = {}  # by member: the direct messages that the bot has opened
        self.takes_direct = True
        self.ready = asyncio.Event()
        self._channels: dict[str, Channel] = {}
        self._replies: dict[str, Reply] = {}
        self._latest: dict[str, Reply] = {}  # by channel
        self._uploads: dict[str, bytes] = {}
        self._silences: list[asyncio.Task[None]] = []
        self._sequence = itertools.count(1)

    async def start(self) -> None:
        app = web.Application(client_max_size=30 << 20)
        app.router.add_get("/", self._gateway)
        app.router.add_get("/uploads/{id}", self._download)
        app.router.add_route("*", "/api/v10/{path:.*}", self._rest)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]

    async def stop(self) -> None:
        for silence in self._silences:
            silence.cancel()
        await self._runner.cleanup()

    async def silence(self) -> None:
        """Wait until the bot can be taken to have nothing more to say."""
        await asyncio.sleep(3)

    async def drop_gateway(self, *outage: str | int) -> None:
        self.outage = list(outage)
        self.ready.clear()
        await self._socket.close(code=1001)

    def expire_tokens(self) -> None:
        """Fifteen minutes pass."""
        for reply in self._replies.values():
            reply.expired = True

    def standing(self, channel: Channel, private: bool = False) -> list[Json]:
        """The public, or the private, messages that are still there, oldest first."""
        here = (message for message in self.messages.values() if message["channel_id"] == channel.id)
        return [message for message in here if bool(message["flags"] & EPHEMERAL) == private]

    def thinking(self, member: Member) -> bool:
        """Whether a command of this member's has been deferred, and is still to be answered."""
        replies = (reply for reply in self._replies.values() if reply.member is member)
        return any(reply.deferred and not reply.done.is_set() for reply in replies)

    # What a user does

    async def slash(self, member: Member, channel: Channel, command: str, /, **options: Any) -> Reply:
        """Run a command. An attachment is `(filename, bytes)`; write `with_` for `with`."""
        data = self._command(command, options)
        spec = self.commands[data["name"]]
        needed = int(spec.get("default_member_permissions") or 0)
        assert member.permissions & needed == needed, f"/{command} is hidden from {member.name}"
        assert channel.guild or 1 in (spec.get("contexts") or [1]), f"/{command} is not offered in a DM"
        for named in data["resolved"].get("channels", {}).values():
            named["permissions"] = str(member.permissions)
        return await self._interact(COMMAND, member, channel, data)

    async def suggest(self, member: Member, channel: Channel, command: str, /, **options: Any) -> list[Json]:
        """Autocomplete the last option given."""
        data = self._command(command, options, focus=True)
        return (await self._interact(AUTOCOMPLETE, member, channel, data)).choices

    async def click(self, member: Member, reply: Reply, label: str) -> Reply:
        """Press the first button whose label contains `label`."""
        for message in reply.messages:
            for button in walk(message["components"]):
                if button["type"] == 2 and label.lower() in (button.get("label") or "").lower():
                    data = {"custom_id": button["custom_id"], "component_type": 2}
                    return await self._interact(COMPONENT, member, reply.channel, data, message)
        raise AssertionError(f"no {label!r} button in: {reply.text}")

    async def press(self, member: Member, channel: Channel, message: Json, label: str) -> Reply:
        """As `click`, on a message that may be no reply."""
        return await self.click(member, Reply(member, channel, None, [message]), label)

    async def submit(self, reply: Reply, text: str) -> Reply:
        """Type `text` into the paragraph field of the modal that `reply` opened."""
        assert reply.modal, f"no modal, but: {reply.text}"
        inputs = [c for c in walk(reply.modal["components"]) if c["type"] == 4]
        typed = [c | {"value": text if c["style"] == 2 else c.get("value", "")} for c in inputs]
        rows = [{"type": 18, "component": component} for component in typed]
        data = {"custom_id": reply.modal["custom_id"], "components": rows}
        return await self._interact(MODAL_SUBMIT, reply.member, reply.channel, data, reply.source)

    def _command(self, command: str, values: Json, focus: bool = False) -> Json:
        top, *subcommands = command.split()
        assert top in self.commands, f"/{top} is not registered"
        spec = self.commands[top]
        node = data = {"id": spec["id"], "name": top, "type": 1, "options": [], "resolved": {}}
        for name in subcommands:
            spec = self._option(spec, name)
            node["options"] = [{"name": name, "type": spec["type"], "options": []}]
            node = node["options"][0]
        for key, value in values.items():
            option = self._option(spec, key.rstrip("_"))
            value = self._resolve(value, data["resolved"])
            value = str(value) if option["type"] == 3 else value
            node["options"].append({"name": option["name"], "type": option["type"], "value": value})
        if focus:
            node["options"][-1]["focused"] = True
        return data

    @staticmethod
    def _option(spec: Json, name: str) -> Json:
        found = [option for option in spec.get("options", []) if option["name"] == name]
        assert found, f"{spec['name']} has no {name!r}"
        return found[0]

    def _resolve(self, value: Any, resolved: Json) -> Any:
        if isinstance(value, Member):
            resolved.setdefault("users", {})[value.id] = value.json()["user"]
            resolved.setdefault("members", {})[value.id] = value.json()
            return value.id
        if isinstance(value, Channel):
            self._channels |= {channel.id: channel for channel in (value, value.parent) if channel}
            resolved.setdefault("channels", {})[value.id] = value.json()
            return value.id
        if isinstance(value, tuple):
            id, (filename, content) = snowflake(), value
            self._uploads[id] = content
            url = f"http://127.0.0.1:{self.port}/uploads/{id}"
            file = {"id": id, "filename": filename, "size": len(content), "url": url, "proxy_url": url}
            resolved.setdefault("attachments", {})[id] = file
            return id
        return value

    async def _interact(
        self, kind: int, member: Member, channel: Channel, data: Json, source: Json | None = None
    ) -> Reply:
        id = snowflake()
        event = {"id": id, "token": id, "application_id": APP, "type": kind, "version": 1, "data": data}
        event |= {"channel": channel.json(), "channel_id": channel.id, "locale": "en-US"}
        event |= {"app_permissions": str(self.app_permissions), "attachment_size_limit": 10 << 20}
        if channel.guild:
            event |= {"guild_id": channel.guild, "member": member.json(), "context": 0}
            event |= {"authorizing_integration_owners": {"0": channel.guild}}
        else:
            event |= {"user": member.json()["user"], "context": 1}
        if source:
            event["message"] = source
        self._channels |= {c.id: c for c in (channel, channel.parent) if c}
        reply = self._replies[id] = self._latest[channel.id] = Reply(member, channel, source)
        reply.expired, self.expire_next = self.expire_next, False
        await self._dispatch("INTERACTION_CREATE", event)
        try:
            await asyncio.wait_for(reply.done.wait(), self.patience)
        except TimeoutError:
            raise AssertionError(f"no answer to {data}") from None
        await asyncio.sleep(self.settle * (10 if reply.deferred else 1))
        return reply

    # The gateway

    async def _dispatch(self, event: str, data: Json) -> None:
        await self._socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def _gateway(self, request: web.Request) -> web.StreamResponse:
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
                await self._dispatch("RESUMED", {})
                self.ready.set()
            elif packet["op"] == 2:
                self.logins += 1
                if packet["d"].get("intents", 0) & (1 << 1 | 1 << 8 | 1 << 15):
                    self.faults.append("asks for a privileged intent")
                ready = {"user": BOT, "guilds": [], "session_id": "1", "shard": [0, 1]}
                ready |= {"resume_gateway_url": f"ws://127.0.0.1:{self.port}/"}
                await self._dispatch("READY", ready | {"application": {"id": APP, "flags": 0}})
                self.ready.set()
        return socket

    # REST

    async def _download(self, request: web.Request) -> web.Response:
        return web.Response(body=self._uploads[request.match_info["id"]])

    async def _rest(self, request: web.Request) -> web.Response:
        self.calls += 1
        body, files = await self._read(request)
        if any(len(content) > 10 << 20 for content in files.values()):
            self.faults.append("file over 10 MiB")
        match request.method, request.match_info["path"].split("/"):
            case "GET", ["users", "@me"]:
                return respond(BOT)
            case "GET", [*_, "applications", "@me"]:
                about = {"name": "bot", "description": "", "icon": None, "verify_key": "", "owner": BOT}
                return respond(about | {"id": APP, "bot_public": True, "bot_require_code_grant": False})
            case "GET", ["gateway", "bot"]:
                quota = {"total": 1000, "remaining": 1000, "reset_after": 1, "max_concurrency": 1}
                url = f"ws://127.0.0.1:{self.port}/"
                return respond({"url": url, "shards": 1, "session_start_limit": quota})
            case "GET" | "PUT", ["applications", *_, "commands"]:
                if request.method == "PUT":
                    self.commands = {command["name"]: self._register(command) for command in body}
                return respond(list(self.commands.values()))
            case "GET", ["applications", _, "emojis"]:
                return respond({"items": self.emojis})
            case "POST", ["applications", _, "emojis"]:
                self.emojis.append({"id": snowflake(), "name": body["name"], "roles": [], "user": BOT})
                return respond(self.emojis[-1], 201)
            case "POST", ["applications", *_, "commands"]:
                self.commands[body["name"]] = self._register(body)
                return respond(self.commands[body["name"]])
            case "POST", ["interactions", id, _, "callback"] if self._replies[id].expired:
                self._replies[id].finish()
                return respond({"code": 10062, "message": "Unknown interaction"}, 404)
            case _, ["webhooks", _, token, *_] if self._replies[token].expired:
                return respond({"code": 50027, "message": "Invalid Webhook Token"}, 401)
            case "POST", ["users", "@me", "channels"]:
                return self._open_direct(str(body["recipient_id"]))
            case _, ["channels", id, *_] if not self.takes_direct and not self._channels[id].guild:
                return respond({"code": 50007, "message": "Cannot send messages to this user"}, 403)
            case _, ["channels", id, *_] if self.shut_out and self._channels[id].guild:
                return respond({"code": 50001, "message": "Missing Access"}, 403)
            case "POST", ["interactions", id, _, "callback"]:
                return self._callback(id, body, files)
            case method, ["webhooks", _, token, *rest]:
                return self._webhook(self._replies[token], method, rest, body, files)
            case "GET", ["channels", id] if id in self._channels:
                return respond(self._channels[id].json())
            case "POST", ["channels", channel, "messages"]:
                return respond(self._post(channel, body, files))
            case "PUT" | "DELETE", ["channels", _, "messages", "pins", _]:
                return respond({"code": 50013, "message": "Missing Permissions"}, 403)
            case method, ["channels", _, "messages", id]:
                return self._change(self.messages.get(id), method, body, files)
        self.faults.append(f"route not served here: {request.method} {request.path}")
        return respond({"code": 0, "message": "Not Found"}, 404)

    @staticmethod
    async def _read(request: web.Request) -> tuple[Any, dict[str, bytes]]:
        if not request.content_type.startswith("multipart/"):
            return (await request.json() if request.can_read_body else {}), {}
        form: Any = await request.post()
        uploads = [part for part in form.values() if isinstance(part, web.FileField)]
        return json.loads(form["payload_json"]), {f.filename: f.file.read() for f in uploads}

    def _open_direct(self, member_id: str) -> web.Response:
        channel = self.direct.setdefault(member_id, Channel("direct", guild=None))
        self._channels[channel.id] = channel
        return respond(channel.json() | {"recipients": [user_json(member_id, "member")]})

    def _register(self, command: Json) -> Json:
        self.faults += command_faults([command])
        return command | {"id": snowflake(), "application_id": APP, "version": "1"}

    def _callback(self, id: str, body: Json, files: dict[str, bytes]) -> web.Response:
        reply, kind, data = self._replies[id], body["type"], body.get("data") or {}
        if reply.ack_seconds is not None:
            self.faults.append("answered one interaction twice")
            return respond({"code": 40060, "message": "Already acknowledged"}, 400)
        reply.ack_seconds = time.perf_counter() - reply.sent_at
        if reply.ack_seconds > 3:
            self.faults.append("acknowledged after 3 seconds")
        reply.files |= files
        reply.deferred = kind == THINKING and bool((data.get("flags") or 0) & EPHEMERAL)
        if kind in (MESSAGE, THINKING):
            reply.original = self._create(reply.channel.id, data, files)
        elif kind in (UPDATE, WILL_UPDATE) and reply.source:
            reply.original = self._edit(reply.source, data, files)
        elif kind == UPDATE:
            self.faults.append("updated a message, but none was pressed")
        elif kind == CHOICES:
            reply.choices = data["choices"]
            self.faults += choice_faults(reply.choices)
        elif kind == MODAL:
            reply.modal = data
            self.faults += modal_faults(data)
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

    def _webhook(
        self, reply: Reply, method: str, path: list[str], body: Json, files: dict[str, bytes]
    ) -> web.Response:
        if reply.ack_seconds is None:
            self.faults.append("followed up before acknowledging")
        reply.files |= files
        original = reply.original and self.messages.get(reply.original["id"])
        if method == "POST":
            # The first follow-up to a "thinking" reply takes its place, and its visibility.
            if original and original is not reply.source and not reply.messages:
                message = self._edit(original, body, files)
            else:
                message = self._create(reply.channel.id, body, files)
            response = respond(message)
        else:
            message = original if path[1] in ("@original", "%40original") else self.messages.get(path[1])
            if message is not original and all(message is not own for own in reply.messages):
                message = None  # a token reaches only its own messages
            response = self._change(message, method, body, files)
        if message and method in ("POST", "PATCH"):
            self._attach(reply, message)
            reply.finish()
        elif message and method == "DELETE":
            self._finish_if_silent(reply)
        return response

    def _post(self, channel: str, body: Json, files: dict[str, bytes]) -> Json:
        """A message sent through the channel. After a private defer it counts as the answer."""
        message, reply = self._create(channel, body, files), self._latest.get(channel)
        if reply and reply.deferred:
            reply.files |= files
            self._attach(reply, message)
            reply.finish()
        return message

    @staticmethod
    def _attach(reply: Reply, message: Any) -> None:
        if all(message is not known for known in reply.messages):
            reply.messages.append(message)

    def _change(self, message: Json | None, method: str, body: Json, files: dict[str, bytes]) -> web.Response:
        if message is None:
            return respond({"code": 10008, "message": "Unknown Message"}, 404)
        if method == "DELETE":
            del self.messages[message["id"]]
            return web.Response(status=204)
        return respond(self._edit(message, body, files) if method == "PATCH" else message)

    def _create(self, channel: str, body: Json, files: dict[str, bytes]) -> Json:
        lists: Iterable[str] = ("embeds", "components", "attachments", "mentions", "mention_roles")
        message: Json = {key: [] for key in lists}
        message |= {"id": snowflake(), "channel_id": channel, "author": BOT, "type": 0, "content": ""}
        message |= {"timestamp": STAMP, "edited_timestamp": None, "flags": body.get("flags") or 0}
        message |= {"tts": False, "pinned": False, "mention_everyone": False}
        self.messages[message["id"]] = message
        return self._edit(message, body, files)

    def _edit(self, message: Json, body: Json, files: dict[str, bytes]) -> Json:
        message["flags"] |= (body.get("flags") or 0) & COMPONENTS_V2
        for key, empty in (("content", ""), ("embeds", []), ("components", [])):
            if key in body:
                message[key] = body[key] or empty
        self.faults += message_faults(message)
        if not message["flags"] & EPHEMERAL:
            self.public += [text_of(message), *texts_of(files)]
            parsed = (body.get("allowed_mentions") or {"parse": ["users"]}).get("parse")
            texts = [part.get("content") or "" for part in (body, *walk(body.get("components")))]
            if parsed and "@" in "".join(texts):
                self.faults.append("lets Discord parse mentions out of the text")
        return message
