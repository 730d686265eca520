"""A press on a card, which then shows its own new state."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import ParamSpec

import discord

from client.discord_bot import Interaction
from client.fight_delivery import is_a_board
from client.reply import Response, refused, respond
from client.routing import components, pressed
from rules.errors import Refusal
from services.core.caller import Caller
from services.core.questions import Question
from services.game import Game, Service, Trouble
from services.history import cards
from services.history.reply import Reply
from views import prompts
from views.cards.card import card_message
from views.message import Message
from views.prompts import CardResult

P = ParamSpec("P")


async def on_card(
    interaction: Interaction, card_id: int, service: Service[P, CardResult], *args: P.args, **kwargs: P.kwargs
) -> None:
    """Run a service for a press on a card, which then shows its own new state."""
    is_copy = pressed(interaction).flags.ephemeral

    async def work(game: Game, caller: Caller) -> Reply[Message]:
        return prompts.in_place(card_id, is_copy, await game.change(caller, service, *args, **kwargs))

    await keeping_true(interaction, card_id, work)


async def keeping_true(
    interaction: Interaction, card_id: int, work: Callable[[Game, Caller], Awaitable[Reply[Message]]]
) -> None:
    """Answer a press, and draw the pressed card again if it has missed an edit."""
    message = pressed(interaction)

    async def answer(game: Game, caller: Caller) -> Response:
        try:
            reply = await work(game, caller)
        except Refusal as refusal:
            if isinstance(refusal, Trouble | Question) or caller.server_id is None:
                raise
            reply = Reply(private=refused(refusal))
        if reply.update or reply.public or is_a_board(interaction, message):
            return reply
        if edit := await game.look(caller, cards.if_changed, card_id):
            fresh = card_message(edit.private if message.flags.ephemeral else edit.public)
            is_struck_out = edit.public.undone and _shows_button(message, "Undone")  # perhaps with a Redo
            if not is_struck_out and not fresh.is_shown_by(message):
                return replace(reply, update=fresh)
        return reply

    await respond(interaction, answer)


def _shows_button(message: discord.Message, label: str) -> bool:
    shown = components([component.to_dict() for component in message.components])
    return any(component.get("label") == label for component in shown)
