"""The story that a run of reports tells: its fights, rolls, Fudge points, awards and growth."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from models.facts.characters import Awarded, PoolChanged, TraitRaised
from models.facts.conditions import Marked
from models.facts.fact import FELL
from models.facts.history import PointSpent, RollAsked, RolledAsAsked
from models.facts.scenes import ContestStopped
from models.facts.text import Sentence
from models.facts.turns import FightEnded, FoeStands, TurnStarted
from models.reports import Note, Report
from rules.character import CharacterRef
from rules.combat.attack import Volley
from rules.condition import INCAPACITATED, STUN_LEVELS, UNCONSCIOUS, WOUND_LEVELS
from rules.ladder import Ladder
from rules.rolls import Roll
from services.history.contests import Contest, contest_on
from services.turns.aftermath import WON_OVER

LEFT_EARLY = "left"
_FELLING = {STUN_LEVELS[UNCONSCIOUS], *WOUND_LEVELS[INCAPACITATED:], "beyond Near Death", "down"}


@dataclass
class Battle:
    """A fight or, with no rounds, the blows that fell between two fights. Characters are kept by id."""

    rounds: int = 0
    ended: bool = False
    foes: dict[str, CharacterRef] = field(default_factory=dict)
    friends: dict[str, CharacterRef] = field(default_factory=dict)  # those who fell at some time
    fates: dict[str, str] = field(
        default_factory=dict
    )  # how each who is out of the fight left it, as `Fact.fate`
    was_called: bool = False  # it began with a roll call, so an empty one at its end means that none is left
    is_whole: bool = False  # a roll call has named every foe, and told who stands

    def settle(self, roll_call: Iterable[Note], ally_ids: Collection[str]) -> None:
        """Take the last word on the foes. One who is in no roll call and was never put out has left."""
        called = {
            note.who.id: (note.who, note.fact.how)
            for note in roll_call
            if note.who and isinstance(note.fact, FoeStands)
        }
        self.fates = {
            foe_id: WON_OVER if foe_id in ally_ids else LEFT_EARLY for foe_id in self.foes
        } | self.fates
        for foe_id, (foe, fate) in called.items():
            self.foes[foe_id], self.fates[foe_id] = foe, fate
        self.is_whole = True

    def by_fate(self) -> dict[str, list[CharacterRef]]:
        """Under the empty word are those who stand, if that is known."""
        groups: dict[str, list[CharacterRef]] = {}
        for character_id, character in (self.foes | self.friends).items():
            if character_id in self.fates:
                groups.setdefault(self.fates[character_id], []).append(character)
        return groups


@dataclass(frozen=True)
class Feat:
    """A hero's roll."""

    hero: str
    roll: Roll
    ladder: Ladder
    comment: str
    rank: tuple[int, int]  # the result, and between equal results the luck of the dice


@dataclass(frozen=True)
class Reward:
    pool: str
    amount: int  # given to each, or in a refresh what each was raised to
    heroes: tuple[str, ...]
    is_refresh: bool
    why: str


