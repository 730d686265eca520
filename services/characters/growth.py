"""/sheet audit and /sheet raise."""

from dataclasses import replace

from models.facts.characters import TraitRaised
from models.reports import Report
from parsing.sheets.amend import is_a_number, rated
from parsing.sheets.which_trait import MeantTrait, holder_of, which_trait
from parsing.trait_names import trait_or_default
from rules.building.audit import Audit, audit
from rules.building.budget import Balance, balance
from rules.building.experience import ep_to_reach
from rules.building.lists import CampaignLists
from rules.building.offer import offer_at
from rules.character import Character
from rules.combat.aim import skill_of
from rules.errors import Refusal
from rules.linked_skills import price_factor, stand_in_for, untrained_level
from rules.sheet import Sheet
from rules.text.names import fold, plain
from rules.text.sentences import quoted
from services.characters import traits
from services.core import fairness, lookup, pools
from services.core.request import Request
from services.history.cards import Card
from services.history.declaration import player_command
from services.history.record import record
from services.history.reply import Reply


async def audit_sheet(request: Request, who: str | None) -> tuple[str, Audit, Balance | None, bool]:
    """The character's name, what it has spent, how a hero stands against the builder's budget, and whether
    that is the table's own.
    """
    table, character = request.table, lookup.named_or_usual(request, who)
    request.rights.require_may_play(character)
    advice = (
        line for hooks in table.supplements for line in hooks.audit_advice(character.sheet, table.ladder)
    )
    audited = replace(audit(character.sheet), advice=tuple(advice))
    budget = offer_at(table.rules, table.lists).budget
    weighed = None if character.npc else balance(audited, budget, fairness.earned_by(table, character))
    return character.name, audited, weighed, table.rules.budget is not None


async def raise_trait(request: Request, trait: str, who: str | None) -> Reply[Card]:
    """Spend EP on one level. A trait that the sheet lacks starts from its default."""
    character = lookup.named_or_usual(request, who)
    request.rights.require_may_edit(character)
    report = await apply_raise(request, character, plain(trait))
    return await record(request, report, player_command(numbers_of=[character]))


async def apply_raise(request: Request, character: Character, typed: str) -> Report:
    """Spend the EP, change the sheet, and say what happened. The caller checks rights and records it."""
    table, sheet = request.table, character.sheet
    meaning = _meaning(request, sheet, typed)
    name, found = meaning.trait, holder_of(sheet, meaning.trait)
    effects = (attack for attack in sheet.attacks if attack.effect and fold(attack.name) == fold(name))
    bought = found or next(effects, None)
    kind = bought.kind if bought else table.lists.kind_of(name)
    if kind not in ("attribute", "skill", "psi"):
        raise Refusal(
            f"{name} is a power, and is bought with power levels, not EP. "
            "Agree it with a GM, then use /sheet set."
        )
    level = _rolls_at(sheet, name, table.lists) + 1
    price = ep_to_reach(level, kind == "attribute") * price_factor(name, level, sheet, table.lists)
    for hooks in table.supplements:
        price = hooks.price_of_raise(sheet, name, level, price, table.ladder)
    if (has := pools.amount(table, character, pools.EP)) < price:
        raise Refusal(
            f"{name} at {table.ladder.label(level)} costs {price} EP, and {character.name} has {has}. "
            "A GM gives EP with /award."
        )
    left = pools.change(table, character, pools.EP, -price)
    improved = rated(sheet, name, level, table.vocabulary)
    traits.save(request, character, improved)
    fairness.earn(table, character, improved)
    raised = TraitRaised(name, level, found is None, price, left)
    return replace(await traits.follow_through(request, character, raised, typed, meaning), tone="good")


def _meaning(request: Request, sheet: Sheet, typed: str) -> MeantTrait:
    """As /sheet set reads a name, except that no EP go on what looks like a typo."""
    if is_a_number(typed, request.table.vocabulary) and not sheet.first_of(typed):
        raise Refusal(f"{quoted(typed)} is not bought with EP. Agree it with a GM, then use /sheet set.")
    meaning = which_trait(sheet, typed, request.table.vocabulary)
    if meaning.trait == typed and not meaning.attack:
        trait_or_default(typed, sheet.levels, request.table.ladder)  # refuses a typo
    return meaning


def _rolls_at(sheet: Sheet, name: str, lists: CampaignLists) -> int:
    """A trait's level now. The first skill for an attack starts from what the attack rolls without one."""
    for attack in sheet.attacks:
        skill, level = skill_of(sheet, attack)
        if level is not None and fold(skill) == fold(name) and not holder_of(sheet, name):
            return level
    if attribute := stand_in_for(name, sheet, lists):
        return untrained_level(sheet.level(attribute, "attribute"))
    return sheet.level(name, lists.kind_of(name))
