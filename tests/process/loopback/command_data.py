"""A typed command, as the data of its interaction."""

from typing import Any

from tests.process.limits import (
    Json,
)
from tests.process.things import (
    Channel,
    Member,
    snowflake,
)


class CommandData:
    """It keeps the channels and the files that options have named, for the bot to ask for."""

    def __init__(self, channels: dict[str, Channel]) -> None:
        self._channels = channels
        self.uploads: dict[str, bytes] = {}
        self.uploads_url = ""

    def of(self, commands: dict[str, Json], command: str, values: Json, focus: bool = False) -> Json:
        top, *subcommands = command.split()
        assert top in commands, f"/{top} is not registered"
        spec = commands[top]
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
            self.uploads[id] = content
            url = f"{self.uploads_url}/{id}"
            file = {"id": id, "filename": filename, "size": len(content), "url": url, "proxy_url": url}
            resolved.setdefault("attachments", {})[id] = file
            return id
        return value
