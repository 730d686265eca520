"""/table recap: the story of a stretch of play. It is the same whoever asks, and holds no secret."""

from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from models.events import REPORTS
from models.facts.characters import PoolChanged, TraitRaised
from models.facts.conditions import Marked
from models.facts.turns import FightEnded, TurnStarted
from models.pacing import paced
from models.pieces import IDENTITY
from models.reports import Report
from parsing.durations import read_minutes
from rules import limits
from rules.text.names import fold
from services.core import pools
from services.core.request import Request
from services.core.table import Table
from services.history.secrecy import for_players
from services.history.story import Story
from services.turns.aftermath import roll_call_of
from services.turns.board import Purse, purse_of

ALL = "all"
GAP_SECONDS = 12 * 60 * 60  # a pause this long separates two sessions
_NEWS = (PoolChanged, TraitRaised, Marked, TurnStarted, FightEnded)


@dataclass(frozen=True)
class PartyMember:
    name: str
    condition: tuple[str, ...]
    purse: Purse


@dataclass(frozen=True)
class Recap:
    story: Story
    dates: tuple[int, int] | None  # of the first and the last thing told, if there is any
    party: tuple[PartyMember, ...]
    in_fight: bool
    cut_short: bool  # the period goes back further than was read


class _Moment(NamedTuple):
    at: int
    report: Report  # as players see it

    @property
    def is_play(self) -> bool:
        """Dice or blows, where anything else may be setting up."""
        return bool(self.report.check or self.report.volleys) or any(self.report.checks())

    @property
    def is_news(self) -> bool:
        return self.is_play or any(isinstance(note.fact, _NEWS) for note in self.report.all_notes)


async def recap(request: Request, period: str | None) -> Recap:
    request.rights.require_table()
    table = request.table
    reading = _Reading(since=_start_of(request, period or ALL), ends_with_session=not period)
    await reading.read(request)
    story = Story(_ally_ids(table), pools.label(table, pools.FUDGE), pools.label(table, pools.EP))
    moments = reading.moments
    async for moment in paced(reversed(moments)):
        story.add(moment.report)
    if table.fight and story.battles and not story.battles[-1].ended:
        story.battles[-1].settle(roll_call_of(table), story.ally_ids)
    return Recap(
        story,
        dates=_dates_of(moments),
        party=_party(table),
        in_fight=table.fight is not None,
        cut_short=reading.cut_short,
    )


def _dates_of(newest_first: list[_Moment]) -> tuple[int, int] | None:
    last = next((moment for moment in newest_first if moment.is_news), None)
    if last is None:
        return None
    first = next(moment for moment in reversed(newest_first) if moment.is_news)
    return first.at, last.at


def _start_of(request: Request, period: str) -> int:
    if fold(period) == ALL:
        return 0
    return request.caller.at - 60 * read_minutes(limits.short(period, "A period", limits.NAME))


@dataclass
class _Reading:
    """What the table may be told of its events, newest first. An undo is told by what it leaves out."""

    since: int  # seconds since 1970
    ends_with_session: bool
    stretches: list[list[_Moment]] = field(default_factory=list)  # parted by long gaps
    has_play: bool = False
    cut_short: bool = False

    async def read(self, request: Request) -> None:
        table, left = request.table, limits.RECAP_EVENTS
        async for page in request.ledger.open_reports(table.id, left + 1):
            async for at, stored in paced(page):
                if at < self.since:
                    return
                if not left:
                    self.cut_short = True
                    return
                left -= 1
                report = _as_told(table, stored)
                if report and not self._add(_Moment(at, report)):
                    return

    def _add(self, moment: _Moment) -> bool:
        """False at the first long gap behind some play, so that setting up tonight doesn't hide last time."""
        if not self.stretches or self.stretches[-1][-1].at - moment.at >= GAP_SECONDS:
            if self.has_play and self.ends_with_session:
                return False
            self.stretches.append([])
        self.stretches[-1].append(moment)
        self.has_play = self.has_play or moment.is_play
        return True

    @property
    def moments(self) -> list[_Moment]:
        """A session with no play at all is the latest stretch that has any news."""
        if self.has_play or not self.ends_with_session:
            return list(chain.from_iterable(self.stretches))
        for stretch in self.stretches:
            if any(moment.is_news for moment in stretch):
                return stretch
        return []


def _as_told(table: Table, stored: str | None) -> Report | None:
    if stored is None:
        return None
    report = REPORTS.loads(stored)
    if report.audience == "stub" or report.undid or report.is_blind:
        return None
    return for_players(table, report)


def _ally_ids(table: Table) -> set[str]:
    """Even those that have been removed."""
    identities = table.state.all(IDENTITY).items()
    return {npc_id for npc_id, npc in identities if npc.table_id == table.id and npc.side == "heroes"}


def _party(table: Table) -> tuple[PartyMember, ...]:
    purses = ((character, purse_of(table, character)) for character in table.characters())
    return tuple(PartyMember(hero.name, hero.condition.words, purse) for hero, purse in purses if purse)
