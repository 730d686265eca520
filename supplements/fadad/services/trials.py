"""/magic save and bend: single rolls that spend nothing."""

from collections.abc import Iterable
from dataclasses import dataclass

from models.reports import Note, Report
from parsing.names import pick_name
from parsing.options import read_difficulty
from rules.mods import Mod, total
from services.core import presence
from services.core.request import Request
from services.core.table import Table
from services.history.actions import action
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import perform
from services.history.reply import Reply
from services.rolls.action import Roller, judge
from supplements.fadad.facts.magic import SavingThrow, SpellBent
from supplements.fadad.rules import magic


@action("save")
@dataclass(frozen=True)
class Save:
    who: str
    difficulty: int

    def character_ids(self) -> Iterable[str]:
        return (self.who,)

    def play(self, table: Table) -> Report:
        check = judge(table, Roller(self.who, magic.SAVING_TRAIT).roll(table, "roll"), self.difficulty)
        return Report(Note(SavingThrow(check.won), check.roll.by), check=check)


async def save(request: Request, vs: str | None, who: str | None) -> Reply[Card]:
    character = presence.play_as_named(request, who)
    difficulty = read_difficulty(vs, request.table.ladder) if vs else magic.SAVING_THROW
    return await perform(request, Save(character.id, difficulty), player_command(numbers_of=[character]))


@dataclass(frozen=True)
class BendOrder:
    """The options of /magic bend, as typed."""

    caster: str | None = None
    lower_level: bool = False
    other_school: bool = False
    unfamiliar: bool = False
    unofficial: int = 0


@action("bend")
@dataclass(frozen=True)
class Bend:
    who: str
    trait: str
    harder_by: tuple[Mod, ...]

    def character_ids(self) -> Iterable[str]:
        return (self.who,)

    def play(self, table: Table) -> Report:
        roll = Roller(self.who, self.trait).roll(table, "roll")
        check = judge(table, roll, magic.BENDING + total(self.harder_by))
        return Report(Note(SpellBent(check.won, self.harder_by), roll.by), check=check)


async def bend(request: Request, typed: BendOrder, who: str | None) -> Reply[Card]:
    caster = presence.play_as_named(request, who)
    kind = pick_name("kind of caster", typed.caster or "wizard", magic.CASTERS)
    harder_by = magic.bending(kind, typed.lower_level, typed.other_school, typed.unfamiliar, typed.unofficial)
    attempt = Bend(caster.id, magic.CASTERS[kind], harder_by)
    return await perform(request, attempt, player_command(names=[caster]))
