"""The messages in every channel."""

from collections.abc import Iterable

from aiohttp import web

from tests.process.limits import (
    Json,
    message_faults,
    text_of,
    walk,
)
from tests.process.loopback.responses import respond
from tests.process.things import (
    BOT,
    COMPONENTS_V2,
    EPHEMERAL,
    STAMP,
    snowflake,
    texts_of,
)


class Messages:
    def __init__(self, faults: list[str]) -> None:
        self._faults = faults
        self.by_id: dict[str, Json] = {}
        self.public: list[str] = []  # the text of every version of every public message, and its files

    def change(self, message: Json | None, method: str, body: Json, files: dict[str, bytes]) -> web.Response:
        if message is None:
            return respond({"code": 10008, "message": "Unknown Message"}, 404)
        if method == "DELETE":
            del self.by_id[message["id"]]
            return web.Response(status=204)
        return respond(self.edit(message, body, files) if method == "PATCH" else message)

    def create(self, channel: str, body: Json, files: dict[str, bytes]) -> Json:
        lists: Iterable[str] = ("embeds", "components", "attachments", "mentions", "mention_roles")
        message: Json = {key: [] for key in lists}
        message |= {"id": snowflake(), "channel_id": channel, "author": BOT, "type": 0, "content": ""}
        message |= {"timestamp": STAMP, "edited_timestamp": None, "flags": body.get("flags") or 0}
        message |= {"tts": False, "pinned": False, "mention_everyone": False}
        self.by_id[message["id"]] = message
        return self.edit(message, body, files)

    def edit(self, message: Json, body: Json, files: dict[str, bytes]) -> Json:
        message["flags"] |= (body.get("flags") or 0) & COMPONENTS_V2
        for key, empty in (("content", ""), ("embeds", []), ("components", [])):
            if key in body:
                message[key] = body[key] or empty
        self._faults += message_faults(message)
        if not message["flags"] & EPHEMERAL:
            self.public += [text_of(message), *texts_of(files)]
            parsed = (body.get("allowed_mentions") or {"parse": ["users"]}).get("parse")
            texts = [part.get("content") or "" for part in (body, *walk(body.get("components")))]
            if parsed and "@" in "".join(texts):
                self._faults.append("lets Discord parse mentions out of the text")
        return message
