"""What a power seems to say of damage, traits or pools, but that will do nothing in play."""

import re
from collections.abc import Collection, Iterator

from parsing.likeness import misspelt
from parsing.sheets.checks.leftovers import FIGURE
from parsing.sheets.entries.spending import pool_named_in
from parsing.sheets.tokens.effects import SHIFTABLE, SHIFTS, VERSUS
from parsing.sheets.words import COMMON_KINDS
from parsing.trait_names import USUAL_TRAITS
from rules.sheet import Power, Trait
from rules.text.kind_phrases import KINDS
from rules.text.names import exactly, fold, words_in
from rules.text.power_words import ATTACKING, DEFENDING
from rules.text.sentences import quoted

_A_SLIP = 0.75
_CHANGES_A_TRAIT = re.compile(
    rf"\b{SHIFTS}|\b(?:lower|raise|reduces|increases|drains|boosts) (?:{'|'.join(SHIFTABLE)})\b", re.I
)
_LIMITS_A_DEFENCE = re.compile(rf"\b{VERSUS}", re.I)
_DELAY = re.compile(r"takes \w+ (?:rounds?|turns?)\b", re.I)
_DURATION = re.compile(r"(for |lasts )?\d+ (?:rounds?|turns?|minutes?|hours?)\b", re.I)


def idle_in(power: Power, traits: Collection[str]) -> Iterator[str]:
    """A sentence for each. `traits` are the names of those on its owner's sheet."""
    advised = {remark: _advice(power, remark, traits) for remark in power.remark.split("; ") if remark}
    for remark, advice in advised.items():
        if advice:
            yield f"{power.name}: {quoted(remark)} is only a remark. {advice}"
    if any(FIGURE.search(remark) and not advice for remark, advice in advised.items()):
        yield only_a_remark(power)
    if _CHANGES_A_TRAIT.search(power.name) and power.name.split()[1:] and not power.shifts:
        yield f"{quoted(power.name)} is only a name. {_how_to_shift(power)}"
    if power.rounds and not power.effect and not power.shifts:
        yield f"{power.name} only does damage, so its rounds do nothing. Add what lasts: “lowers Speed 1”."
    yield from misspelt_shifts(power, traits)


def only_a_remark(rated: Trait | Power) -> str:
    return f"{rated.name}: {quoted(rated.remark)} is only a remark. I won't add it to anything."


def misspelt_shifts(power: Power, traits: Collection[str]) -> Iterator[str]:
    """Any trait may be shifted, as it is the target's. Only a near miss of a usual one is doubted."""
    for shift in power.shifts:
        known = exactly(shift.trait, [*SHIFTABLE, *USUAL_TRAITS, *traits])
        if not known and (near := misspelt(shift.trait, SHIFTABLE, _A_SLIP)):
            yield f"I know no trait called {quoted(shift.trait)}. Did you mean {near[0]}?"


def _advice(power: Power, remark: str, traits: Collection[str]) -> str:
    if _CHANGES_A_TRAIT.search(remark) or (power.shifts and re.fullmatch(r"\D+ \d+", remark)):
        return _how_to_shift(power)
    if power.kind in DEFENDING and _LIMITS_A_DEFENCE.search(remark):
        return "To have it stop only some kinds of damage, write “vs fire and heat”."
    if (power.against or power.deals) and re.fullmatch(KINDS, remark, re.I):
        return "If it is one more kind of damage, join the kinds with “and”."
    if power.kind in ATTACKING and (advice := _advice_on_an_attack(power, remark)):
        return advice
    if _DELAY.match(remark):
        return "The only delay that I count is “takes a round”."
    if re.match(r"(?:uses|spends) (?!1 )\d+ ", remark, re.I):
        return "Each use spends one from one pool, as in “uses Arrows”."
    pool = pool_named_in(remark)
    is_no_pool = exactly(pool, [*SHIFTABLE, *traits]) or {"hand", "hands"} & {*words_in(pool)}
    if pool and not is_no_pool:
        if power.spends:
            return f"A power spends from only one pool, and this one uses {power.spends}."
        return f"To count them, add a line such as “Pool: {pool} 20”."
    return ""


def _advice_on_an_attack(power: Power, remark: str) -> str:
    if re.fullmatch(rf"\d\w* {KINDS} damage", remark, re.I):
        return "Give the bonus with its sign, as in “+4 cold damage”."
    if _names_a_kind(remark):
        return "To give it a kind of damage, write that as in “cold damage”."
    if _is_a_duration(power, remark):
        return "An effect lasts from 1 to 100 rounds, as in “for 3 rounds”, or else until a rest."
    return ""


def _is_a_duration(power: Power, remark: str) -> bool:
    """A bare `6 rounds` on a gun is its ammunition."""
    found = _DURATION.match(remark)
    return found is not None and bool(found[1] or power.effect or power.shifts)


def _names_a_kind(remark: str) -> bool:
    return (
        fold(remark) in COMMON_KINDS
        or re.fullmatch(rf"(?:damage|type|kind): ?{KINDS}", remark, re.I) is not None
    )


def _how_to_shift(power: Power) -> str:
    where = "" if power.kind in ATTACKING else " on an Alteration or an attack"
    return f"To change a trait, write it with its number{where}: “lowers Strength 2”."
