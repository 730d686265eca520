"""/table log: what happened here, newest first, as one reader may see it."""

from dataclasses import dataclass, replace

from models.events import Event
from models.reports import Report
from services.core.request import Request
from services.history.cards import callers_card
from services.history.secrecy import for_players
from services.history.summaries import summaries

PAGE = 10
_BATCH = 50


@dataclass(frozen=True)
class LogEntry:
    id: int
    at: int
    member_id: int | None
    report: Report
    undone: bool


@dataclass(frozen=True)
class LogPage:
    entries: tuple[LogEntry, ...]
    has_older: bool
    has_newer: bool


async def read_log(request: Request, older_than: int | None = None) -> LogPage:
    """One page. `older_than` is the id of the last event on the page before."""
    start = await request.ledger.events([older_than]) if older_than else []
    before = start[0].seq if start else None
    entries: list[LogEntry] = []
    while len(entries) <= PAGE:
        events = await request.ledger.history(request.table.id, before, _BATCH)
        children = await request.ledger.children({event.card_id for event in events if event.inputs})
        told = summaries([*events, *children])
        entries += filter(None, (_entry(request, replace(event, report=told[event.id])) for event in events))
        if len(events) < _BATCH:
            break
        before = events[-1].seq
    return LogPage(tuple(entries[:PAGE]), has_older=len(entries) > PAGE, has_newer=bool(start))


def _entry(request: Request, event: Event) -> LogEntry | None:
    here = event.table_id == request.table.id
    report = _report_of(request, event) if here else _echo_of(request, event)
    if report is None:
        return None
    return LogEntry(event.id, event.at, event.member_id, report, not event.stands)


def _echo_of(request: Request, event: Event) -> Report | None:
    notes = tuple(echo.note for echo in event.echo if echo.table_id == request.table.id)
    return Report(notes=notes) if notes and (request.rights.is_gm or not event.private) else None


def _report_of(request: Request, event: Event) -> Report | None:
    if request.rights.is_gm:
        return event.report
    if event.private and event.channel_id != request.caller.where.channel_id:
        return None
    if event.report.audience != "stub":
        return for_players(request.table, event.report)
    # The table is told that a secret roll was made, but not of a Fudge point on it.
    return None if event.parent_id else callers_card(request, [event]).report
