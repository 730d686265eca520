"""The buttons and selects of a message, and the rows that they stand in."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby
from typing import Any

import discord
from discord import ButtonStyle, ComponentType

from views.controls.control import Menu, Press
from views.text import clip

Json = dict[str, Any]
_BUTTONS_A_ROW = 5
MOST_OPTIONS = 25
_FIRST_SELECT_ID, _SELECT_IDS = 1_000, 2_000_000_000  # above those that Discord gives, and within 32 bits
_selects_drawn = count(time.time_ns() // 10**6)  # so that a restart doesn't begin where the last run did
_PHONE_PIXELS, _BUTTON_PIXELS, _LETTER_PIXELS = 311, 35, 7  # roughly, with a gap after each button


@dataclass(frozen=True)
class Button:
    label: str
    press: Press
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False
    group: int = 0  # each group starts a new row
    emoji: str = ""


@dataclass(frozen=True)
class SelectOption:
    label: str
    value: str
    description: str = ""
    selected: bool = False


@dataclass(frozen=True)
class Select:
    placeholder: str
    menu: Menu
    options: Sequence[SelectOption]
    most: int = 1  # that may be chosen at once


class _Components(discord.ui.View):
    """Discord's own JSON. Presses are routed by their ids, so discord.py needs no items for them.

    A `LayoutView` takes five times as long to build, on every roll, and `views/unchanged.py` has only JSON.
    """

    def __init__(self, components: list[Json], laid_out: bool) -> None:
        super().__init__(timeout=None)
        self._components, self._laid_out = components, laid_out
        self.stop()  # so that discord.py keeps and expires nothing

    def to_components(self) -> list[Json]:
        return self._components

    def has_components_v2(self) -> bool:
        return self._laid_out


def as_view(components: list[Json], laid_out: bool = False) -> discord.ui.View | None:
    return _Components(components, laid_out) if components else None


def in_phone_rows(*runs: Sequence[Button]) -> list[Button]:
    """Grouped into rows that fit across a phone, where a wider row would wrap. Each run starts a new row."""
    grouped, row = [], 0
    for run in runs:
        room = 0
        for button in run:
            pixels = _BUTTON_PIXELS + _LETTER_PIXELS * (len(button.label) + 4 * bool(button.emoji))
            if pixels > room:
                row, room = row + 1, _PHONE_PIXELS
            room -= pixels
            grouped.append(replace(button, group=row))
    return grouped


def rows_json(selects: Sequence[Select], buttons: Sequence[Button]) -> list[Json]:
    """Selects come first, a row each."""
    rows = [*([_select(select)] for select in selects), *_button_rows(buttons)]
    return [{"type": ComponentType.action_row.value, "components": row} for row in rows]


def _button_rows(buttons: Sequence[Button]) -> Iterator[list[Json]]:
    by_id = {button.press.custom_id: button for button in buttons}  # Discord refuses an id twice
    for _, group in groupby(by_id.values(), lambda button: button.group):
        items = list(map(button_json, group))
        yield from (items[start : start + _BUTTONS_A_ROW] for start in range(0, len(items), _BUTTONS_A_ROW))


def button_json(button: Button) -> Json:
    return {
        "type": ComponentType.button.value,
        "custom_id": button.press.custom_id,
        "label": clip(button.label, 80),
        "style": button.style.value,
        "disabled": button.disabled,
    } | ({"emoji": {"name": button.emoji}} if button.emoji else {})


def new_select_id() -> int:
    """A client keeps a select's last choice for as long as its id stays the same."""
    return _FIRST_SELECT_ID + next(_selects_drawn) % _SELECT_IDS


def _select(select: Select) -> Json:
    options = [_option(option) for option in select.options[:MOST_OPTIONS]]
    return {
        "type": ComponentType.string_select.value,
        "id": new_select_id(),
        "custom_id": select.menu.custom_id,
        "placeholder": clip(select.placeholder, 150),
        "options": options,
        "min_values": 1,
        "max_values": min(select.most, len(options)),
    }


def _option(option: SelectOption) -> Json:
    shown = {"label": clip(option.label, 100), "value": option.value, "default": option.selected}
    return shown | {"description": clip(option.description, 100)} if option.description else shown
