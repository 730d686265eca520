"""A report: all that happened in one event, secrets included. Readers get only a `Card` of it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from models.facts.fact import AnyFact
from models.facts.history import RollAsked, RolledAsAsked
from rules.character import CharacterRef
from rules.combat.attack import Blow, Volley, blows_in
from rules.effects import Result
from rules.rolls import Check
from rules.table_rules import TableRules

Tone = Literal["plain", "good", "bad", "harm"]
# table: everyone. caller: a private reply, but in everyone's log. gm: no public trace.
# stub: the table learns only that a roll was made.
Audience = Literal["table", "caller", "gm", "stub"]
Offer = Literal["again", "roll", "clear", "accept", "stay", "save", "bonus", "skill"]

_MENTION = re.compile(r"<@!?(\d{1,18}|[1-8]\d{18})>")  # of a member whose id fits a column


@dataclass(frozen=True)
class Note:
    """A fact, and whom it is about."""

    fact: AnyFact
    who: CharacterRef | None = None  # the fact's secret values are this character's numbers
    other: CharacterRef | None = None
    check: Check | None = None
    member: int | None = None  # an id, as no member's name is ever stored
    role: int | None = None
    effect: str = ""  # the key of the effect whose result its fact tells

    def telling(self, result: Result) -> "Note":
        return replace(self, fact=self.fact.given(result), effect=result.key)

    @property
    def is_blind(self) -> bool:
        """Whether it asks for, or makes, a roll whose result is for GMs alone."""
        return isinstance(self.fact, RollAsked | RolledAsAsked) and self.fact.blind

    def characters(self) -> Iterator[CharacterRef]:
        yield from filter(None, (self.who, self.other))
        if self.check:
            yield from _rollers(self.check)


@dataclass(frozen=True)
class Report:
    headline: Note | None = None  # without one, the roll, the attack or the notes speak for themselves
    notes: tuple[Note, ...] = ()
    check: Check | None = None
    volleys: tuple[Volley, ...] = ()
    undid: tuple["Report", ...] = ()
    title: AnyFact | None = None  # heads several notes
    comment: str = ""  # the roller's own words
    tone: Tone = "plain"
    audience: Audience = "table"
    offers: tuple[Offer, ...] = ()
    calls: tuple[CharacterRef, ...] = ()  # whose players to ping
    rules: TableRules = TableRules()
    repeats: tuple[Check, ...] = ()  # `check` made again, by the same rollers
    comment_stands: bool = False  # it is a player's, or its GM chose to send it whomever it names
    roll_call: tuple[Note, ...] = ()  # how each foe in sight stands as a fight begins or ends, for the recap

    @property
    def all_notes(self) -> tuple[Note, ...]:
        return (self.headline, *self.notes) if self.headline else self.notes

    @property
    def is_a_plain_roll(self) -> bool:
        """Whether it is one unopposed roll by a hero or by nobody, and no more, as most reports are."""
        check = self.check
        if check is None or check.against or (check.roll.by and check.roll.by.npc):
            return False
        return not (self.headline or self.notes or self.volleys or self.repeats or self.undid)

    @property
    def is_blind(self) -> bool:
        return bool(self.headline or self.notes) and any(note.is_blind for note in self.all_notes)

    @property
    def main_checks(self) -> tuple[Check, ...]:
        """The main roll, if there is one, and its repeats."""
        return (self.check, *self.repeats) if self.check else ()

    @property
    def blows(self) -> list[Blow]:
        return blows_in(self.volleys)

    def with_notes(self, *notes: Note) -> "Report":
        """These come after its own."""
        return replace(self, notes=(*self.notes, *notes))

    def with_results(self, results: Iterable[Result]) -> "Report":
        """The same report, once some of its effects have been applied again and had these results."""
        by_key = {result.key: result for result in results}

        def note_anew(note: Note) -> Note:
            return note.telling(by_key[note.effect]) if note.effect in by_key else note

        def blow_anew(blow: Blow) -> Blow:
            return replace(blow, marks=by_key[blow.key].marks) if blow.damage and blow.key in by_key else blow

        volleys = [replace(volley, blows=tuple(map(blow_anew, volley.blows))) for volley in self.volleys]
        return replace(
            self,
            headline=self.headline and note_anew(self.headline),
            notes=tuple(map(note_anew, self.notes)),
            volleys=tuple(volleys),
        )

    def checks(self) -> Iterator[Check]:
        """Every roll but those of attacks, the main one first."""
        yield from filter(None, [*self.main_checks, *(note.check for note in self.all_notes)])

    def waiting_blows(self) -> list[Blow]:
        """Those that their targets have yet to answer."""
        return [blow for blow in self.blows if blow.defences]

    def characters(self) -> Iterator[CharacterRef]:
        """Everyone who is named anywhere in it, perhaps more than once."""
        yield from self.calls
        if self.check:
            yield from _rollers(self.check)
        for note in (*self.all_notes, *self.roll_call):
            yield from note.characters()
        for volley in self.volleys:
            yield volley.attacker
            yield from (blow.target for blow in volley.blows)
        for report in self.undid:
            yield from report.characters()

    def members(self) -> Iterator[int]:
        """The members that it names, in a note or in the roller's own words."""
        yield from (note.member for note in self.all_notes if note.member)
        yield from map(int, _MENTION.findall(self.comment))
        for report in self.undid:
            yield from report.members()


def _rollers(check: Check) -> Iterator[CharacterRef]:
    return (roll.by for roll in (check.roll, check.against) if roll and roll.by)
