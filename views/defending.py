"""The private list from which a defender picks any other trait."""

from rules.names import key_of
from services.fights.defending import OtherTraits
from views.components import MOST_OPTIONS, Button, Select, SelectOption
from views.controls.declared import DefendWithOther, ListOtherTraits
from views.message import Message
from views.text import escape

_A_PAGE = 4 * MOST_OPTIONS


def other_traits_message(card_id: int, page: int, found: OtherTraits) -> Message:
    defender, levels = found.defender, found.defender.sheet.levels
    names = sorted(levels, key=str.casefold)
    shown, selects = names[page * _A_PAGE : (page + 1) * _A_PAGE], []
    for start in range(0, len(shown), MOST_OPTIONS):
        part = shown[start : start + MOST_OPTIONS]
        options = [SelectOption(name, key_of(name), found.ladder.label(levels[name])) for name in part]
        prompt = "Pick a trait" if len(names) <= MOST_OPTIONS else f"{part[0]} to {part[-1]}"
        selects.append(Select(prompt, DefendWithOther(card_id, defender.id, start), options))
    has_more = len(names) > (page + 1) * _A_PAGE
    buttons = [Button("More", ListOtherTraits(card_id, page + 1))] if has_more else []
    advice = (
        "The card will show which you used." if names else "The sheet has no traits. Use the card's buttons."
    )
    return Message(
        escape(f"What does {defender.name} defend with?"), [advice], buttons=buttons, selects=selects
    )
