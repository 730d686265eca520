"""How a contest stands. It is never stored, but added up from the rolls, so a Fudge point changes it."""

from dataclasses import dataclass, field

from models.facts.history import RollAsked, RolledAsAsked
from models.facts.scenes import ContestStopped
from models.reports import Note, Report


@dataclass
class Contest:
    trait: str
    goal: int
    heroes: tuple[str, ...]
    rival: str  # empty if it is against a difficulty
    lead: int = 0  # the heroes'
    is_stopped: bool = False
    rolls: list[Note] = field(default_factory=list)

    @property
    def is_decided(self) -> bool:
        return abs(self.lead) >= self.goal

    @property
    def is_over(self) -> bool:
        return self.is_decided or self.is_stopped

    def add(self, note: Note) -> None:
        """Rolls after the goal was reached don't count, as when a late Fudge point wins it sooner."""
        if isinstance(note.fact, RolledAsAsked) and not self.is_decided:
            self.lead += note.fact.margin
            self.rolls.append(note)
        elif isinstance(note.fact, ContestStopped):
            self.is_stopped = note.fact.stopped

    def next_to_roll(self, hero_ids: list[str]) -> list[str]:
        """Everyone rolls before anyone rolls again."""
        rolled = [note.who.id for note in self.rolls if note.who]
        fewest = min(map(rolled.count, hero_ids), default=0)
        return [hero_id for hero_id in hero_ids if rolled.count(hero_id) == fewest]


def contest_on(report: Report) -> Contest | None:
    """None unless the report asks for one."""
    asked = report.headline
    if asked is None or not isinstance(asked.fact, RollAsked) or not asked.fact.goal:
        return None
    heroes = tuple(hero.name for hero in report.calls)
    contest = Contest(asked.fact.trait, asked.fact.goal, heroes, asked.other.name if asked.other else "")
    for note in report.notes:
        contest.add(note)
    return contest
