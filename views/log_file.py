"""The whole log as a Markdown file, to be read outside Discord."""

import re
from datetime import UTC, datetime
from itertools import groupby

from rules import limits
from rules.text.sentences import counted
from services.history.log import LogEntry, WholeLog
from views.log import log_line, log_title
from views.message import FILE_BYTES, Message
from views.text import GAP

_MOST_LISTED, _LONGEST = 1_000, 100_000
ROOM_FOR_LINES = FILE_BYTES - 500_000  # which leaves enough for a day's heading above every line
_MENTION = re.compile(r"\\?<(@&|@!?|#)(\d+)>")
_KINDS = {"@&": "role", "#": "channel"}


def log_file_message(log: WholeLog) -> Message:
    lines = log.lines
    title = log_title(log.about)
    notices = [f"{counted(len(lines), 'entry', 'entries')}, oldest first. Times are in UTC."]
    if log.is_full:
        notices.append("Cut short: older entries would not fit in a file that Discord takes.")
    elif log.cut_short:
        notices.append(f"Cut short: a file goes back {limits.LOG_FILE_EVENTS:,} events. Page back for more.")
    document = [f"# {title.replace(GAP, '')}", "", *notices]
    for day, dated in groupby(lines, key=lambda line: datetime.fromtimestamp(line[0], UTC).date()):
        document += ["", f"## {day.isoformat()}", "", *(text for _, text in dated)]
    return Message(title, notices, file=("table-log.md", "\n".join([*document, ""]).encode()))


def file_line(reader: int, entry: LogEntry) -> str:
    """No member's name is stored, so a mention becomes an id."""

    def in_words(found: re.Match[str]) -> str:
        words = f"{_KINDS.get(found[1], 'member')} {found[2]}"
        return f"{words} (you)" if found[2] == str(reader) else words

    text = _MENTION.sub(in_words, log_line(entry, _MOST_LISTED, _LONGEST).replace(GAP, ""))
    return f"- {datetime.fromtimestamp(entry.at, UTC):%H:%M} {text}"
