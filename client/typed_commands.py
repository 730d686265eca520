"""A slash command as plain values, which can be stored and given again by a button."""

from typing import Any

import discord
from discord import app_commands

from client.discord_bot import Interaction
from rules.errors import Refusal
from services.core.name_questions import TypedCommand, TypedOption
from views.controls.control import PREFIX, Dialog

_GIVEN_AGAIN = "command given again"  # a key of `Interaction.extras`
_DIALOG = "dialog"  # likewise


def command_behind(interaction: Interaction) -> TypedCommand | None:
    """What was typed, or what a press has given again. None if there is none, or it can't be stored."""
    if given_again := interaction.extras.get(_GIVEN_AGAIN):
        assert isinstance(given_again, TypedCommand)
        return given_again
    if interaction.command is None:
        return None
    options = []
    for name, value in interaction.namespace:
        if isinstance(value, discord.User | discord.Member):
            options.append(TypedOption(name, value.id, is_member=True))
        elif isinstance(value, str | int):
            options.append(TypedOption(name, value))
        else:
            return None
    return TypedCommand(interaction.command.qualified_name, tuple(options))


def note_dialog(interaction: Interaction, dialog: Dialog) -> None:
    """A dialog is kept as a command whose name is its id."""
    options = tuple(TypedOption(name, getattr(dialog, name)) for name in dialog.inputs())
    interaction.extras[_DIALOG] = TypedCommand(dialog.custom_id, options)


def dialog_behind(interaction: Interaction) -> TypedCommand | None:
    return interaction.extras.get(_DIALOG)


def is_a_dialog(typed: TypedCommand) -> bool:
    return typed.name.startswith(f"{PREFIX}:")


async def give_again(interaction: Interaction, typed: TypedCommand) -> None:
    """Call a command's callback with a press as its interaction."""
    command = _command_called(interaction, typed.name)
    parameters = {parameter.display_name: parameter.name for parameter in command.parameters}
    if any(option.name not in parameters for option in typed.options):
        raise Refusal(f"/{typed.name} has changed since I asked. Give it again.")
    arguments: dict[str, object] = {}
    for option in typed.options:
        arguments[parameters[option.name]] = (
            discord.Object(option.value) if option.is_member else option.value
        )
    interaction.extras[_GIVEN_AGAIN] = typed
    callback: Any = command.callback
    await callback(command.binding, interaction, **arguments)


def _command_called(interaction: Interaction, name: str) -> app_commands.Command[Any, ..., Any]:
    for command in interaction.client.tree.walk_commands():
        if isinstance(command, app_commands.Command) and command.qualified_name == name:
            return command
    raise Refusal(f"I no longer have /{name}. /help lists what there is.")
