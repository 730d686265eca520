"""/magic save, bend and miracle: single rolls that spend nothing."""

from collections.abc import Iterable
from dataclasses import dataclass

from models.facts.released import Sentence
from models.reports import Note, Report
from rules import limits
from rules.mods import Mod, total
from rules.names import pick_name
from rules.typed_trait import read_difficulty
from services.core import lookup, seating
from services.core.request import Request
from services.core.table import Table
from services.history.actions import action
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import perform
from services.history.reply import Reply
from services.rolls.action import Roller, judge
from services.turns import order
from supplements.fadad.facts.magic import MiraclePleaded, SavingThrow, SpellBent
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
    character = seating.play_as_named(request, who)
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
    caster = seating.play_as_named(request, who)
    kind = pick_name("kind of caster", typed.caster or "wizard", magic.CASTERS)
    harder_by = magic.bending(kind, typed.lower_level, typed.other_school, typed.unfamiliar, typed.unofficial)
    attempt = Bend(caster.id, magic.CASTERS[kind], harder_by)
    return await perform(request, attempt, player_command(names=[caster]))


@dataclass(frozen=True)
class Plea:
    """The options of /magic miracle, as typed."""

    mod: int = 0
    priest: bool = False
    potential: int | None = None
    demigod: bool = False
    greater_power: bool = False
    abused: bool = False


@action("miracle")
@dataclass(frozen=True)
class Miracle:
    who: str  # empty unless a hero pleads
    mods: tuple[Mod, ...]

    def character_ids(self) -> Iterable[str]:
        return (self.who,) if self.who else ()

    def play(self, table: Table) -> Report:
        check = magic.plead(table.stage, self.mods, table.character(self.who).ref if self.who else None)
        return Report(Note(MiraclePleaded(check.won)), check=check)


async def miracle(request: Request, plea: Plea, who: str | None) -> Reply[Card]:
    """Potential comes from the petitioner's sheet, unless it is given."""
    petitioner = seating.play_as_named(request, who) if who else lookup.usual(request)
    on_sheet = petitioner.sheet.potential if petitioner and not petitioner.npc else None
    potential = (on_sheet or 0) if plea.potential is None else limits.bounded(plea.potential)
    mods = magic.miracle_mods(plea.priest, potential, plea.demigod, plea.greater_power, plea.abused)
    hero_id = petitioner.id if petitioner and not petitioner.npc else ""
    if petitioner and order.slot_of(request.table, petitioner):
        order.mark_acted(request.table, petitioner)
    pleading = Miracle(hero_id, (*mods, Mod("", limits.bounded(plea.mod))))
    return await perform(request, pleading, player_command(names=[petitioner] if petitioner else []))


@action("trial")
@dataclass(frozen=True)
class ReleasedTrial:
    """A save or a bend as format 1 stored it, with its sentences. Its card still takes a Fudge point."""

    roller: Roller
    difficulty: int
    success: str
    failure: str
    detail: str = ""

    def character_ids(self) -> Iterable[str]:
        return (self.roller.who,)

    def play(self, table: Table) -> Report:
        check = judge(table, self.roller.roll(table, "roll"), self.difficulty)
        sentence = Sentence(self.success if check.won else self.failure, numbers=self.detail or None)
        return Report(Note(sentence, check.roll.by), check=check)
