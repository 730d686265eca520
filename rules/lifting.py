"""What a level of Strength lifts, by the Supers table of masses."""

from fractions import Fraction
from functools import cache
from math import floor

from rules import limits
from rules.errors import Refusal
from rules.ladder import rank
from rules.power_costs import mass_kilograms

_LOWEST = -20  # any lower level lifts less than a tenth of a kilogram


@cache
def kilograms_lifted(level: int) -> Fraction:
    """Fair lifts 100 kg, and each level half as much again. It is rounded to a tenth, as in the book."""
    return Fraction(floor(mass_kilograms(rank(level)) * 10 + Fraction(1, 2)), 10)


def level_to_lift(kilograms: Fraction) -> int:
    """The lowest level that lifts this much."""
    if not kilograms:
        raise Refusal("That weighs nothing, so it takes no roll. Give a weight above 0.")
    for level in range(_LOWEST, limits.NUMBER + 1):
        if kilograms_lifted(level) >= kilograms:
            return level
    raise Refusal("No level lifts that much. Give a smaller weight.")
