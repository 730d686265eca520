"""/psi use and /psi stop."""

from models.reports import Note, Report
from rules import limits
from rules.character import Character
from rules.combat.attack import require_able
from rules.errors import Refusal, listed
from rules.names import exactly, pick, pick_name
from services.core import lookup, pools, seating
from services.core.request import Request
from services.core.table import Table
from services.fights.attack import check_targets
from services.fights.defending import awaited_among
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import perform, record
from services.history.reply import Reply
from services.turns import order
from supplements.fadad.facts.minds import PsiStopped
from supplements.fadad.rules import psi_powers, psionics
from supplements.fadad.rules.psi_powers import PsiPower
from supplements.fadad.services.activation import Activate

_MODE_NAMES = [mode.name for mode in psi_powers.ATTACK_MODES + psi_powers.DEFENCE_MODES]


async def use(
    request: Request, name: str, target: str | None, who: str | None, mod: int, aware: bool
) -> Reply[Card]:
    user = seating.play_as_named(request, who)
    require_able(user, "use a power")
    known = psionics.known_powers(user.sheet)
    way_out = "Add a line such as “Psi: Catfall Good” with /sheet edit."
    name = pick_name("psionic power", name, known, f"{user.name} has {listed(known)}." if known else way_out)
    power = known[name]
    if power.price is None and exactly(name, _MODE_NAMES):
        raise Refusal(f"{name} is a mode of telepathic combat. Use it with /psi duel.")
    if power.price is None or (power.needs is None and not power.effect):
        raise Refusal(
            f"{name} needs a difficulty and a cost on the sheet, as in “Psi: "
            f"{name} Good, needs Fair, 12+3/round”."
        )
    if exactly(name, (tag.text for tag in user.condition.tags_of(psionics.KIND))):
        raise Refusal(f"{user.name} is keeping up {name} already. /psi stop ends it.")
    require_psp(request.table, user, power.price.cost, name)
    targets = _targets(request, user, power, target)
    order.mark_acted(request.table, user)
    waits = aware and power.name == psi_powers.PROJECT_FORCE.name and bool(awaited_among(request, targets))
    activation = Activate(
        user.id, name, tuple(found.id for found in targets), limits.bounded(mod), aware, waits
    )
    declared = player_command(names=[user, *targets], numbers_of=[user] if mod else [])
    return await perform(request, activation, declared)


def require_psp(table: Table, character: Character, cost: int, name: str) -> None:
    """Refuse a power or a mode that the character can't pay for, saying how to get PSP."""
    has, sheet = pools.amount(table, character, psionics.PSP), character.sheet
    if has >= cost:
        return
    way_out = "PSP return with a /rest."
    if not sheet.psionic_attribute:
        way_out = "PSP need a line such as “Psionicist: Wisdom”. Add it with /sheet edit."
    elif not sheet.ite:
        way_out = "PSP come from Ité. Give it with /sheet set Ité 3, or whatever it is."
    raise Refusal(f"{name} costs {cost} PSP, and {character.name} has {has}. {way_out}")


def _targets(request: Request, user: Character, power: PsiPower, text: str | None) -> list[Character]:
    targets = lookup.find_several(request, text) if text else []
    if power.name == psi_powers.CELL_ADJUSTMENT.name:
        patient = lookup.find(request, text) if text else user
        if not psionics.can_adjust_cells(patient.condition, request.table.rules.wound_boxes):
            raise Refusal(f"{patient.name} has no wound that Cell Adjustment can lower. Nothing was spent.")
        return [patient]
    if power.name == psi_powers.PROJECT_FORCE.name and len(targets) != 1:
        raise Refusal("Project Force takes one target. Name it in target.")
    if targets and power.name in (psi_powers.PROJECT_FORCE.name, psi_powers.DETONATE.name):
        check_targets(request, user, psi_powers.BLAST, targets)
    return targets


async def stop(request: Request, name: str | None, who: str | None) -> Reply[Card]:
    """One power, or all at once."""
    user = seating.play_as_named(request, who)
    kept = {tag.text: tag for tag in user.condition.tags_of(psionics.KIND)}
    if not kept:
        raise Refusal(f"{user.name} is keeping up no power. /psi use starts one.")
    stopped = [pick("maintained power", name, kept)] if name else list(kept.values())
    request.table.save(user.having(user.condition.untagged(*stopped)))
    report = Report(Note(PsiStopped(tuple(tag.text for tag in stopped)), user.ref))
    return await record(request, report, player_command(names=[user]))
