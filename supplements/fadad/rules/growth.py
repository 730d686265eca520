"""FADAD's limits on growth, and its advice for an audit."""

from collections.abc import Iterator

from rules.errors import Refusal
from rules.ladder import FAIR, Ladder
from rules.sheet import Sheet, usual_kind
from rules.text.names import fold
from rules.text.sentences import counted
from supplements.fadad.rules import psionics

ATTRIBUTE_LEVELS_A_SCALE = 2


def skill_cap(sheet: Sheet) -> int | None:
    """The highest level that a skill may be raised to: a third of Potential, if the sheet has one."""
    return None if sheet.potential is None else sheet.potential // 3


def require_within_cap(sheet: Sheet, trait: str, level: int, ladder: Ladder) -> None:
    """Refuse to raise anything but an attribute past the cap."""
    found, cap = sheet.rollable.get(fold(trait)), skill_cap(sheet)
    kind = found.kind if found else usual_kind(trait)
    if kind != "attribute" and cap is not None and level > cap:
        raise Refusal(
            f"Potential {sheet.potential} caps skills at {ladder.label(cap)}. "
            "Raise Potential with /sheet edit first."
        )


def price_of_raise(sheet: Sheet, trait: str, level: int, usual_price: int) -> int:
    """A psionic power costs double above its primary attribute."""
    psionic = trait in psionics.known_powers(sheet) and bool(sheet.psionic_attribute)
    if psionic and level > sheet.level(sheet.psionic_attribute, "attribute"):
        return 2 * usual_price
    return usual_price


def advice(sheet: Sheet, ladder: Ladder) -> Iterator[str]:
    """The sentences that FADAD adds to an audit: on the skill cap, on Scale and on psionic sciences."""
    cap = skill_cap(sheet)
    for trait in sheet.traits:
        if cap is not None and trait.kind == "skill" and trait.level > cap:
            yield (
                f"{trait.name} is above {ladder.label(cap)}, the most that Potential {sheet.potential} "
                "allows."
            )
    if (scale := min(sheet.strength_scale, sheet.mass_scale)) > 0:
        price = counted(scale * ATTRIBUTE_LEVELS_A_SCALE, "attribute level")
        yield f"A FADAD game counts Scale {scale} as {price} instead."
    if sheet.mass_scale < 0:
        yield "A GM may let Mass Scale below 0 pay for other traits, as a fault does."
    if not sheet.wild_talent:
        yield from _on_sciences(sheet)


def _on_sciences(sheet: Sheet) -> Iterator[str]:
    powers = psionics.known_powers(sheet).values()
    sciences = [power for power in powers if power.grade == "science"]
    devotions = [power for power in powers if power.grade == "devotion" and power.level >= FAIR]
    for science in sciences:
        alike = sum(1 for devotion in devotions if devotion.discipline == science.discipline)
        if science.discipline and alike < 3:
            yield (
                f"{science.name} is a science, and needs 3 {science.discipline} devotions at Fair. "
                f"The sheet has {alike}."
            )
    if len(devotions) < 2 * len(sciences):
        yield (
            f"Each science needs 2 devotions at Fair: {2 * len(sciences)} in all. "
            f"The sheet has {len(devotions)}."
        )
