"""Whom a psionic power may be used on. Every refusal here comes before anything is spent."""

from rules.character import Character
from rules.errors import Refusal
from services.core import lookup
from services.core.request import Request
from services.fights.attack import check_targets
from supplements.fadad.rules import cell_adjustment, psi_powers
from supplements.fadad.rules.psi_powers import PsiPower


def targets_of(request: Request, user: Character, power: PsiPower, text: str | None) -> list[Character]:
    if power.name == psi_powers.CELL_ADJUSTMENT.name:
        return [_patient(request, user, text)]
    targets = lookup.find_several(request, text) if text else []
    if power.target == "none":
        if any(target.id != user.id for target in targets):
            raise Refusal(f"{power.name} takes no target. Leave that out. Nothing was spent.")
        return []
    too_many = len(targets) > 1 and power.name != psi_powers.DETONATE.name
    if too_many or (power.target == "needed" and not targets):
        raise Refusal(f"{power.name} takes one target. Name it in target.")
    if targets:
        _require_right_kind(power, targets[0])
    if targets and power.harms:
        check_targets(request, user, psi_powers.BLAST, targets)
    return targets


def _patient(request: Request, healer: Character, text: str | None) -> Character:
    patient = lookup.find(request, text) if text else healer
    if not cell_adjustment.can_adjust_cells(patient.condition, patient.wound_boxes(request.table.rules)):
        raise Refusal(f"{patient.name} has no wound that Cell Adjustment can lower. Nothing was spent.")
    return patient


def _require_right_kind(power: PsiPower, target: Character) -> None:
    if power.name == psi_powers.DOUBLE_PAIN.name and target.sheet.is_object:
        raise Refusal(f"{target.name} is an object, and feels no pain. Choose another target.")
    if power.name == psi_powers.MOLECULAR_MANIPULATION.name and not target.sheet.is_object:
        raise Refusal(f"{power.name} works on objects, and {target.name} is not one. Leave out target.")
