"""A message in Discord's Components V2: its text is a component too, and may have a button beside it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from discord import ComponentType

from views.components import Button, Json, Select, button_json, rows_json

MOST_COMPONENTS = 40
MOST_TEXT = 4_000
_ONLY_MENTIONS = re.compile(r"(?:<@\d+> ?)+")


@dataclass(frozen=True)
class ListLine:
    """Text that stands by itself, perhaps with controls of its own."""

    text: str
    button: Button | None = None  # beside it
    buttons_below: Sequence[Button] = ()
    selects_below: Sequence[Select] = ()


def text_json(text: str) -> Json:
    return {"type": ComponentType.text_display.value, "content": text}


def beside_picture(text: str, address: str) -> Json:
    thumbnail = {"type": ComponentType.thumbnail.value, "media": {"url": address}, "description": "Portrait"}
    return {"type": ComponentType.section.value, "components": [text_json(text)], "accessory": thumbnail}


def file_json(name: str) -> Json:
    return {"type": ComponentType.file.value, "file": {"url": f"attachment://{name}"}}


def container_json(colour: int, components: list[Json]) -> Json:
    return {"type": ComponentType.container.value, "accent_color": colour, "components": components}


def lines_json(lines: Sequence[ListLine]) -> list[Json]:
    """Neighbours that have no controls share one component."""
    components: list[Json] = []
    for line in lines:
        if line.button:
            section = {"type": ComponentType.section.value, "components": [text_json(line.text)]}
            components.append(section | {"accessory": button_json(line.button)})
        elif components and "content" in components[-1]:
            components[-1] = text_json(f"{components[-1]['content']}\n{line.text}")
        elif line.text:
            components.append(text_json(line.text))
        components += rows_json(line.selects_below, line.buttons_below)
    return components


def count(components: Sequence[Json]) -> int:
    """As Discord counts them towards its limit: nested ones too."""
    return sum(1 + count(part.get("components", ())) + ("accessory" in part) for part in components)


def outline(components: Sequence[Json]) -> list[object]:
    """The texts and buttons, without what Discord adds or a ping that went with them."""
    parts: list[object] = []
    for part in components:
        if "label" in part:
            parts.append((part["label"], bool(part.get("disabled"))))
        elif "content" in part and not _ONLY_MENTIONS.fullmatch(part["content"]):
            parts.append(part["content"])
        parts += outline(part.get("components", ()))
    return parts
