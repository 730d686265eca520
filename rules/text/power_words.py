"""What a power deals, stops and changes, in words that the sheet reader reads back."""

from collections.abc import Iterable

from rules.sheet import Power, Shift
from rules.text.sentences import counted

ATTACKING = ("attack", "weapon", "alteration")  # the kinds of power that have `deals`, `shifts` and `rounds`
DEFENDING = ("defense", "armor")  # those that have `against`


def effect_words(power: Power) -> list[str]:
    """Such as `cold damage`, `vs fire`, `lowers Strength 2` and `for 3 rounds`."""
    words = [f"{' and '.join(power.deals)} damage"] if power.deals else []
    words += [f"vs {' and '.join(power.against)}"] if power.against else []
    words += map(shift_words, power.shifts)
    return words if power.rounds is None else [*words, f"for {counted(power.rounds, 'round')}"]


def shift_words(shift: Shift) -> str:
    return f"{'raises' if shift.by > 0 else 'lowers'} {shift.trait} {abs(shift.by)}"


def vulnerability_words(vulnerable: Iterable[tuple[str, int]]) -> str:
    """`cold +1, water +1`."""
    return ", ".join(f"{kind} {more:+d}" for kind, more in vulnerable)
