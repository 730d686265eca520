"""/treat: a healing skill, tried once on each wound."""

from collections.abc import Iterable
from dataclasses import dataclass

from models.facts.conditions import Treated
from models.reports import Note, Report
from rules import limits
from rules.character import Character
from rules.combat import treatment
from rules.combat.attack import require_able
from rules.rolls import roll_trait, unopposed
from services.core import lookup, presence
from services.core.request import Request
from services.core.table import Table
from services.fights.remedies import with_remedy
from services.history.actions import action
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import perform
from services.history.reply import Reply
from services.turns import order


@action("treat")
@dataclass(frozen=True)
class Treat:
    healer: str
    patient: str
    skill: str
    mod: int = 0

    def character_ids(self) -> Iterable[str]:
        return self.healer, self.patient

    def play(self, table: Table) -> Report:
        healer, patient = table.character(self.healer), table.character(self.patient)
        roll = roll_trait(table.stage, "treat", healer, self.skill, ("", self.mod))
        check = unopposed(table.stage, roll, treatment.DIFFICULTY)
        levels = treatment.levels_healed(check)
        treated = table.apply(patient, treatment.Treatment(levels))
        told = Note(Treated(levels), healer.ref, patient.ref).telling(treated.result)
        return Report(told, check=check, calls=(patient.ref,))


async def treat(request: Request, who: str, by: str | None, mod: int) -> Reply[Card]:
    """In a fight it is the healer's action."""
    patient, healer = lookup.find(request, who), presence.play_as_named(request, by)
    require_able(healer, "treat anyone")
    skill = treatment.healing_skill(healer)
    if skill is None:
        unskilled = (
            f"{healer.name} has no healing skill, such as First Aid, Medicine or Healing. "
            "Add one with /sheet set, or ask a GM for /heal."
        )
        raise with_remedy(request, unskilled, patient)
    if obstacle := _obstacle_to_treating(patient):
        raise with_remedy(request, obstacle, patient)
    order.mark_acted(request.table, healer)
    declared = player_command(names=[healer, patient], numbers_of=[healer] if mod else [])
    return await perform(request, Treat(healer.id, patient.id, skill, limits.bounded(mod)), declared)


def _obstacle_to_treating(patient: Character) -> str:
    if patient.sheet.is_object:
        return f"{patient.name} is an object, which no healer can mend. A GM can use /heal."
    if not any(patient.condition.wounds):
        return f"{patient.name} has no wounds at this table. Stun takes /recover or /aid."
    if not treatment.has_untreated(patient.condition):
        return (
            f"Each of {patient.name}'s wounds has been treated once already. "
            "They mend with a GM's /rest or /heal."
        )
    return ""
