"""The whole log as a Markdown file, to be read outside Discord."""

import re
from datetime import UTC, datetime
from itertools import groupby

from rules import limits
from rules.errors import counted
from services.history.log import LogEntry, WholeLog
from views.log import log_line, log_title
from views.message import FILE_BYTES, Message
from views.text import GAP

_MOST_LISTED, _LONGEST = 1_000, 100_000
_ROOM_FOR_HEADINGS = 500_000  # bytes, which is enough for a day's heading above every line
_MENTION = re.compile(r"\\?<(@&|@!?|#)(\d+)>")
_KINDS = {"@&": "role", "#": "channel"}


def log_file_message(log: WholeLog) -> Message:
    """If it is too long for Discord, the newest lines are kept."""
    lines = _newest_that_fit(log)
    title = log_title(log.about)
    notices = [f"{counted(len(lines), 'entry', 'entries')}, oldest first. Times are in UTC."]
    if len(lines) < len(log.entries):
        notices.append("Cut short: older entries would not fit in a file that Discord takes.")
    elif log.cut_short:
        notices.append(f"Cut short: a file goes back {limits.LOG_FILE_EVENTS:,} events. Page back for more.")
    document = [f"# {title.replace(GAP, '')}", "", *notices]
    for day, dated in groupby(lines, key=lambda line: line[0].date()):
        document += ["", f"## {day.isoformat()}", "", *(text for _, text in dated)]
    return Message(title, notices, file=("table-log.md", "\n".join([*document, ""]).encode()))


def _newest_that_fit(log: WholeLog) -> list[tuple[datetime, str]]:
    lines, room = [], FILE_BYTES - _ROOM_FOR_HEADINGS
    for entry in reversed(log.entries):
        at = datetime.fromtimestamp(entry.at, UTC)
        text = f"- {at:%H:%M} {_plain_line(entry, log.reader)}"
        room -= len(text.encode()) + 1
        if room < 0:
            break
        lines.append((at, text))
    return lines[::-1]


def _plain_line(entry: LogEntry, reader: int) -> str:
    """No member's name is stored, so a mention becomes an id."""

    def in_words(found: re.Match[str]) -> str:
        words = f"{_KINDS.get(found[1], 'member')} {found[2]}"
        return f"{words} (you)" if found[2] == str(reader) else words

    return _MENTION.sub(in_words, log_line(entry, _MOST_LISTED, _LONGEST).replace(GAP, ""))
