"""The traits that a status or a sheet offers to roll."""

from dataclasses import dataclass

from rules.character import Character
from rules.ladder import Ladder
from services.core.request import Request


@dataclass(frozen=True)
class TraitMenu:
    character_id: str
    levels: dict[str, int]  # as they stand now, after any drain
    ladder: Ladder


def trait_menu(request: Request, character: Character, public: bool) -> TraitMenu | None:
    """None unless the caller may play the character.

    Anyone can open the menu on a public message, so that also takes the right to show the sheet to everyone.
    """
    if not request.rights.may_play(character) or (public and not request.rights.may_publish(character)):
        return None
    table = request.table
    levels = {trait: character.level(trait, table.rules) for trait in character.sheet.levels}
    return TraitMenu(character.id, levels, table.ladder)
