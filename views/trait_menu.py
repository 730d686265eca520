"""The selects that roll a trait from a status or a sheet."""

from dataclasses import replace

from rules.errors import counted
from rules.names import fold, key_of
from services.characters.trait_menu import TraitMenu
from views.components import MOST_OPTIONS, Select, SelectOption
from views.controls.declared import RollChosenTrait
from views.message import Message

_PROMPT = "Roll a trait"
_MOST_TRAITS = 5 * MOST_OPTIONS  # a message has five rows


def with_trait_menu(message: Message, menu: TraitMenu | None) -> Message:
    """One select keeps the sheet's order. Several go by the alphabet, and each names its range."""
    if menu is None:
        return message
    fits_in_one = len(menu.levels) <= MOST_OPTIONS
    names = list(menu.levels) if fits_in_one else sorted(menu.levels, key=fold)[:_MOST_TRAITS]
    selects = []
    for start in range(0, len(names), MOST_OPTIONS):
        part = names[start : start + MOST_OPTIONS]
        prompt = _PROMPT if fits_in_one else f"{_PROMPT}: {part[0]} to {part[-1]}"
        selects.append(Select(prompt, RollChosenTrait(menu.character_id, start), _options(menu, part)))
    if left_out := len(menu.levels) - len(names):
        footer = f"The lists have no room for {counted(left_out, 'more trait')}. /roll takes any of them."
        message = replace(message, footer=footer)
    return replace(message, selects=selects)


def _options(menu: TraitMenu, names: list[str]) -> list[SelectOption]:
    by_key = {key_of(fold(name)): name for name in names}  # Discord refuses a value twice
    return [SelectOption(name, key, menu.ladder.label(menu.levels[name])) for key, name in by_key.items()]
