"""Finding one's way: /help, the welcome, and the page that sets a table up."""

import logging
from collections.abc import Callable
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from client.callers import caller_of
from client.discord_bot import Interaction
from client.options import LONGEST_TYPED, anywhere, as_choices, options
from client.reply import Response, change, respond, show
from client.responder import REFUSED, reason
from client.routing import on
from rules.errors import Refusal
from services import suggest
from services.characters import sheets
from services.core.caller import Caller
from services.game import Game, Trouble
from services.tables import first_steps
from services.tables.first_steps import HelpReader, help_reader
from views.controls.first_steps import (
    AddStockFoe,
    ChooseGame,
    ChooseHelpTopic,
    ChoosePace,
    GetStarted,
    InvitePlayers,
    PasteSheet,
    ShowHelp,
    ShowSetUp,
    StartFirstFight,
    TakeFoesBack,
)
from views.first_steps import fight_started, invitation_reply, set_up_message, step_update, welcome_message
from views.help import help_message
from views.message import Message
from views.prompts import replacing
from views.sheets import new_box

log = logging.getLogger(__name__)


class HelpCommand(commands.Cog):
    @app_commands.command(description="Learn how to play with fudgebot")
    @anywhere
    @options(topic="What to read about")
    async def help(self, interaction: Interaction, topic: str | None = None) -> None:
        await show_help(interaction, topic)

    @help.autocomplete("topic")
    async def help_topics(self, interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
        bot, reader = interaction.client, HelpReader()
        with suppress(Refusal):
            reader = await bot.game.look(await caller_of(interaction), help_reader)
        topics = [topic for topic in bot.help_pages if topic not in reader.unplayed]
        return as_choices(suggest.unlabelled(text[:LONGEST_TYPED], topics))


async def show_help(
    interaction: Interaction, topic: str | None, placed: Callable[[Message], Response] = lambda page: page
) -> None:
    """The page is a new private message, unless it is `placed` otherwise."""
    bot = interaction.client

    async def work(game: Game, caller: Caller) -> Response:
        try:
            reader = await game.look(caller, help_reader)
        except Trouble:  # the manual needs no database
            reader = HelpReader()
        return placed(help_message(bot.help_pages, bot.command_ids, topic, reader))

    await respond(interaction, work)


class Welcome(commands.Cog):
    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        channel = _channel_to_greet(guild)
        if channel is None:
            return
        try:
            await channel.send(**welcome_message().for_sending())
        except REFUSED as error:
            log.info("Could not greet server %s: %s", guild.id, reason(error))


def _channel_to_greet(guild: discord.Guild) -> discord.TextChannel | None:
    """The system channel, or else the first where everyone talks, and so none for rules or news."""
    talking = [
        found for found in guild.text_channels if found.permissions_for(guild.default_role).send_messages
    ]
    channels = filter(None, [guild.system_channel, *talking])
    return next(
        (found for found in channels if guild.me and found.permissions_for(guild.me).send_messages), None
    )


@on(GetStarted)
async def get_started(interaction: Interaction, press: GetStarted) -> None:
    await show_help(interaction, None)


@on(ShowHelp)
async def turn_help_page(interaction: Interaction, press: ShowHelp) -> None:
    await show_help(interaction, press.topic, replacing)


@on(ChooseHelpTopic)
async def choose_help_topic(interaction: Interaction, menu: ChooseHelpTopic) -> None:
    await show_help(interaction, "".join(menu.chosen), replacing)


@on(ShowSetUp)
async def show_set_up(interaction: Interaction, press: ShowSetUp) -> None:
    await show(interaction, set_up_message, first_steps.show_set_up)


@on(ChooseGame)
async def choose_game(interaction: Interaction, press: ChooseGame) -> None:
    await change(interaction, step_update, first_steps.choose_game, press.preset)


@on(ChoosePace)
async def choose_pace(interaction: Interaction, press: ChoosePace) -> None:
    await change(interaction, step_update, first_steps.choose_pace, press.by_post)


@on(PasteSheet)
async def paste_sheet(interaction: Interaction, press: PasteSheet) -> None:
    await show(interaction, lambda _: new_box(None), sheets.check_registration, None)


@on(InvitePlayers)
async def invite_players(interaction: Interaction, press: InvitePlayers) -> None:
    await show(interaction, invitation_reply, first_steps.show_set_up)


@on(AddStockFoe)
async def add_stock_foe(interaction: Interaction, menu: AddStockFoe) -> None:
    await change(interaction, step_update, first_steps.add_foe, "".join(menu.chosen))


@on(TakeFoesBack)
async def take_foes_back(interaction: Interaction, press: TakeFoesBack) -> None:
    await change(interaction, step_update, first_steps.take_foes_back, press.card)


@on(StartFirstFight)
async def start_first_fight(interaction: Interaction, press: StartFirstFight) -> None:
    await change(interaction, fight_started, first_steps.start_fight)