@dataclass
class Story:
    """Give it reports as players see them, oldest first. It names no "Something" and no hazard."""

    ally_ids: Collection[str]  # NPCs on the heroes' side
    fudge_points: str  # what the two pools are called
    ep: str
    battles: list[Battle] = field(default_factory=list)
    contests: dict[int, Contest] = field(default_factory=dict)
    best: Feat | None = None
    worst: Feat | None = None
    spent: Counter[str] = field(default_factory=Counter)  # Fudge points, by the hero's name
    rewards: list[Reward] = field(default_factory=list)
    growth: dict[str, dict[str, str]] = field(default_factory=dict)  # by hero and trait, the level reached
    is_partial: bool = False  # some notes were only text, which can't be added up

    def add(self, report: Report) -> None:
        if report.check and report.is_a_plain_roll:
            self._add_roll(report.check.roll, report, report.comment)
            return
        for note in report.all_notes:
            self._add_note(note, report)
        for volley in report.volleys:
            self._add_volley(volley)
        for roll, comment in _rolls_in(report):
            self._add_roll(roll, report, comment)
        self._add_pools(report)

    def _add_roll(self, roll: Roll, report: Report, comment: str) -> None:
        """Only heroes' rolls on the ladder count as feats."""
        if roll.by is None or roll.by.npc or roll.veiled:
            return
        result = roll.total
        is_middling = self.best and self.worst and self.worst.rank[0] < result < self.best.rank[0]
        if is_middling or not roll.on_ladder:
            return
        rank = (result, roll.fallen)
        if self.best is None or rank > self.best.rank:
            self.best = Feat(roll.by.name, roll, report.rules.levels, comment, rank)
        if self.worst is None or rank < self.worst.rank:
            self.worst = Feat(roll.by.name, roll, report.rules.levels, comment, rank)

    def _add_note(self, note: Note, report: Report) -> None:
        who = note.who
        match note.fact:
            case TurnStarted(round=round_number, opens_fight=opens_fight):
                if opens_fight:
                    self.battles.append(Battle())
                self._battle().rounds = round_number
                self._battle().was_called |= bool(report.roll_call)
                self._battle().foes |= {
                    called.who.id: called.who for called in report.roll_call if called.who
                }
            case FightEnded(rounds=rounds):
                battle = self._battle()
                battle.rounds, battle.ended = rounds, True
                if report.roll_call or battle.was_called:
                    battle.settle(report.roll_call, self.ally_ids)
            case RollAsked() | RolledAsAsked() | ContestStopped():
                self._add_to_contest(note.fact.contest, note, report)
            case Marked(marks=marks) if who:
                self._add_marks(who, marks)
            case fact if fact.fate and who:
                self._add_fate(who, fact.fate)
            case PointSpent() if who and not who.npc:
                self.spent[who.name] += 1
            case TraitRaised(trait=trait, level=level) if who and not who.npc:
                self.growth.setdefault(who.name, {})[trait] = report.rules.levels.word(level)
            case Sentence():
                self.is_partial = True

    def _add_to_contest(self, contest_id: int, note: Note, report: Report) -> None:
        if contest_id in self.contests:
            self.contests[contest_id].add(note)
        elif contest := contest_on(report):
            self.contests[contest_id] = contest

    def _battle(self) -> Battle:
        """The one under way. It may have begun before the first report."""
        if not self.battles or self.battles[-1].ended:
            self.battles.append(Battle())
        return self.battles[-1]

    def _add_volley(self, volley: Volley) -> None:
        attacker = volley.attacker
        strikes_a_hero = any(not blow.target.npc for blow in volley.blows)
        if attacker.id and attacker.npc and (strikes_a_hero or attacker.id not in self.ally_ids):
            self._battle().foes[attacker.id] = attacker
        for blow in volley.blows:
            self._add_marks(blow.target, blow.marks.words)

    def _add_marks(self, victim: CharacterRef, marks: tuple[str, ...]) -> None:
        self._add_fate(victim, "" if _FELLING.isdisjoint(marks) else FELL)

    def _add_fate(self, victim: CharacterRef, fate: str) -> None:
        is_a_foe = victim.npc and victim.id not in self.ally_ids
        if victim.id and (is_a_foe or fate):
            battle = self._battle()
            (battle.foes if is_a_foe else battle.friends)[victim.id] = victim
            battle.fates |= {victim.id: fate} if fate else {}

    def _add_pools(self, report: Report) -> None:
        """/pool awards and spends too."""
        award = report.title if isinstance(report.title, Awarded) else None
        refreshed_to = award.refreshed_to if award else None
        rewarded: dict[tuple[str, int], list[str]] = {}
        for note in report.notes:
            fact, hero = note.fact, note.who
            if not isinstance(fact, PoolChanged) or not fact.by or hero is None or hero.npc:
                continue
            if fact.pool in (self.fudge_points, self.ep) and (award or fact.by > 0):
                rewarded.setdefault((fact.pool, refreshed_to or fact.by), []).append(hero.name)
            elif fact.pool == self.fudge_points:
                self.spent[hero.name] -= fact.by
        self.rewards += [
            Reward(pool, amount, tuple(heroes), refreshed_to is not None, report.comment)
            for (pool, amount), heroes in rewarded.items()
        ]


def _rolls_in(report: Report) -> list[tuple[Roll, str]]:
    """Each settled roll, with the report's comment if the roll is of whoever made the report."""
    own = [check.roll for check in report.main_checks]
    checks = list(report.checks())
    for volley in report.volleys:
        if any(blow.defences for blow in volley.blows):
            continue
        checks += [blow.check for blow in volley.blows if blow.check]
        if volley.roll and not volley.counter:
            own.append(volley.roll)
    rolls = [(roll, report.comment) for roll in own]
    for check in checks:
        for roll in (check.roll, check.against):
            if roll and not any(roll is counted for counted in own):
                rolls.append((roll, ""))
    return rolls
