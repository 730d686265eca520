"""Sending each press, choice and submitted dialog to its handler.

A control's id says all that is needed. discord.py keeps no view or modal, so nothing expires, and nothing
is lost in a restart.
"""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from typing import Any, Generic, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from client.discord_bot import Interaction
from client.reply import Response, say
from client.typed_commands import note_dialog
from rules.errors import Refusal
from services.core.name_questions import TypedCommand
from views.controls.control import Control, Dialog, read_control

C = TypeVar("C", bound=Control)
Handler = Callable[[Interaction, C], Awaitable[None]]
HANDLERS: dict[type[Control], Handler[Any]] = {}


class on(Generic[C]):  # noqa: N801  (a class, so that mypy fixes the control's type before the handler's)
    """`@on(SpendPoint)` makes a function the handler of that control."""

    def __init__(self, control: type[C]) -> None:
        self._control = control

    def __call__(self, handler: Handler[C]) -> Handler[C]:
        if self._control in HANDLERS:
            raise TypeError(f"{self._control.__name__} has two handlers")
        HANDLERS[self._control] = handler
        return handler


class Presses(commands.Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        payload: Any = interaction.data
        await _hand_over(interaction, read_control(payload["custom_id"], _inputs_in(payload)))


async def submit_again(interaction: Interaction, dialog: TypedCommand) -> None:
    """Hand over a dialog that was kept, with a press as its interaction."""
    inputs = {option.name: str(option.value) for option in dialog.options}
    await _hand_over(interaction, read_control(dialog.name, inputs))


async def _hand_over(interaction: Interaction, control: Control | None) -> None:
    if isinstance(control, Dialog):
        note_dialog(interaction, control)
    if control and type(control) in HANDLERS:
        await HANDLERS[type(control)](interaction, control)
    else:
        await out_of_date(interaction)


async def out_of_date(interaction: Interaction) -> None:
    """The one answer to a control that the bot doesn't know."""
    await _refuse(interaction, Refusal("That is out of date. /board or the command gives you a new one."))


def _inputs_in(payload: Any) -> dict[str, str | Sequence[str]]:
    """What was chosen in a select, or filled into a dialog."""
    inputs = {"chosen": payload.get("values", ())}
    for component in components(payload.get("components", [])):
        if "custom_id" in component:
            inputs[component["custom_id"]] = component.get("value") or next(
                iter(component.get("values", ())), ""
            )
    return inputs


async def on_command_error(interaction: Interaction, error: app_commands.AppCommandError) -> None:
    """What discord.py turns away before a command runs: a stale one, or an option it can't resolve."""
    if interaction.type is not discord.InteractionType.application_command:
        return
    stale = Refusal(
        "I couldn't read that command's options. Reload Discord, and pick it from the list again."
    )
    await _refuse(
        interaction, error.original if isinstance(error, app_commands.CommandInvokeError) else stale
    )


async def _refuse(interaction: Interaction, error: Exception) -> None:
    def fail() -> Response:
        raise error

    await say(interaction, fail)


def pressed(interaction: Interaction) -> discord.Message:
    """The message that the pressed control is on."""
    assert interaction.message
    return interaction.message


def components(tree: list[Any]) -> Iterator[Any]:
    """Every component in Discord's JSON, however deeply it is nested."""
    for component in tree:
        yield component
        yield from components([*component.get("components", []), *filter(None, [component.get("component")])])
