"""What a command declares about itself, and the secrecy and undo rights that follow from it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from models.piece_kinds import Piece
from rules.character import Character
from services.core.request import Request


@dataclass(frozen=True)
class Declaration:
    needs_gm: bool  # only a GM could have given this command
    names: Sequence[Character] = ()  # whom its options name
    numbers_of: Sequence[Character] = ()  # whose levels, modifiers or pools its options give away
    secret: bool = False  # its options are a secret in any case


def gm_command(
    names: Sequence[Character] = (), numbers_of: Sequence[Character] = (), secret: bool = False
) -> Declaration:
    """Declare a command that only a GM could have given."""
    return Declaration(True, names, numbers_of, secret)


def player_command(names: Sequence[Character] = (), numbers_of: Sequence[Character] = ()) -> Declaration:
    """Declare a command that a player may give for their own character."""
    return Declaration(False, names, numbers_of)


def assumed(request: Request) -> Declaration:
    """The safe reading of a command that declares nothing. Only a GM knows any secret to type."""
    return gm_command(secret=True) if request.rights.is_gm else player_command()


def options_hold_a_secret(request: Request, declared: Declaration) -> bool:
    """Anyone can inspect the command behind a public reply, so then the table's card is posted apart."""
    return (
        declared.secret
        or any(character.hidden for character in declared.names)
        or any(map(request.table.has_secret_numbers, declared.numbers_of))
    )


def maker_may_undo(request: Request, declared: Declaration, changed: Iterable[Piece]) -> bool:
    """A player may undo what took no GM, rolled no dice, and touched only their own characters."""
    if declared.needs_gm or request.table.dice.fresh:
        return False
    return all(_is_callers(request, piece.character_id or "") for piece in changed)


def _is_callers(request: Request, character_id: str) -> bool:
    character = request.table.character_or_none(character_id)
    character = character or request.table_before.character_or_none(character_id)  # it has just retired
    return character is not None and request.rights.plays(character)
