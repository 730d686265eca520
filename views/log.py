"""A page of the log."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rules import limits
from rules.character import CharacterRef
from services.history.log import LogEntry, LogPage
from views.cards.summary import summary
from views.components import Button
from views.controls.cards import ShowLogPage
from views.message import Message
from views.text import clip, escape, mention

_MOST_LISTED = 4
_QUARTER_HOUR = 15 * 60  # every time zone's midnight falls on one
_LONGEST = 290  # so that ten lines fit a message, with their dates and members


def log_message(page: LogPage) -> Message:
    character_id, buttons = page.about.id if page.about else "", []
    if page.has_newer:
        buttons.append(Button("Newest", ShowLogPage(0, character_id)))
    if page.older_than:
        buttons.append(Button("Older", ShowLogPage(page.older_than, character_id)))
    searched = f"I searched {limits.LOG_PAGE_EVENTS:,} events. Older searches on." if page.cut_short else ""
    lines = list(_dated(page.entries)) or [_nothing(page)]
    return Message(log_title(page.about), lines, buttons=buttons, footer=searched, laid_out=True)


def log_title(about: CharacterRef | None) -> str:
    return f"The table's log: {escape(about.name)}" if about else "The table's log"


def log_line(entry: LogEntry, most: int, longest: int) -> str:
    """`most` is how many notes, blows or names are listed, and `longest` the room for telling them."""
    text = clip(summary(entry.report, most), longest)
    if entry.by:
        text += f" · by {mention(entry.by)}"
    return f"~~{text}~~ (undone)" if entry.undone else text


def _dated(entries: Sequence[LogEntry]) -> Iterator[str]:
    """A line has its date unless it is sure to be that of the line above, in any reader's time zone."""
    for _, together in groupby(entries, key=lambda entry: entry.at // _QUARTER_HOUR):
        for place, entry in enumerate(together):
            date = "" if place else f"<t:{entry.at}:d> "
            yield f"{date}<t:{entry.at}:t> {log_line(entry, _MOST_LISTED, _LONGEST)}"


def _nothing(page: LogPage) -> str:
    if page.about or page.cut_short or page.has_newer:
        return "Nothing was found."
    return "Nothing has happened here yet. Try /roll."
