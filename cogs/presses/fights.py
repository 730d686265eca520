"""The board's buttons, and the panel that it opens."""

from functools import partial

from cogs.client import Interaction
from cogs.reply import Response, change, play, show
from cogs.routing import on
from services.fights import looking, panel, rounds
from services.fights.panel import AttackerPanel, TargetPanel
from views import prompts
from views.board import me_message
from views.controls.declared import ClearDefeated
from views.controls.fights import NextTurn, OpenPanel, ShowMe, StrikeFromPanel
from views.panel import panel_message


@on(NextTurn)
async def next_turn(interaction: Interaction, press: NextTurn) -> None:
    await play(interaction, rounds.next_turn, press.turn)


@on(ShowMe)
async def show_me(interaction: Interaction, press: ShowMe) -> None:
    await show(interaction, me_message, looking.me)


@on(OpenPanel)
async def open_panel(interaction: Interaction, press: OpenPanel) -> None:
    def view(opened: AttackerPanel | TargetPanel) -> Response:
        return prompts.replacing(panel_message(opened)) if press.opened else panel_message(opened)

    await show(interaction, view, panel.open_panel, press.opened, press.attacker, press.weapon)


@on(StrikeFromPanel)
async def strike(interaction: Interaction, press: StrikeFromPanel) -> None:
    view = partial(prompts.closing, "Attack made.")
    await change(interaction, view, panel.strike, press.opened, press.attacker, press.weapon, press.target)


@on(ClearDefeated)
async def clear_defeated(interaction: Interaction, press: ClearDefeated) -> None:
    await play(interaction, rounds.clear_defeated, press.card)
