"""Activating a psionic power, and the effects that the bot applies by itself."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from models.reports import Note, Report
from rules.character import Character, CharacterRef
from rules.combat import waiting
from rules.combat.attack import Clash, Strike, land
from rules.rolls import Check, roll_trait
from services.core import pools
from services.core.notes import healing_note
from services.core.table import Table
from services.fights.defence_answers import answer_of
from services.history.actions import action
from services.turns import fight_entry
from supplements.fadad.facts.minds import Detonated, FeedbackWound, PsiUsed, Slain
from supplements.fadad.rules import cell_adjustment, detonation, psi_powers, psionics, undead
from supplements.fadad.rules.psi_powers import PsiPower
from supplements.fadad.services import agitation, pain

_ACT_ON_TARGETS = (
    *(psi_powers.CELL_ADJUSTMENT.name, psi_powers.DETONATE.name),
    *(psi_powers.PROJECT_FORCE.name, psi_powers.DOUBLE_PAIN.name),
)


@action("psi")
@dataclass(frozen=True)
class Activate:
    who: str
    power: str
    targets: tuple[str, ...] = ()
    mod: int = 0
    aware: bool = False
    waits: bool = False  # for the player of a target of Double Pain, or of one who expects Project Force
    touching: bool = False  # the target only touches what Molecular Agitation heats
    had_acted: bool = False

    def character_ids(self) -> Iterable[str]:
        return self.who, *self.targets

    def play(self, table: Table) -> Report:
        user, check = table.character(self.who), None
        power = psionics.known_powers(user.sheet)[self.power]
        if power.needs is not None:
            roll = roll_trait(table.stage, "activate", user, self.power, ("", self.mod))
            check = psionics.activate(table.stage, roll, power.needs)
        worked = check is None or check.won
        cost = psionics.cost_of(power, worked)
        left = pools.change(table, user, psionics.PSP, -cost)
        if worked and (kept_up := psionics.maintain(table.stage, power)):
            table.apply(user, kept_up)
        natural = check.roll.natural if check else 0
        power_score = True if check and psionics.is_power_score(check) else None
        used = PsiUsed(self.power, worked, cost, left, power.price, natural, power_score, self.had_acted)
        headline = Note(used, user.ref, self._target_to_name(table, power))
        report = Report(headline, check=check, tone="good" if worked else "bad")
        return self._with_effect(table, power, check, report) if check else report

    def _target_to_name(self, table: Table, power: PsiPower) -> CharacterRef | None:
        """One to whom the bot does nothing, so that no other line of the card would name it."""
        if not self.targets or self.targets[0] == self.who or power.name in _ACT_ON_TARGETS:
            return None
        target = table.character(self.targets[0])
        burns = power.name == psi_powers.MOLECULAR_AGITATION.name and not target.sheet.is_object
        return None if burns else target.ref

    def _with_effect(self, table: Table, power: PsiPower, check: Check, report: Report) -> Report:
        user, targets = table.character(self.who), [table.character(target) for target in self.targets]
        if power.name == psi_powers.CELL_ADJUSTMENT.name:
            return replace(report, notes=_adjust_cells(table, user, targets[0], check))
        if not check.won:
            return report
        if power.name == psi_powers.COMPLETE_HEALING.name:
            return replace(report, notes=(healing_note(table.apply(user, psionics.CompleteHealing())),))
        if power.name == psi_powers.DETONATE.name:
            return _with_blast(table, user, targets, check, report)
        if power.name == psi_powers.PROJECT_FORCE.name:
            return self._with_force(table, user, check, report)
        victim = next((target for target in targets if not target.sheet.is_object), None)
        if victim and power.name == psi_powers.DOUBLE_PAIN.name:
            return pain.inflict(table, user, victim.id, check.roll, self.waits, report)
        if victim and power.name == psi_powers.MOLECULAR_AGITATION.name:
            notes = tuple(agitation.ignite(table, user, victim, self.touching))
            return replace(report, notes=notes, calls=(victim.ref,))
        return report

    def _with_force(self, table: Table, user: Character, check: Check, report: Report) -> Report:
        defence, shove = answer_of(table, self.targets[0], self.waits), Strike(psi_powers.SHOVE)
        target = table.character(self.targets[0])
        if defence is None or defence.how == "lapsed":
            table.bring_in(target)
            defences = waiting.defences_of(table.stage, target, shove)
            volley = waiting.unanswered(user.ref, "", None, waiting.blow_at(target, defences), defence)
            return replace(report, volleys=(volley,), notes=fight_entry.engage(table, [volley]))
        dodge = psionics.dodge_force(table.stage, user, target, check.roll, defence if self.aware else None)
        return _with_strike(table, report, Clash(user, shove, ((target, dodge),)))


def _with_blast(
    table: Table, user: Character, targets: list[Character], check: Check, report: Report
) -> Report:
    notes = [Note(Detonated(detonation.share_destroyed(check.margin or 0)), user.ref)]
    for target in filter(detonation.is_slain_outright, targets):
        table.apply(target, undead.Slay())
        notes += [Note(Slain(), target.ref), *fight_entry.clash(table, user, target)]
    blasted = tuple((target, None) for target in targets if not detonation.is_slain_outright(target))
    blast = Clash(user, Strike(psi_powers.BLAST), blasted)
    return _with_strike(table, replace(report, notes=tuple(notes)), blast)


def _with_strike(table: Table, report: Report, clash: Clash) -> Report:
    if not clash.checks:
        return report
    table.bring_in(*(target for target, _ in clash.checks))
    volley, outcomes = land(table.stage, clash)
    table.keep(outcomes)
    joined = fight_entry.engage(table, [volley])
    volley = replace(volley, roll=None, lacks_skill=False)  # the report's own check shows the roll
    return replace(report, volleys=(volley,), notes=report.notes + joined)


def _adjust_cells(table: Table, healer: Character, patient: Character, check: Check) -> tuple[Note, ...]:
    row = cell_adjustment.adjustable_wound(patient.condition)
    if row is not None and check.won:
        return (healing_note(table.apply(patient, cell_adjustment.AdjustCells())),)
    if row is None or check.roll.natural >= 0:
        return ()
    feedback = table.apply(healer, cell_adjustment.Feedback(row))
    return (Note(FeedbackWound(), healer.ref).telling(feedback.result),)
