"""The controls of the welcome, of /help and of setting a table up."""

from cogs.client import Interaction
from cogs.commands.help import show_help
from cogs.reply import change, show
from cogs.routing import on
from services.characters import sheets
from services.tables import first_steps
from views.controls import first_steps as controls
from views.first_steps import fight_started, invitation_reply, set_up_message, step_update
from views.prompts import replacing
from views.sheets import new_box


@on(controls.GetStarted)
async def get_started(interaction: Interaction, press: controls.GetStarted) -> None:
    await show_help(interaction, None)


@on(controls.ShowHelp)
async def turn_help_page(interaction: Interaction, press: controls.ShowHelp) -> None:
    await show_help(interaction, press.topic, replacing)


@on(controls.ChooseHelpTopic)
async def choose_help_topic(interaction: Interaction, menu: controls.ChooseHelpTopic) -> None:
    await show_help(interaction, "".join(menu.chosen), replacing)


@on(controls.ShowSetUp)
async def show_set_up(interaction: Interaction, press: controls.ShowSetUp) -> None:
    await show(interaction, set_up_message, first_steps.show_set_up)


@on(controls.ChooseGame)
async def choose_game(interaction: Interaction, press: controls.ChooseGame) -> None:
    await change(interaction, step_update, first_steps.choose_game, press.preset)


@on(controls.PasteSheet)
async def paste_sheet(interaction: Interaction, press: controls.PasteSheet) -> None:
    await show(interaction, lambda _: new_box(None), sheets.check_registration, None)


@on(controls.InvitePlayers)
async def invite_players(interaction: Interaction, press: controls.InvitePlayers) -> None:
    await show(interaction, invitation_reply, first_steps.show_set_up)


@on(controls.AddStockFoe)
async def add_stock_foe(interaction: Interaction, menu: controls.AddStockFoe) -> None:
    await change(interaction, step_update, first_steps.add_foe, "".join(menu.chosen))


@on(controls.TakeFoesBack)
async def take_foes_back(interaction: Interaction, press: controls.TakeFoesBack) -> None:
    await change(interaction, step_update, first_steps.take_foes_back, press.card)


@on(controls.StartFirstFight)
async def start_first_fight(interaction: Interaction, press: controls.StartFirstFight) -> None:
    await change(interaction, fight_started, first_steps.start_fight)
