"""A list of choices that may be too long for one select."""

from collections.abc import Callable, Iterable

from views.components import MOST_OPTIONS, Select, SelectOption
from views.controls.control import Menu


def selects_of(prompt: str, options: Iterable[SelectOption], menu_at: Callable[[int], Menu]) -> list[Select]:
    """As many as the options need. If there are several, each names its first and its last.

    `menu_at` takes the place of a select's first option, which keeps their ids apart.
    """
    distinct = list({option.value: option for option in options}.values())  # Discord refuses a value twice
    selects = []
    for start in range(0, len(distinct), MOST_OPTIONS):
        part = distinct[start : start + MOST_OPTIONS]
        ranged = f"{prompt.removesuffix('…')}: {part[0].label} to {part[-1].label}"
        selects.append(Select(prompt if part == distinct else ranged, menu_at(start), part))
    return selects
