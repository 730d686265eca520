"""The one path from an interaction to its answer, for commands, buttons and modals alike."""

import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from typing import ParamSpec, TypeVar

from cogs.callers import caller_of
from cogs.client import Interaction
from cogs.delivery import deliver
from cogs.responder import Responder
from rules.errors import Refusal
from services.caller import Caller
from services.game import Game, Repeated, Service, Trouble
from services.history.cards import Outcome
from views.cards.card import outcome_answer
from views.message import Answer, Message
from views.refusals import refusal_message

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")
Work = Callable[[Game, Caller], Awaitable[Answer]]


async def respond(
    interaction: Interaction, work: Work, rescue: Callable[[Message], Message] | None = None
) -> None:
    """Do the work and deliver its answer. `rescue` adds to a refusal whatever the caller must not lose."""
    bot = interaction.client
    if bot.gate.is_repeat(interaction.id):
        return
    with bot.gate.working():
        responder, caller = Responder(interaction), None
        try:
            bot.gate.admit(interaction.user.id, time.monotonic())
            caller = await caller_of(interaction)
            answer = await work(bot.game, caller)
        except Repeated:
            answer = Answer()  # it was answered before a restart
        except Exception as error:
            message = refusal_message(_as_refusal(error))
            answer = Answer(private=rescue(message) if rescue else message)
        await responder.ready()
        try:
            await deliver(responder, caller, answer)
        except Exception as error:
            _as_refusal(error)  # the answer is out, and only its tidying failed: the log must have it


def _as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Trouble):
        log.error("%s (%s)", error, getattr(error.__cause__, "orig", type(error.__cause__).__name__))
        return Refusal(f"Nothing was saved. {error}")
    if isinstance(error, Refusal):
        return error
    fault = secrets.token_hex(3)
    log.error("Fault %s", fault, exc_info=error)
    return Refusal(
        "Something went wrong on my side. "
        f"Check /table log before trying again, and tell the bot's host: fault {fault}."
    )


async def change(
    interaction: Interaction,
    view: Callable[[T], Answer],
    service: Service[P, T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Run a service in a transaction, and answer with a view of its result."""

    async def work(game: Game, caller: Caller) -> Answer:
        return view(await game.change(caller, service, *args, **kwargs))

    await respond(interaction, work)


async def play(
    interaction: Interaction, service: Service[P, Outcome], *args: P.args, **kwargs: P.kwargs
) -> None:
    """As `change`, for the many services whose answer is their card."""
    await change(interaction, outcome_answer, service, *args, **kwargs)


async def show(
    interaction: Interaction,
    view: Callable[[T], Answer | Message],
    service: Service[P, T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Run a service that changes nothing. A view that gives a bare message is for the caller alone."""

    async def work(game: Game, caller: Caller) -> Answer:
        seen = view(await game.look(caller, service, *args, **kwargs))
        return seen if isinstance(seen, Answer) else Answer(private=seen)

    await respond(interaction, work)


async def say(interaction: Interaction, answer: Callable[[], Answer]) -> None:
    """Answer without asking the game."""

    async def work(game: Game, caller: Caller) -> Answer:
        return answer()

    await respond(interaction, work)
