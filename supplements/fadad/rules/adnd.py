"""Converting AD&D's numbers: damage dice, casting times and power scores."""

import re
from fractions import Fraction

from parsing.dice import looks_like_dice, read_dice
from parsing.numbers import read_number
from rules.errors import Refusal
from rules.ladder import FAIR, GOOD, MEDIOCRE
from rules.text.names import fold
from rules.text.sentences import counted, quoted

_STRENGTH_A_DIE = {4: Fraction(2, 3), 6: Fraction(1), 8: Fraction(4, 3)}


def convert_damage(text: str) -> int:
    """Convert AD&D damage dice to a potential: `6d6` is +6.

    A d6 is worth 1, a d4 two thirds and a d8 four thirds. The sum is rounded to the nearest whole number.
    """
    dice = read_dice(text) if looks_like_dice(fold(text)) else None
    if (
        not dice
        or dice.constant
        or any(term.sides not in _STRENGTH_A_DIE or term.sign < 0 for term in dice.terms)
    ):
        raise Refusal(f"I can't convert {quoted(text)}. Give d4, d6 or d8 alone, as in 6d6 or 2d4+1d8.")
    return round(sum(term.count * _STRENGTH_A_DIE[term.sides] for term in dice.terms))


def convert_casting_time(text: str) -> str:
    """A point of casting time is 0.6 seconds, a round 6 seconds and a turn 10 minutes."""
    found = re.fullmatch(r"(\d+) ?(?:(round|turn|segment)s?)?", fold(text))
    if not found:
        raise Refusal(f"I can't read {quoted(text)} as a casting time. Try 5, 1 round or 2 turns.")
    number = read_number(found[1])
    if found[2] == "turn":
        return counted(number * 10, "minute")
    return counted(number * 6, "second") if found[2] == "round" else f"{number * 6 / 10:g} seconds"


def difficulty_for(power_score_modifier: int) -> int:
    """The activation difficulty of a power that is converted from AD&D."""
    if power_score_modifier <= -7:
        return GOOD
    return FAIR if power_score_modifier <= -3 else MEDIOCRE
