"""The selects that roll a trait from a status or a sheet."""

from dataclasses import replace
from functools import partial

from rules.text.names import fold, key_of
from rules.text.sentences import counted
from services.characters.trait_menu import TraitMenu
from views.components import MOST_OPTIONS, SelectOption
from views.controls.cards import RollChosenTrait
from views.message import Message
from views.selects import selects_of

_MOST_TRAITS = 5 * MOST_OPTIONS  # a message has five rows


def with_trait_menu(message: Message, menu: TraitMenu | None) -> Message:
    """One select keeps the sheet's order. Several go by the alphabet."""
    if menu is None:
        return message
    fits_in_one = len(menu.levels) <= MOST_OPTIONS
    names = list(menu.levels) if fits_in_one else sorted(menu.levels, key=fold)[:_MOST_TRAITS]
    options = (SelectOption(name, key_of(fold(name)), menu.ladder.label(menu.levels[name])) for name in names)
    selects = selects_of("Roll a trait", options, partial(RollChosenTrait, menu.character_id))
    if left_out := len(menu.levels) - len(names):
        footer = f"The lists have no room for {counted(left_out, 'more trait')}. /roll takes any of them."
        message = replace(message, footer=footer)
    return replace(message, selects=selects)
