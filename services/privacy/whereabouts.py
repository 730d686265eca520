"""Where a member's data is."""

from models.pieces import IDENTITY
from models.state import State
from models.storage import privacy
from services.core.caller import Caller
from services.game import Game
from services.history.mentions import keeper_of


async def in_every_server(game: Game, caller: Caller) -> list[Caller]:
    """The caller as a visitor to each server that holds anything about them."""
    return [caller.visiting(server) for server in await privacy.servers_of(game.database, caller.member_id)]


def characters_of(state: State, member_id: int) -> list[str]:
    """Their ids, including the retired."""
    return [
        character_id for character_id in state.all(IDENTITY) if keeper_of(state, character_id) == member_id
    ]
