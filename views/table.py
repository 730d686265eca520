"""A table's export."""

from rules.errors import Refusal
from rules.limits import TABLE_BYTES
from rules.text.sentences import listed
from views.message import FILE_BYTES, Message
from views.text import escape


def export_message(content: bytes, awaited: list[str]) -> Message:
    if len(content) > FILE_BYTES:
        raise Refusal(
            "This table's export is over Discord's 10 MB. "
            "Remove some NPCs, or ask the bot's host for a backup."
        )
    lines = [
        "It holds the NPCs' secrets, so keep it from players. /table import restores it at an empty table."
    ]
    if awaited:
        lines.append(escape(f"⚠️ It leaves out the attacks that wait for {listed(awaited)}."))
    if len(content) > TABLE_BYTES:
        lines.append("⚠️ It is over the 5 MiB that an import takes. Remove some NPCs, and export again.")
    return Message("This table's export", lines, file=("table.json", content))
