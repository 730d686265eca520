"""The one path from an interaction to its reply, for commands, buttons and dialogs alike."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import ParamSpec, TypeVar

import discord

from client import unresolved_thread
from client.callers import caller_of
from client.delivery import deliver, update_earlier_cards
from client.discord_bot import FudgeBot, Interaction
from client.fight_delivery import deliver_in_fight, is_a_board
from client.out_of_memory import is_exhaustion, stop_at_once
from client.responder import Responder
from client.typed_commands import command_behind, dialog_behind
from parsing.errors import Unclear
from rules.errors import Refusal
from services.core import questions
from services.core.caller import Caller
from services.core.gm_words import TellsAName, WordsQuestion, words_question
from services.core.name_questions import NameQuestion, question_about
from services.game import Game, Repeated, Service, Trouble, Uncertain
from services.history.cards import Card
from services.history.reply import Reply
from views.cards.card import card_reply
from views.message import Message
from views.modal import Modal
from views.refusals import refusal_message
from views.unchanged import Unchanged

log = logging.getLogger(__name__)
P = ParamSpec("P")
T = TypeVar("T")
Response = Reply[Message] | Message | Modal  # a bare message is for the caller alone
Work = Callable[[Game, Caller], Awaitable[Response]]
_HANDED_OVER = "work handed over"  # a key of `Interaction.extras`


async def respond(
    interaction: Interaction, work: Work, rescue: Callable[[Message], Message] | None = None
) -> None:
    """Do the work and deliver its response. `rescue` adds to a refusal whatever the caller must not lose."""
    bot = interaction.client
    if _HANDED_OVER in interaction.extras:
        interaction.extras[_HANDED_OVER] = work
        return
    if bot.gate.is_repeat(interaction.id):
        return
    bot.own_emojis.use()
    with bot.gate.working():
        responder, caller = Responder(interaction, bot.gate.queue_to_defer), None
        try:
            bot.gate.admit(interaction.user.id, interaction.created_at.timestamp())
            caller = await caller_of(interaction)
            if caller.table_unknown:
                work = partial(_without_a_table, work)
            response = await _offering_answers(interaction, work, bot.game, caller)
        except Repeated:
            response = Reply()  # it was answered before a restart
        except Exception as error:
            message = refused(error)
            response = rescue(message) if rescue else message
        try:
            reply = Reply(private=response) if isinstance(response, Message) else response
            if caller and isinstance(reply, Reply):
                await _deliver_and_follow_through(responder, caller, reply)
            else:
                await deliver(responder, reply)
        except Exception as error:
            _logged_refusal(error)  # the caller has had their answer, so only the log is told


async def work_of(interaction: Interaction, command: Callable[[], Awaitable[None]]) -> Work:
    """The work that a command hands to `respond`, not yet done: for a press that is responding already."""
    interaction.extras[_HANDED_OVER] = None
    try:
        await command()
    finally:
        work = interaction.extras.pop(_HANDED_OVER)
    return partial(_offering_answers, interaction, work)


async def _offering_answers(interaction: Interaction, work: Work, game: Game, caller: Caller) -> Response:
    """Do the work. A doubt about what was typed is stored as a question, so that a press can answer it."""
    try:
        return await work(game, caller)
    except (Unclear, TellsAName) as doubt:
        asked = _question_about(doubt, interaction)
        if asked is None:
            raise
        if caller.server_id:
            await game.change(caller, questions.keep, asked)
        raise asked from None


def _question_about(
    doubt: Unclear | TellsAName, interaction: Interaction
) -> NameQuestion | WordsQuestion | None:
    command = command_behind(interaction)
    if isinstance(doubt, Unclear):
        return question_about(doubt, command) if command else None
    command = command or dialog_behind(interaction)
    return words_question(doubt, command) if command else None


async def _without_a_table(work: Work, game: Game, caller: Caller) -> Response:
    try:
        response = await work(game, caller)
    except Trouble:
        raise
    except Refusal as refusal:
        raise unresolved_thread.explained(refusal, caller.table_unknown) from None
    return unresolved_thread.marked(response) if isinstance(response, Reply) else response


def refused(error: Exception) -> Message:
    """What the caller is shown of an error, with any answers that they can press."""
    return refusal_message(_logged_refusal(error))


async def _deliver_and_follow_through(responder: Responder, caller: Caller, reply: Reply[Message]) -> None:
    """Then store the ids that Discord has given to new messages, and bring earlier ones up to date."""
    bot: FudgeBot = responder.interaction.client
    pressed = responder.interaction.message
    closes_prompt = reply.closes_prompt and pressed is not None and pressed.flags.ephemeral
    if closes_prompt:
        await responder.hold_prompt()
    if pressed and _leaves_a_select_stuck(responder.interaction, reply):
        reply = await _with_select_freed(responder, caller, reply, pressed)
    in_fight = await bot.boards.at(caller) if reply.saved or reply.public else None
    if in_fight:
        reply, message_id = await deliver_in_fight(responder, caller, reply, *in_fight)
    else:
        message_id = await deliver(responder, reply)
    await _remember_messages(responder, caller, reply, message_id, in_fight is not None)
    if in_fight and pressed:
        await in_fight[0].follow(caller, responder, in_the_open=True)
    for card_id, channel_id, shown_id in await update_earlier_cards(responder, reply):
        await bot.game.remember_card(caller, card_id, shown_id)
        if in_fight and pressed and shown_id != pressed.id:  # it is new, and stands below the board
            in_fight[0].note_message(channel_id, shown_id)
            await in_fight[0].follow(caller, responder, in_the_open=True)
    if reply.edits:
        await bot.gms_copies.follow(reply.edits, pressed.id if pressed else None)
    if in_fight and not pressed and await in_fight[0].is_last_of_burst():
        in_the_open = reply.public is not None and not reply.posts_apart
        await in_fight[0].follow(caller, responder, in_the_open)
    if closes_prompt:
        await responder.close_prompt()
    if reply.board:
        await bot.boards.follow_elsewhere(caller, reply.board.elsewhere)


async def _remember_messages(
    responder: Responder, caller: Caller, reply: Reply[Message], message_id: int | None, in_fight: bool
) -> None:
    """So that they can be edited later."""
    bot: FudgeBot = responder.interaction.client
    if reply.gms_copy and responder.private_answer:
        bot.gms_copies.keep(reply.gms_copy, responder.private_answer)
    card_id = reply.editable_card
    if card_id is None and in_fight and reply.saved:
        card_id = caller.interaction_id  # its message's id tells a later start that it was shown
    if message_id and card_id:
        await bot.game.remember_card(caller, card_id, message_id)


def _leaves_a_select_stuck(interaction: Interaction, reply: Reply[Message]) -> bool:
    is_a_choice = interaction.type is discord.InteractionType.component and "values" in (
        interaction.data or {}
    )
    return (
        is_a_choice
        and reply.private is not None
        and not (reply.update or reply.public or reply.closes_prompt)
    )


async def _with_select_freed(
    responder: Responder, caller: Caller, reply: Reply[Message], pressed: discord.Message
) -> Reply[Message]:
    """A board may have changed since the press, so it is drawn afresh."""
    if not is_a_board(responder.interaction, pressed):
        return replace(reply, update=Unchanged.of(pressed))
    if in_fight := await responder.interaction.client.boards.at(caller):
        await in_fight[0].answer_press(responder, caller, pressed.id, None)
    return reply


def _logged_refusal(error: Exception) -> Refusal:
    """What to tell the caller of an error. Anything but an ordinary refusal is logged too."""
    if is_exhaustion(error):
        stop_at_once()
    if isinstance(error, Trouble):
        log.error("%s (%s)", error, getattr(error.__cause__, "orig", type(error.__cause__).__name__))
        return Refusal(f"Nothing was saved. {error}")
    if isinstance(error, Uncertain):
        log.error("The link to the database broke during a commit, whose outcome is unknown")
    if isinstance(error, Refusal):
        return error
    fault = secrets.token_hex(3)
    log.error("Fault %s", fault, exc_info=error)
    return Refusal(
        "Something went wrong on my side. "
        f"Check /table log before trying again, and tell the bot's host: fault {fault}."
    )


async def play(
    interaction: Interaction, service: Service[P, Reply[Card]], *args: P.args, **kwargs: P.kwargs
) -> None:
    """Run a service in a transaction, and reply with its cards.

    `await play(interaction, attack.attack, order)` is the whole body of /attack.
    """
    await change(interaction, card_reply, service, *args, **kwargs)


async def change(
    interaction: Interaction,
    view: Callable[[T], Response],
    service: Service[P, T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """As `play`, for a service whose result needs a view of its own."""

    async def work(game: Game, caller: Caller) -> Response:
        return view(await game.change(caller, service, *args, **kwargs))

    await respond(interaction, work)


async def show(
    interaction: Interaction,
    view: Callable[[T], Response],
    service: Service[P, T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Run a service that changes nothing, and reply with a view of its result."""

    async def work(game: Game, caller: Caller) -> Response:
        return view(await game.look(caller, service, *args, **kwargs))

    await respond(interaction, work)


async def show_file(
    interaction: Interaction,
    view: Callable[[T], Response],
    service: Service[P, T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """As `show`, for a file that takes much memory to make. Only a few are made at once."""

    async def work(game: Game, caller: Caller) -> Response:
        async with game.workers.room_for_a_file(caller):
            return await game.workers.run(
                caller.member_id, view, await game.look(caller, service, *args, **kwargs)
            )

    await respond(interaction, work)


async def say(interaction: Interaction, response: Callable[[], Response]) -> None:
    """Reply without asking the game."""

    async def work(game: Game, caller: Caller) -> Response:
        return response()

    await respond(interaction, work)
