"""A press on a card, which then shows its own new state."""

from dataclasses import replace
from typing import ParamSpec

from client.discord_bot import Interaction
from client.reply import Response, refused, respond
from client.routing import pressed
from rules.errors import Refusal
from services.core.caller import Caller
from services.game import Game, Service, Trouble
from services.history import cards
from services.history.reply import Reply
from views import prompts
from views.cards.card import card_message
from views.prompts import CardResult

P = ParamSpec("P")


async def on_card(
    interaction: Interaction, card_id: int, service: Service[P, CardResult], *args: P.args, **kwargs: P.kwargs
) -> None:
    """Run a service for a press on a card, which then shows its own new state.

    A private copy can't be edited from elsewhere, so any press on a stale one refreshes it.
    """
    is_copy = pressed(interaction).flags.ephemeral

    async def work(game: Game, caller: Caller) -> Response:
        try:
            reply = prompts.in_place(card_id, is_copy, await game.change(caller, service, *args, **kwargs))
        except Refusal as refusal:
            if not is_copy or isinstance(refusal, Trouble):
                raise
            reply = Reply(private=refused(refusal))
        if is_copy and reply.update is None and (fresh := await game.look(caller, cards.if_changed, card_id)):
            return replace(reply, update=card_message(fresh))
        return reply

    await respond(interaction, work)
