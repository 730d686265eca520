"""The buttons under "did you mean", and what is left once one is pressed."""

from dataclasses import replace

from discord import ButtonStyle

from rules.text.sentences import quoted
from services.core.name_questions import NameQuestion, TypedCommand
from services.history.reply import Reply
from views.components import Button
from views.controls.cards import RollTextAgain, UseName
from views.controls.control import Press
from views.message import Message
from views.modal import Modal
from views.prompts import closed
from views.text import clip, escape


def answer_buttons(asked: NameQuestion) -> list[Button]:
    """A button for each reading, and one to insist if the typed name may stand."""
    labels: dict[int | None, str] = dict(enumerate(asked.labels))
    if asked.about.insisted:
        labels[None] = f"Use {quoted(asked.about.insisted)}"
    buttons = []
    for index, label in labels.items():
        press = UseName(asked.id, index) if asked.id else _carrying(asked.about.mended(index))
        if press and press.fits:
            buttons.append(Button(label, press, ButtonStyle.primary if index == 0 else ButtonStyle.secondary))
    return buttons


def _carrying(command: TypedCommand) -> Press | None:
    """Outside a server nothing is stored, so only a roll can be answered: its button carries the text."""
    typed = {option.name: option.value for option in command.options}
    if command.name != "roll":
        return None
    what, vs = str(typed.get("what", "")), str(typed.get("vs", ""))
    return RollTextAgain(what, vs, int(typed.get("mod", 0)), bool(typed.get("secret")))


def answered(command: TypedCommand, response: Reply[Message] | Message | Modal) -> Reply[Message] | Modal:
    """The command's own response, which also closes the prompt. Discord lets a box come only by itself."""
    if isinstance(response, Modal):
        return response
    reply = Reply(private=response) if isinstance(response, Message) else response
    return replace(reply, update=closed(clip(escape(f"Taken as {command}"), 1_500)))
