"""/psi use and /psi stop."""

from models.reports import Note, Report
from parsing.names import pick, pick_name
from rules import limits
from rules.character import Character
from rules.combat.attack import require_able
from rules.errors import Refusal
from rules.tags import EndTags
from rules.text.names import exactly
from rules.text.sentences import listed
from services.core import pools, presence
from services.core.request import Request
from services.core.table import Table
from services.fights.defence_answers import awaited_among
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import perform, record
from services.history.reply import Reply
from services.turns import order
from supplements.fadad.facts.minds import PsiStopped
from supplements.fadad.rules import duels, psi_powers, psionics
from supplements.fadad.rules.psi_powers import PsiPower
from supplements.fadad.services.activation import Activate
from supplements.fadad.services.psi_targets import targets_of

_MODE_NAMES = [mode.name for mode in duels.ATTACK_MODES + duels.DEFENCE_MODES]


async def use(
    request: Request,
    name: str,
    target: str | None,
    who: str | None,
    mod: int,
    aware: bool,
    touching: bool = False,
) -> Reply[Card]:
    user = presence.play_as_named(request, who)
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
    if power.name == psi_powers.COMPLETE_HEALING.name and order.is_fighting(request.table, user):
        raise Refusal(f"{name} is a day's trance, and {user.name} is in a fight. Use it once that is over.")
    require_psp(request.table, user, power.price.cost, name)
    targets = targets_of(request, user, power, target)
    _require_options_apply(power, targets, aware, touching)
    had_acted = order.has_acted(request.table, user)
    order.mark_acted(request.table, user)
    is_opposed = aware or power.name == psi_powers.DOUBLE_PAIN.name
    waits = is_opposed and bool(awaited_among(request, targets))
    target_ids = tuple(found.id for found in targets)
    activation = Activate(user.id, name, target_ids, limits.bounded(mod), aware, waits, touching, had_acted)
    declared = player_command(names=[user, *targets], numbers_of=[user] if mod else [])
    return await perform(request, activation, declared)


def _require_options_apply(power: PsiPower, targets: list[Character], aware: bool, touching: bool) -> None:
    if aware and power.name != psi_powers.PROJECT_FORCE.name:
        raise Refusal(f"The aware option is only for Project Force. Leave it out for {power.name}.")
    if touching and power.name != psi_powers.MOLECULAR_AGITATION.name:
        raise Refusal(f"The touching option is only for Molecular Agitation. Leave it out for {power.name}.")
    if touching and all(target.sheet.is_object for target in targets):
        raise Refusal("With touching, name in target whoever touches the heated thing.")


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
    elif sheet.wild_talent:
        way_out = "A wild talent's PSP don't return with rest. Add them with /pool when the GM says so."
    raise Refusal(f"{name} costs {cost} PSP, and {character.name} has {has}. {way_out}")


async def stop(request: Request, name: str | None, who: str | None) -> Reply[Card]:
    """One power, or all at once."""
    user = presence.play_as_named(request, who)
    kept = {tag.text: tag for tag in user.condition.tags_of(psionics.KIND)}
    if not kept:
        raise Refusal(f"{user.name} is keeping up no power. /psi use starts one.")
    stopped = [pick("maintained power", name, kept)] if name else list(kept.values())
    request.table.apply(user, EndTags(tuple(stopped)))
    report = Report(Note(PsiStopped(tuple(tag.text for tag in stopped)), user.ref))
    return await record(request, report, player_command(names=[user]))
