"""The buttons under "did you mean", and what is left once one is pressed."""

from dataclasses import replace

from discord import ButtonStyle

from rules.sentences import quoted
from services.core.name_questions import NameQuestion, TypedCommand
from services.history.reply import Reply
from views.components import Button
from views.controls.declared import UseName
from views.message import Message
from views.modal import Modal
from views.prompts import closed
from views.text import clip, escape


def with_names(message: Message, asked: NameQuestion) -> Message:
    """A button for each near name, and one to insist if the typed name may stand."""
    if asked.id is None:
        return message
    buttons = [
        Button(name, UseName(asked.id, index), ButtonStyle.primary)
        for index, name in enumerate(asked.about.near)
    ]
    if asked.about.insisted:
        buttons.append(Button(f"Use {quoted(asked.about.insisted)}", UseName(asked.id)))
    return replace(message, buttons=buttons)


def answered(command: TypedCommand, response: Reply[Message] | Message | Modal) -> Reply[Message] | Modal:
    """The command's own response, which also closes the prompt. Discord lets a box come only by itself."""
    if isinstance(response, Modal):
        return response
    reply = Reply(private=response) if isinstance(response, Message) else response
    return replace(reply, update=closed(clip(escape(f"Taken as {command}"), 1_500)))
