"""The answers to a question about what was typed, each of which gives its command again."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from client.discord_bot import Interaction
from client.reply import Response, refused, respond, show, work_of
from client.routing import on, submit_again
from client.typed_commands import give_again, is_a_dialog
from services.core import gm_words
from services.core.caller import Caller
from services.core.gm_words import TellingWords
from services.core.name_questions import TypedCommand, mended_command
from services.core.questions import Question
from services.game import Game
from views.controls.cards import UseName
from views.controls.gm_words import OpenWords, Reword, SendWords
from views.modal import Modal
from views.names import answered
from views.prompts import replacing


async def _give_again(
    interaction: Interaction, question_id: int, command: TypedCommand, game: Game, caller: Caller
) -> Response:
    """The question is settled along with the command. A further question takes its place."""
    again = submit_again if is_a_dialog(command) else give_again
    work = await work_of(interaction, partial(again, interaction, command))
    try:
        response = await work(game.answering(question_id), caller)
    except Question as next_question:
        return replacing(refused(next_question))
    return response if is_a_dialog(command) else answered(command, response)


@on(UseName)
async def use_name(interaction: Interaction, press: UseName) -> None:
    async def work(game: Game, caller: Caller) -> Response:
        command = await game.look(caller, mended_command, press.question, press.index)
        return await _give_again(interaction, press.question, command, game, caller)

    await respond(interaction, work)


async def _send_reworded(
    interaction: Interaction, question_id: int, words: Callable[[TellingWords], str], insists: bool = False
) -> None:
    async def work(game: Game, caller: Caller) -> Response:
        asked = await game.look(caller, gm_words.asked_about, question_id)
        command = asked.reworded(words(asked))
        return await _give_again(interaction, question_id, command, game, replace(caller, insists=insists))

    await respond(interaction, work)


@on(SendWords)
async def send_words(interaction: Interaction, press: SendWords) -> None:
    if press.leaves_out:
        await _send_reworded(interaction, press.question, lambda asked: asked.without or "")
    else:
        await _send_reworded(interaction, press.question, lambda asked: asked.typed, insists=True)


@on(OpenWords)
async def open_words(interaction: Interaction, press: OpenWords) -> None:
    def box(asked: TellingWords) -> Modal:
        return Modal("Edit", Reword(press.question, asked.typed))

    await show(interaction, box, gm_words.asked_about, press.question)


@on(Reword)
async def reword(interaction: Interaction, dialog: Reword) -> None:
    await _send_reworded(interaction, dialog.question, lambda _: dialog.text)
