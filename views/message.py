"""A message as the views describe it, and fitting it into Discord's limits."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord

from services.history.reply import Reply
from views import layout
from views.components import Button, Select, as_view, rows_json
from views.emojis import with_emojis
from views.layout import ListLine
from views.text import GAP, clip, mention, unformatted, width, without_pictures

COLOURS = {
    "plain": 0x5865F2,
    "good": 0x3BA55D,
    "bad": 0x99AAB5,
    "harm": 0xED4245,
    "warning": 0xFAA61A,
    "undone": 0x4F545C,
}
UNFRAMED = "unframed"  # a tone for a message that is laid out, and too slight for a frame
FILE_BYTES = 10 * 1000 * 1000  # a little under what Discord takes
_TITLE, _DESCRIPTION, _EMBEDS_ROWS = 256, 4_096, 5
_MORE = "\n… The whole of it is in the attached file."
_MOST_PINGS, _LONGEST_CALL = 50, 300

File = tuple[str, bytes]


@dataclass(frozen=True)
class Message:
    """It is drawn as an embed, or as Components V2, from which Discord has no way back."""

    title: str
    lines: Sequence[str] = ()
    tone: str = "plain"
    buttons: Sequence[Button] = ()
    selects: Sequence[Select] = ()
    file: File | None = None
    pings: Sequence[int] = ()
    footer: str = ""
    call: str = ""  # what those who are pinged are to do, as their phones will show it
    quote: str = ""  # a second embed, which has room for a whole paste
    hands_text_back: bool = False  # it holds the only copy of something that the caller typed
    laid_out: bool = False
    portrait: str = ""  # a picture's address. It stands beside the title alone, as it narrows the text
    list_lines: Sequence[ListLine] = ()  # below `lines`, if it is laid out. They are few and short

    @property
    def _is_laid_out(self) -> bool:
        """Only in a layout is a select sure to keep the id that clears its last choice."""
        return self.laid_out or bool(self.selects or self.portrait)

    def for_sending(self) -> dict[str, Any]:
        """As the arguments of discord.py's `send`."""
        pings = " ".join(self._mentions)
        parts, files = self._as_layout(pings) if self._is_laid_out else self._as_embeds(pings)
        sending = {name: part for name, part in (parts | {"files": _uploads(files)}).items() if part}
        if self.pings:
            sending["allowed_mentions"] = self._allowed_mentions
        return sending

    @property
    def _mentions(self) -> list[str]:
        return [mention(member_id) for member_id in self.pings[:_MOST_PINGS]]

    @property
    def _allowed_mentions(self) -> discord.AllowedMentions:
        return discord.AllowedMentions(users=[discord.Object(member) for member in self.pings[:_MOST_PINGS]])

    @property
    def must_be_heralded(self) -> bool:
        """A ping in a layout gives an empty notification. So plain words go first, and are edited into it."""
        return bool(self.pings and self.call)

    def herald(self) -> dict[str, Any]:
        """As the arguments of discord.py's `send`."""
        content = " ".join([*self._mentions, clip(self.call, _LONGEST_CALL)])
        return {"content": content, "allowed_mentions": self._allowed_mentions}

    def for_editing(self) -> dict[str, Any]:
        """As the arguments of discord.py's `edit`."""
        pings = " ".join(named for named in self._mentions if named not in self.footer)
        parts, files = self._as_layout(pings) if self._is_laid_out else self._as_embeds(pings)
        return parts | {"attachments": _uploads(files), "allowed_mentions": discord.AllowedMentions.none()}

    def is_shown_by(self, sent: discord.Message) -> bool:
        """Whether a message that was sent says just this, and has the same buttons."""
        view = self.for_editing()["view"]
        shown = [dict(component.to_dict()) for component in sent.components]
        return view is not None and layout.outline(view.to_components()) == layout.outline(shown)

    def _as_embeds(self, pings: str) -> tuple[dict[str, Any], list[File]]:
        text, files = self._fitted(_DESCRIPTION)
        colour = COLOURS[self.tone]
        title = clip(self.title, _TITLE)
        embeds = [discord.Embed(title=title or None, description=text or None, colour=colour)]
        if self.footer:
            embeds[0].set_footer(text=self.footer)
        if self.quote:
            embeds.append(discord.Embed(description=self.quote, colour=colour))
        rows = rows_json((), self.buttons)[:_EMBEDS_ROWS]
        return {"content": pings or None, "embeds": embeds, "view": as_view(rows)}, files

    def _as_layout(self, pings: str) -> tuple[dict[str, Any], list[File]]:
        title = f"**{clip(self.title, _TITLE)}**" if self.title else ""
        footer = "\n".join(f"-# {line}" for line in self.footer.splitlines())
        fixed = [title, footer, pings, *(line.text for line in self.list_lines)]
        room = layout.MOST_TEXT - sum(width(part) + 1 for part in fixed)
        text, files = self._fitted(room)
        lines = [ListLine(with_emojis(text, room)), *self.list_lines, ListLine(footer)]
        body = []
        if self.portrait and title:
            body.append(layout.beside_picture(title, self.portrait))
        else:
            lines.insert(0, ListLine(title))
        body += layout.lines_json([line for line in lines if line.text])
        body += [layout.file_json(name) for name, _ in files]
        components = [layout.text_json(pings)] if pings else []
        components += body if self.tone == UNFRAMED else [layout.container_json(COLOURS[self.tone], body)]
        for row in rows_json(self.selects, self.buttons):
            if layout.count([*components, row]) <= layout.MOST_COMPONENTS:
                components.append(row)
        return {"content": None, "embeds": [], "view": as_view(components, laid_out=True)}, files

    def _fitted(self, room: int) -> tuple[str, list[File]]:
        """Its text and its files. Text that is too long is cut short, and attached whole."""
        text, files = _spaced(self.lines), [self.file] if self.file else []
        if width(text) > room:
            text = without_pictures(text)
        if width(text) > room:
            files.append(("whole.txt", unformatted(f"{self.title}\n{text}").encode()))
            text = clip(text, room - len(_MORE)).rsplit("\n", 1)[0] + _MORE
        return text, files


def _uploads(files: Sequence[File]) -> list[discord.File]:
    return [discord.File(io.BytesIO(content), name) for name, content in files]


def _spaced(lines: Sequence[str]) -> str:
    """Some clients fold a blank line away, unless something invisible stands on it."""
    return re.sub(r"\n{2,}", f"\n{GAP}\n", "\n".join(lines).strip("\n"))


def shown(message: Message, public: bool) -> Reply[Message]:
    """To the table, or else to the caller alone."""
    return Reply(public=message) if public else Reply(private=message)
