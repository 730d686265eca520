"""/magic miracle: a plea to a god, or a god's name spoken aloud."""

from collections.abc import Iterable
from dataclasses import dataclass

from models.reports import Note, Report
from rules import limits
from rules.character import Character
from rules.mods import Mod, mods
from rules.sheet import Sheet
from services.core import lookup, presence
from services.core.request import Request
from services.core.table import Table
from services.history.actions import action
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import perform
from services.history.reply import Reply
from services.turns import order
from supplements.fadad.facts.magic import MiraclePleaded, NameSpoken
from supplements.fadad.rules import callings, miracles


@dataclass(frozen=True)
class Plea:
    """The options of /magic miracle, as typed."""

    mod: int = 0
    priest: bool | None = None
    potential: int | None = None
    demigod: bool = False
    greater_power: bool = False
    abused: bool = False
    spoken: bool = False


@action("miracle")
@dataclass(frozen=True)
class Miracle:
    who: str  # a hero, or an NPC whose sheet counts in the roll; else empty
    mods: tuple[Mod, ...]

    def character_ids(self) -> Iterable[str]:
        return (self.who,) if self.who else ()

    def play(self, table: Table) -> Report:
        check = miracles.plead(table.stage, self.mods, table.character(self.who).ref if self.who else None)
        return Report(Note(MiraclePleaded(check.won)), check=check)


@action("spoken name")
@dataclass(frozen=True)
class SpokenName:
    """The roll is the god's, so it takes no Fudge point."""

    mods: tuple[Mod, ...]
    ignored: tuple[str, ...]  # the options that were given, and count only in a plea

    def character_ids(self) -> Iterable[str]:
        return ()

    def play(self, table: Table) -> Report:
        check = miracles.plead(table.stage, self.mods)
        return Report(Note(NameSpoken(check.won, self.ignored)), check=check)


async def miracle(request: Request, plea: Plea, who: str | None) -> Reply[Card]:
    petitioner = presence.play_as_named(request, who) if who else lookup.usual(request)
    declared = player_command(names=[petitioner] if petitioner else [])
    if plea.spoken or plea.abused:
        return await perform(request, _spoken_name(plea), declared)
    if petitioner and order.slot_of(request.table, petitioner):
        order.mark_acted(request.table, petitioner)
    return await perform(request, _pleading(plea, petitioner), declared)


def _pleading(plea: Plea, petitioner: Character | None) -> Miracle:
    """An NPC whose sheet adds to the roll is its roller, which keeps those numbers as secret as the rest."""
    modifiers = _modifiers(plea, petitioner.sheet if petitioner else Sheet(""))
    if petitioner is None or (petitioner.npc and modifiers == _modifiers(plea, Sheet(""))):
        return Miracle("", modifiers)
    return Miracle(petitioner.id, modifiers)


def _modifiers(plea: Plea, sheet: Sheet) -> tuple[Mod, ...]:
    """Priest and Potential come from the sheet, unless they are given."""
    priest = callings.is_priest(sheet) if plea.priest is None else plea.priest
    potential = (sheet.potential or 0) if plea.potential is None else limits.bounded(plea.potential)
    earned = miracles.miracle_mods(priest, potential, plea.demigod, plea.greater_power)
    return (*earned, Mod("", limits.bounded(plea.mod)))


def _spoken_name(plea: Plea) -> SpokenName:
    options = {
        "priest": plea.priest,
        "potential": plea.potential,
        "demigod": plea.demigod,
        "greater_power": plea.greater_power,
    }
    modifiers = mods(
        ("name abused", miracles.NAME_ABUSED if plea.abused else 0), ("", limits.bounded(plea.mod))
    )
    return SpokenName(modifiers, tuple(option for option, value in options.items() if value))
