"""Chances as figures, and as bar charts narrow enough for a phone."""

from collections.abc import Mapping
from fractions import Fraction

from views.text import block

LABEL_WIDTH, _BAR = 13, 8  # with the figure, a row is at most 29 characters


def percent(chance: Fraction) -> str:
    """To one decimal, halves upward. Only the certain shows as 100, and only the impossible as 0."""
    tenths = int(chance * 1000 + Fraction(1, 2))
    if 0 < chance < 1 and tenths in (0, 1000):
        return ">99.9%" if tenths else "<0.1%"
    return f"{tenths // 10}.{tenths % 10}%"


def bar(chance: Fraction, longest: Fraction, size: int = _BAR) -> str:
    """Whole blocks and a half: the finer ones differ in width on phones."""
    halves = max(round(2 * size * chance / longest), 1) if chance else 0
    return ("█" * (halves // 2) + "▌" * (halves % 2)).ljust(size)


def chart(rows: Mapping[str, Fraction], longest: Fraction | None = None) -> str:
    size, longest = min(max(map(len, rows)), LABEL_WIDTH), longest or max(rows.values())
    lines = []
    for label, chance in rows.items():
        shown = label.capitalize() if label.islower() else label
        lines.append(f"{shown[:size]:<{size}} {bar(chance, longest)} {percent(chance):>6}")
    return block(lines)
