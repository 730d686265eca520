"""A message as the views describe it, and fitting it into Discord's limits."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord

from services.history.reply import Reply
from views.components import Button, Select, as_view
from views.text import GAP, clip, mention, unformatted, width

COLOURS = {
    "plain": 0x5865F2,
    "good": 0x3BA55D,
    "bad": 0x99AAB5,
    "harm": 0xED4245,
    "warning": 0xFAA61A,
    "undone": 0x4F545C,
}
FILE_BYTES = 10 * 1000 * 1000  # a little under what Discord takes
_DESCRIPTION = 4_096
_MORE = "\n… The whole of it is in the attached file."
_MOST_PINGS = 50


@dataclass(frozen=True)
class Message:
    title: str
    lines: Sequence[str] = ()
    tone: str = "plain"
    buttons: Sequence[Button] = ()
    selects: Sequence[Select] = ()
    file: tuple[str, bytes] | None = None
    pings: Sequence[int] = ()
    footer: str = ""
    quote: str = ""  # a second embed, which has room for a whole paste
    hands_text_back: bool = False  # it holds the only copy of something that the caller typed

    def for_sending(self) -> dict[str, Any]:
        """As the arguments of discord.py's `send`."""
        embeds, files = self._embeds_and_files()
        sending: dict[str, Any] = {"embeds": embeds}
        if files:
            sending["files"] = files
        if view := as_view(self.selects, self.buttons):
            sending["view"] = view
        if pings := self.pings[:_MOST_PINGS]:
            sending["content"] = " ".join(map(mention, pings))
            sending["allowed_mentions"] = discord.AllowedMentions(users=list(map(discord.Object, pings)))
        return sending

    def for_editing(self) -> dict[str, Any]:
        """As the arguments of discord.py's `edit`."""
        embeds, files = self._embeds_and_files()
        return {
            "embeds": embeds,
            "attachments": files,
            "view": as_view(self.selects, self.buttons),
            "allowed_mentions": discord.AllowedMentions.none(),
        }

    def _embeds_and_files(self) -> tuple[list[discord.Embed], list[discord.File]]:
        """Text that is too long for an embed is cut short, and attached whole."""
        text, attached = _spaced(self.lines), [self.file] if self.file else []
        if width(text) > _DESCRIPTION:
            attached.append(("whole.txt", unformatted(f"{self.title}\n{text}").encode()))
            text = clip(text, _DESCRIPTION - len(_MORE)).rsplit("\n", 1)[0] + _MORE
        colour = COLOURS[self.tone]
        embeds = [discord.Embed(title=clip(self.title, 256) or None, description=text or None, colour=colour)]
        if self.footer:
            embeds[0].set_footer(text=self.footer)
        if self.quote:
            embeds.append(discord.Embed(description=self.quote, colour=colour))
        return embeds, [discord.File(io.BytesIO(content), name) for name, content in attached]


def _spaced(lines: Sequence[str]) -> str:
    """Some clients fold a blank line away, unless something invisible stands on it."""
    return re.sub(r"\n{2,}", f"\n{GAP}\n", "\n".join(lines).strip("\n"))


def shown(message: Message, public: bool) -> Reply[Message]:
    """To the table, or else to the caller alone."""
    return Reply(public=message) if public else Reply(private=message)
