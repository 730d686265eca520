"""The buttons and selects under a message, and fitting them into Discord's five rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import discord
from discord import ButtonStyle, ComponentType

from views.controls.control import Menu, Press
from views.text import clip

Json = dict[str, Any]
_ROWS = _BUTTONS_A_ROW = 5
MOST_OPTIONS = 25


@dataclass(frozen=True)
class Button:
    label: str
    press: Press
    style: ButtonStyle = ButtonStyle.secondary
    disabled: bool = False
    group: int = 0  # each group starts a new row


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


class _Rows(discord.ui.View):
    """Rows in Discord's own JSON. Presses are routed by their ids, so discord.py needs no items for them."""

    def __init__(self, rows: list[list[Json]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # so that discord.py keeps and expires nothing

    def to_components(self) -> list[Json]:
        return [{"type": ComponentType.action_row.value, "components": row} for row in self._rows]


def as_view(selects: Sequence[Select], buttons: Sequence[Button]) -> discord.ui.View | None:
    """Selects come first, a row each. Whatever doesn't fit is left out."""
    rows = [*([_select(select)] for select in selects), *_button_rows(buttons)][:_ROWS]
    return _Rows(rows) if rows else None


def _button_rows(buttons: Sequence[Button]) -> Iterator[list[Json]]:
    by_id = {button.press.custom_id: button for button in buttons}  # Discord refuses an id twice
    for _, group in groupby(by_id.items(), lambda entry: entry[1].group):
        items = [_button(custom_id, button) for custom_id, button in group]
        yield from (items[start : start + _BUTTONS_A_ROW] for start in range(0, len(items), _BUTTONS_A_ROW))


def _button(custom_id: str, button: Button) -> Json:
    return {
        "type": ComponentType.button.value,
        "custom_id": custom_id,
        "label": clip(button.label, 80),
        "style": button.style.value,
        "disabled": button.disabled,
    }


def _select(select: Select) -> Json:
    options = [_option(option) for option in select.options[:MOST_OPTIONS]]
    return {
        "type": ComponentType.string_select.value,
        "custom_id": select.menu.custom_id,
        "placeholder": clip(select.placeholder, 150),
        "options": options,
        "min_values": 1,
        "max_values": min(select.most, len(options)),
    }


def _option(option: SelectOption) -> Json:
    shown = {"label": clip(option.label, 100), "value": option.value, "default": option.selected}
    return shown | {"description": clip(option.description, 100)} if option.description else shown
