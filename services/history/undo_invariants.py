"""What an undo or a redo must not leave behind, though no later change touched the same pieces."""

from collections import Counter

from models.pieces import CONDITION, IDENTITY, PRESENCE, SHEET
from rules.errors import Refusal
from rules.text.names import fold
from services.core.request import Request
from services.core.table import Table
from services.history import dependencies


def require_sound(request: Request) -> None:
    """Refuse a pool below zero, and two characters of one name."""
    table, is_gm = request.table, request.rights.is_gm
    if dependencies.overdrawn(table.state):
        raise Refusal("That would take a pool below zero. Refill it with /pool first.")
    if not _may_bring_in_a_name(table):
        return
    for now, before in zip(
        _name_counts(table, is_gm), _name_counts(request.table_before, is_gm), strict=True
    ):
        for name, count in now.items():
            if count > max(before[name], 1):
                called = next(other.name for other in table.known_characters() if fold(other.name) == name)
                raise Refusal(f"Another character is called {called} now. Rename that one, then try again.")


def _may_bring_in_a_name(table: Table) -> bool:
    return any(
        piece.kind in (IDENTITY.name, SHEET.name, PRESENCE.name)
        or (piece.kind == CONDITION.name and before is None)
        for piece, (before, _) in table.state.changes().items()
    )


def _name_counts(table: Table, with_hidden: bool) -> tuple[Counter[str], Counter[str]]:
    """Names are unique among the server's heroes, and among everyone at the table."""
    known = [character for character in table.known_characters() if with_hidden or not character.hidden]
    heroes = Counter(fold(character.name) for character in known if not character.npc)
    return heroes, Counter(fold(character.name) for character in known if table.is_present(character))
