"""What may stand in brackets after a trait: a difficulty, a cost, a Scale or a damage factor."""

import re
from dataclasses import dataclass, replace

from parsing.numbers import read_number
from parsing.sheets.tokens.factors import DEFENSIVE, OFFENSIVE
from parsing.sheets.tokens.scan import groups, split_outside
from rules.ladder import LEGENDARY, SUPERB, Ladder
from rules.sheet import Trait
from rules.text.names import fold

_DIFFICULTY = re.compile(r"(easy|hard|very hard|vh|average)(?: skill)?")
_COST = re.compile(r"(?:costs?:? )?(-?\d+)(?: (?:skill |attribute )?(?:levels?|points?|pts?))?")
_SCALE = re.compile(r"scale:? ?([+-]?\d+)")
_FACTOR = re.compile(
    rf"([+-]?\d+) ?(?:({OFFENSIVE})|{DEFENSIVE})|(?:({OFFENSIVE})|{DEFENSIVE}) ?[:=]? ?([+-]?\d+)"
)


@dataclass(frozen=True)
class FoundTrait:
    """A trait, and what else its entry said."""

    trait: Trait
    doubt: str = ""
    scale: int | None = None
    offence: int | None = None
    offence_is_total: bool = False
    defence: int | None = None


def with_remarks(found: FoundTrait, remarks: list[str], ladder: Ladder = Ladder()) -> FoundTrait:
    """Apply a trait's bracketed remarks. Brackets in its name stay there, unless they give a difficulty."""
    name = found.trait.name
    for start, end in reversed(groups(name)):
        if _DIFFICULTY.fullmatch(fold(name[start + 1 : end - 1])):
            remarks = [name[start + 1 : end - 1], *remarks]
            name = " ".join((name[:start] + name[end:]).split())
    found = replace(found, trait=replace(found.trait, name=name))
    kept = [found.trait.remark]
    for remark in remarks:
        for part in split_outside(remark, ";"):
            applied = _apply(found, fold(part), ladder)
            found = applied or found
            kept.append("" if applied else part)
    return replace(found, trait=replace(found.trait, remark="; ".join(filter(None, kept))))


def _apply(found: FoundTrait, remark: str, ladder: Ladder) -> FoundTrait | None:
    trait = found.trait
    if hard := _DIFFICULTY.fullmatch(remark):
        difficulty = {"vh": "very hard", "average": ""}.get(hard[1], hard[1])
        return replace(found, trait=replace(trait, difficulty=difficulty))
    if re.fullmatch(r"\+\d+", remark):
        return _with_value(found, read_number(remark), ladder)
    nth = re.fullmatch(r"([23])|(\d)(?:st|nd|rd|th)(?: level)?", remark)  # Legendary costs more than 3
    if nth and trait.level == LEGENDARY:
        return replace(found, trait=replace(trait, level=SUPERB + int(nth[1] or nth[2])))
    if cost := _COST.fullmatch(remark):
        restates_level = cost[1] == remark == str(trait.level) and trait.level <= 0
        return found if restates_level else replace(found, trait=replace(trait, cost=read_number(cost[1])))
    if scale := _SCALE.fullmatch(remark):
        return replace(found, scale=read_number(scale[1]))
    if factor := _FACTOR.fullmatch(remark):
        value = read_number(factor[1] or factor[4])
        if not (factor[2] or factor[3]):
            return replace(found, defence=value)
        return replace(found, offence=value, offence_is_total="=" in remark)
    return None


def _with_value(found: FoundTrait, value: int, ladder: Ladder) -> FoundTrait:
    """A signed number after Legendary is the value. After any other word, the word wins."""
    trait = found.trait
    if trait.level == LEGENDARY:
        return replace(found, trait=replace(trait, level=value if value >= LEGENDARY else LEGENDARY + value))
    if value == trait.level:
        return found
    doubt = f"{trait.name} says +{value}, but I kept the word: {ladder.label(trait.level)}."
    return replace(found, doubt=doubt)
