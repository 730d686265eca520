"""A member's own data."""

import io
import json
import re
import zipfile
from datetime import UTC, datetime
from typing import Any

from discord import ButtonStyle

from models.reports import Report
from rules.text.sentences import counted
from services.privacy.erasure import Erased
from services.privacy.export import Holdings
from views.cards.summary import summary
from views.components import Button
from views.controls.cards import Cancel, EraseMyData
from views.message import FILE_BYTES, Message
from views.text import unformatted

_MENTION = re.compile(r"<@&?\d+>")  # another's id is no part of this member's data


def holdings_message(member_id: int, holdings: list[Holdings]) -> Message:
    document = {"member": str(member_id), "servers": [_server(held) for held in holdings]}
    content = json.dumps(document, ensure_ascii=False, indent=1).encode()
    characters = counted(sum(len(held.characters) for held in holdings), "character")
    events = counted(sum(len(held.events) for held in holdings), "event")
    return Message(
        "What I store about you",
        [f"{characters} and {events}, in {counted(len(holdings), 'server')}."],
        file=("my-data.json", content) if len(content) <= FILE_BYTES else _zipped(content),
    )


def event_in_words(report: Report) -> str:
    return _MENTION.sub("someone", unformatted(summary(report)))


def _server(held: Holdings) -> dict[str, Any]:
    server = {
        "server": str(held.server_id),
        "characters": held.characters,
        "borrowed": held.borrowed,
        "gm_at": held.gm_at,
        "events": [
            {
                "at": _time(event.at),
                "channel": str(event.channel_id),
                "what": event.what,
            }
            for event in held.events
        ],
    }
    if held.questions:
        server["questions"] = [{"at": _time(at), "typed": typed} for at, typed in held.questions]
    if held.library:
        server["library"] = held.library
    if held.drafts:
        server["drafts"] = held.drafts
    return server


def _time(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()


def _zipped(content: bytes) -> tuple[str, bytes]:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("my-data.json", content)
    return "my-data.zip", packed.getvalue()


def erase_message(member_id: int) -> Message:
    lines = [
        "In every server, this erases your characters with their sheets, pools and marks, your GM "
        "appointments, your library of NPCs, and your part in the logs. "
        "Messages already posted in Discord stay there.",
        "",
        "**It can't be undone.** /privacy export gives you a copy first.",
    ]
    buttons = [
        Button("Delete my data", EraseMyData(member_id), ButtonStyle.danger),
        Button("Keep it", Cancel()),
    ]
    return Message("Delete all that I store about you?", lines, "warning", buttons)


def erased_message(erased: Erased) -> Message:
    if not erased.finished:
        delay = "The database failed part way. I have noted your request, and will finish as soon as I can."
        return Message(
            "Your data is not all deleted yet", [delay, "Make no new character until then."], "warning"
        )
    gone = f"{counted(erased.characters, 'character')} erased, with your part in every log."
    return Message("Your data is deleted", [gone], "good")
