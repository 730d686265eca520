"""The price of a Supers power in power levels, and how far and how much it reaches."""

import re
from dataclasses import dataclass
from fractions import Fraction

from rules.ladder import rank
from rules.mods import Mod, total
from rules.sheet import Power
from rules.text.sentences import counted

GIFT = 4  # power levels
TYPES = ("attack", "defense", "movement", "sense", "alteration")
_HUMAN = re.compile(r"\b(run|sprint|speed|walk|swim|jump|leap|climb)", re.I)
_BEYOND_HUMAN = re.compile(r"\b(fly|flies|flight|wing|glid|hover|levitat|teleport|tunnel|burrow|phas)", re.I)


@dataclass(frozen=True)
class Price:
    terms: tuple[Mod, ...]

    @property
    def total(self) -> int:
        return total(self.terms)


def price(
    kind: str, ranks: int | None, reach: int = 0, area: int = 0, faults: int = 0, cheap: bool = False
) -> Price:
    """Price a power in power levels. `ranks`, `reach` and `area` are ranks, and None is unranked.

    A rank costs 2, or 1 for a Sense or if `cheap`: a minor power, or movement that a human could do. Range
    costs 1 a rank and area 2. Each fault takes off 4, but never brings the price below 4.
    """
    per_rank = 1 if cheap or kind == "sense" else 2
    if ranks is None:
        terms = [Mod("unranked, as one gift", GIFT)]
    else:
        terms = [Mod(f"rank {ranks} × {per_rank}", ranks * per_rank)]
    if reach:
        terms.append(Mod(f"range, rank {reach} × 1", reach))
    if area:
        terms.append(Mod(f"area, rank {area} × 2", area * 2))
    if faults:
        relief = min(faults * GIFT, max(total(tuple(terms)) - GIFT, 0))
        floored = f", but never below {GIFT}" if relief < faults * GIFT else ""
        terms.append(Mod(counted(faults, "fault") + floored, -relief))
    return Price(tuple(terms))


def price_of(power: Power) -> int:
    return priced(power).total


def priced(power: Power) -> Price:
    """The price of a power on a sheet, in power levels.

    A sheet rarely says that a power is minor, so this guesses. An Alteration is minor if its stated cost is
    the minor price. An Attack or Defense is minor if it neither does nor stops damage and isn't mental.
    """
    if power.level is None and power.bonus is None:
        return Price((Mod("unranked", GIFT if power.cost is None else power.cost),))
    reach, area = (0 if level is None else max(rank(level), 0) for level in (power.range, power.area))
    ranks = max(power.rank, 0)
    faults = max(power.faults, int("drops when unconscious" in power.marks))  # a stated fault may be this one
    cheap = price(power.kind, ranks, reach, area, faults, cheap=True)
    dear = price(power.kind, ranks, reach, area, faults, cheap=False)
    if power.kind == "movement":
        special = "special" in power.marks or _BEYOND_HUMAN.search(power.name)
        return cheap if _HUMAN.search(power.name) and not special else dear
    harmless = power.effect if power.kind == "attack" else power.kind != "armor" and not power.protects
    minor = power.cost == cheap.total if power.kind == "alteration" else harmless and not power.mental
    return cheap if minor or "minor" in power.marks else dear


def range_metres(ranks: int) -> Fraction:
    return Fraction(2) ** ranks


def area_metres(ranks: int) -> Fraction:
    """The radius of an area, which is half the range of the same rank."""
    return range_metres(ranks) / 2


def movement_metres(ranks: int) -> Fraction:
    """The distance moved in one round, which is twice the range of the same rank."""
    return range_metres(ranks) * 2


def mass_kilograms(ranks: int, scale: int = 0) -> Fraction:
    """The mass that a power can affect: 100 kg at rank 4, times 1.5 for each rank or step of Scale."""
    return 100 * Fraction(3, 2) ** (ranks - 4 + scale)
