"""The REST routes that a slash-command bot uses."""

import json
from typing import TYPE_CHECKING, Any

from aiohttp import web

from tests.process.limits import (
    Json,
    command_faults,
)
from tests.process.loopback.responses import respond
from tests.process.things import (
    APP,
    BOT,
    Channel,
    snowflake,
    user_json,
)

if TYPE_CHECKING:
    from tests.process.loopback.server import Discord


async def serve(discord: "Discord", request: web.Request) -> web.Response:
    answers, messages = discord.answers, discord.messages
    discord.calls += 1
    body, files = await _read(request)
    if any(len(content) > 10 << 20 for content in files.values()):
        discord.faults.append("file over 10 MiB")
    match request.method, request.match_info["path"].split("/"):
        case "GET", ["users", "@me"]:
            return respond(BOT)
        case "GET", [*_, "applications", "@me"]:
            about = {"name": "bot", "description": "", "icon": None, "verify_key": "", "owner": BOT}
            return respond(about | {"id": APP, "bot_public": True, "bot_require_code_grant": False})
        case "GET", ["gateway", "bot"]:
            quota = {"total": 1000, "remaining": 1000, "reset_after": 1, "max_concurrency": 1}
            url = f"ws://127.0.0.1:{discord.port}/"
            return respond({"url": url, "shards": 1, "session_start_limit": quota})
        case "GET" | "PUT", ["applications", *_, "commands"]:
            if request.method == "PUT":
                discord.commands = {command["name"]: _register(discord, command) for command in body}
            return respond(list(discord.commands.values()))
        case "GET", ["applications", _, "emojis"]:
            return respond({"items": discord.emojis})
        case "POST", ["applications", _, "emojis"]:
            discord.emojis.append({"id": snowflake(), "name": body["name"], "roles": [], "user": BOT})
            return respond(discord.emojis[-1], 201)
        case "POST", ["applications", *_, "commands"]:
            discord.commands[body["name"]] = _register(discord, body)
            return respond(discord.commands[body["name"]])
        case "POST", ["interactions", id, _, "callback"] if answers.replies[id].expired:
            answers.replies[id].finish()
            return respond({"code": 10062, "message": "Unknown interaction"}, 404)
        case _, ["webhooks", _, token, *_] if answers.replies[token].expired:
            return respond({"code": 50027, "message": "Invalid Webhook Token"}, 401)
        case "POST", ["users", "@me", "channels"]:
            return _open_direct(discord, str(body["recipient_id"]))
        case _, ["channels", id, *_] if not discord.takes_direct and not discord.channels[id].guild:
            return respond({"code": 50007, "message": "Cannot send messages to this user"}, 403)
        case _, ["channels", id, *_] if discord.shut_out and discord.channels[id].guild:
            return respond({"code": 50001, "message": "Missing Access"}, 403)
        case "POST", ["interactions", id, _, "callback"]:
            return answers.callback(id, body, files)
        case method, ["webhooks", _, token, *rest]:
            return answers.webhook(answers.replies[token], method, rest, body, files)
        case "GET", ["channels", id] if id in discord.channels:
            return respond(discord.channels[id].json())
        case "POST", ["channels", channel, "messages"]:
            return respond(answers.post(channel, body, files))
        case "PUT" | "DELETE", ["channels", _, "messages", "pins", _]:
            return respond({"code": 50013, "message": "Missing Permissions"}, 403)
        case method, ["channels", _, "messages", id]:
            return messages.change(messages.by_id.get(id), method, body, files)
    discord.faults.append(f"route not served here: {request.method} {request.path}")
    return respond({"code": 0, "message": "Not Found"}, 404)


async def _read(request: web.Request) -> tuple[Any, dict[str, bytes]]:
    if not request.content_type.startswith("multipart/"):
        return (await request.json() if request.can_read_body else {}), {}
    form: Any = await request.post()
    uploads = [part for part in form.values() if isinstance(part, web.FileField)]
    return json.loads(form["payload_json"]), {f.filename: f.file.read() for f in uploads}


def _open_direct(discord: "Discord", member_id: str) -> web.Response:
    channel = discord.direct.setdefault(member_id, Channel("direct", guild=None))
    discord.channels[channel.id] = channel
    return respond(channel.json() | {"recipients": [user_json(member_id, "member")]})


def _register(discord: "Discord", command: Json) -> Json:
    discord.faults += command_faults([command])
    return command | {"id": snowflake(), "application_id": APP, "version": "1"}
