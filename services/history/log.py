"""/table log: what happened here, as one reader may see it."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, replace

from models.events import Event
from models.facts.characters import Awarded
from models.facts.conditions import RestTaken
from models.facts.history import Subject
from models.facts.turns import TurnStarted
from models.pacing import paced
from models.reports import Report
from rules import limits
from rules.character import CharacterRef
from rules.errors import Refusal
from services.core import lookup
from services.core.request import Request
from services.history.cards import callers_card
from services.history.mentions import keeper_of
from services.history.secrecy import for_players
from services.history.summaries import summaries

PAGE = 10
_FIRST_BATCH, _LARGEST_BATCH = 50, 200


class ReadingBack:
    """A table's events and echoes, newest first, each with its summary as its report. Secrets are included.

    It stops after `most` events, and `cut_short_at` is then the id of the last, if there are older ones.
    """

    def __init__(self, request: Request, most: int, before: int | None = None) -> None:
        self._request, self._most, self._before = request, most, before
        self.cut_short_at: int | None = None

    async def __aiter__(self) -> AsyncIterator[Event]:
        ledger, table_id = self._request.ledger, self._request.table.id
        before, size, left = self._before, _FIRST_BATCH, self._most
        while events := await ledger.history(table_id, before, min(size, left)):
            children = await ledger.children({event.card_id for event in events})
            told = summaries([*events, *children])
            async for event in paced(events):
                yield replace(event, report=told[event.id])
            if len(events) < min(size, left):
                return
            before, size, left = events[-1].seq, _LARGEST_BATCH, left - len(events)
            if not left:
                self.cut_short_at = events[-1].id if await ledger.history(table_id, before, 1) else None
                return


@dataclass(frozen=True)
class LogEntry:
    id: int
    at: int
    by: int | None  # the member who did it, unless that was simply the character's own player
    report: Report
    undone: bool


@dataclass(frozen=True)
class LogPage:
    entries: tuple[LogEntry, ...]  # newest first
    about: CharacterRef | None
    older_than: int | None  # the event after which the next page begins, if there is one
    has_newer: bool
    cut_short: bool = False  # the search stopped before the page was full


@dataclass(frozen=True)
class WholeLog:
    lines: tuple[tuple[int, str], ...]  # each entry's time and text, oldest first
    about: CharacterRef | None
    cut_short: bool  # there are older events than were read
    is_full: bool  # there are older entries than fit


async def read_log(request: Request, who: str | None = None) -> LogPage:
    """The newest page."""
    return await _page(request, 0, _named(request, who))


async def turn_page(request: Request, older_than: int, character_id: str) -> LogPage:
    """`older_than` is the id of the last event on the page before, or 0 for the newest page."""
    about = next((ref for ref in lookup.visible(request).values() if ref.id == character_id), None)
    if character_id and about is None:
        raise Refusal("That character is no longer here. Use /table log for everyone's.")
    return await _page(request, older_than, about)


async def whole_log(
    request: Request, who: str | None, line_of: Callable[[LogEntry], str], room: int
) -> WholeLog:
    """The newest lines that fit into `room` bytes. Each entry is worded as it is read, and then let go."""
    about, reading = _named(request, who), ReadingBack(request, limits.LOG_FILE_EVENTS)
    lines = []
    async for entry in _entries(request, reading, about):
        line = line_of(entry)
        room -= len(line.encode()) + 1
        if room < 0:
            break
        lines.append((entry.at, line))
    return WholeLog(tuple(reversed(lines)), about, reading.cut_short_at is not None, is_full=room < 0)


def _named(request: Request, who: str | None) -> CharacterRef | None:
    return lookup.find(request, who).ref if who else None


async def _page(request: Request, older_than: int, about: CharacterRef | None) -> LogPage:
    start = await request.ledger.events([older_than]) if older_than else []
    reading = ReadingBack(request, limits.LOG_PAGE_EVENTS, start[0].seq if start else None)
    entries: list[LogEntry] = []
    async for entry in _entries(request, reading, about):
        if len(entries) == PAGE:
            return LogPage(tuple(entries), about, entries[-1].id, has_newer=bool(start))
        entries.append(entry)
    last_read = reading.cut_short_at
    return LogPage(tuple(entries), about, last_read, has_newer=bool(start), cut_short=last_read is not None)


async def _entries(
    request: Request, reading: ReadingBack, about: CharacterRef | None
) -> AsyncIterator[LogEntry]:
    """The filter sees only what the reader does, so it can't tell who a "Something" was."""
    async for event in reading:
        here = event.table_id == request.table.id
        report = _report_of(request, event) if here else _echo_of(request, event)
        if report and about:
            report = _concerning(report, about)
        if report:
            by = None if _is_by_own_player(request, event, report) else event.member_id
            yield LogEntry(event.id, event.at, by, report, not event.stands)


def _concerning(report: Report, character: CharacterRef) -> Report | None:
    """With the character's notes first, as a line has room for only a few. None if it doesn't name them."""
    if all(named.id != character.id for named in report.characters()):
        return None
    notes = sorted(report.notes, key=lambda note: note.who is None or note.who.id != character.id)
    return replace(report, notes=tuple(notes))


def _is_by_own_player(request: Request, event: Event, report: Report) -> bool:
    keepers = {actor and keeper_of(request.table.state, actor.id) for actor in _actors(report)}
    return keepers == {event.member_id}


def _actors(report: Report) -> list[CharacterRef | None]:
    """The characters whose deed it is. What is done to characters, or to the table, has none."""
    title = report.title
    is_by_hand = isinstance(title, Subject) and title.subject in ("damage", "healing")
    if is_by_hand or isinstance(title, Awarded | RestTaken):
        return []
    if report.headline:
        actor = report.headline.who or (report.check.roll.by if report.check else None)
        return [] if isinstance(report.headline.fact, TurnStarted) else [actor]
    if report.check:
        return [report.check.roll.by]
    if report.volleys:
        return [volley.blows[0].target if volley.counter else volley.attacker for volley in report.volleys]
    return [note.other or note.who for note in report.notes]


def _echo_of(request: Request, event: Event) -> Report | None:
    notes = tuple(echo.note for echo in event.echo if echo.table_id == request.table.id)
    return Report(notes=notes) if notes and (request.rights.is_gm or not event.private) else None


def _report_of(request: Request, event: Event) -> Report | None:
    if request.rights.is_gm:
        return event.report
    if not event.is_seen_from(request.caller.where.channel_id):
        return None
    if event.report.audience != "stub":
        return for_players(request.table, event.report)
    # The table is told that a secret roll was made, but not of a Fudge point on it.
    return None if event.parent_id else callers_card(request, [event]).report
