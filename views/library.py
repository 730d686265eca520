"""A member's library, which only they are shown."""

from collections.abc import Sequence
from dataclasses import replace

from rules import limits
from rules.errors import Refusal
from rules.text.sentences import listed
from services.history.reply import Reply
from services.library.contents import LibraryChange, LibraryEntry, Role
from views.cards.card import card_reply
from views.components import Button
from views.controls.cards import ExportLibrary
from views.message import FILE_BYTES, Message
from views.sheets import paragraph
from views.text import bold, clip, escape
from views.words.characters import kinds_of_npc

_MOST_NAMED = 30


def library_message(entries: Sequence[LibraryEntry]) -> Message:
    npcs = ", ".join(entry.name for entry in entries if not entry.is_encounter)
    encounters = [f"{bold(entry.name)}: {_cast(entry.roles)}" for entry in entries if entry.is_encounter]
    lines = [
        *paragraph("NPCs, for /npc add", [escape(npcs)] if npcs else []),
        *paragraph("Encounters, for /fight start", encounters),
    ]
    empty = "It is empty. It keeps every NPC that you add or edit in this server, and what /fight save saves."
    return Message(
        f"Your library: {len(entries)} of {limits.LIBRARY_ENTRIES}",
        lines or [empty],
        buttons=[Button("Export", ExportLibrary())] if entries else [],
        footer="Only you can see it. The option forget removes an entry, and file adds many.",
    )


def _cast(roles: Sequence[Role]) -> str:
    def told(role: Role) -> str:
        kinds = " ".join(kinds_of_npc(role.hidden, role.minion, role.side))
        return role.name + (f" ×{role.copies}" if role.copies else "") + (f" ({kinds})" if kinds else "")

    return clip(escape(", ".join(map(told, roles))), 500)


def library_reply(change: LibraryChange) -> Reply[Message]:
    """The card, with the names that it leaves out."""
    named = {"Saved": change.added, "Replaced": change.replaced, "Forgotten": change.forgotten}
    lines = [f"{what}: {escape(listed(names, most=_MOST_NAMED))}" for what, names in named.items() if names]
    if change.roles:
        lines += [_cast(change.roles), "Bring them to any table of yours with /fight start encounter."]
    lines += [
        "",
        *paragraph("⚠️ Left out", map(escape, change.left_out)),
        *paragraph("Please check", map(escape, change.to_check)),
    ]
    tone = "warning" if change.left_out or change.to_check else "good"
    if change.reply is None:
        return Reply(private=Message("Your library is as it was", lines, tone))
    drawn = card_reply(change.reply)
    assert drawn.private
    return replace(drawn, private=replace(drawn.private, lines=lines, tone=tone))


def library_file_message(text: str) -> Message:
    content = text.encode(errors="replace")
    if len(content) > FILE_BYTES:
        raise Refusal("Your library is over Discord's 10 MB as a file. Forget its largest entries first.")
    lines = ["Change it in any editor, or take it to another server, and send it with /npc library file."]
    if len(content) > limits.LIBRARY_BYTES:
        lines.append("⚠️ It is over the 2 MiB that one file may be, so send it back in parts.")
    return Message("Your library", lines, file=("library.txt", content))
