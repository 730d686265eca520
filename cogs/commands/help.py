"""/help, and the answer that its controls share with it."""

from collections.abc import Callable

from discord import app_commands
from discord.ext import commands

from cogs.client import Interaction
from cogs.options import LONGEST_TYPED, anywhere, as_choices, options
from cogs.reply import Response, respond
from services import suggest
from services.core.caller import Caller
from services.game import Game, Trouble
from services.tables.first_steps import HelpReader, help_reader
from views.help import help_message
from views.message import Message


class HelpCommand(commands.Cog):
    @app_commands.command(description="Learn how to play with fudgebot")
    @anywhere
    @options(topic="What to read about")
    async def help(self, interaction: Interaction, topic: str | None = None) -> None:
        await show_help(interaction, topic)

    @help.autocomplete("topic")
    async def help_topics(self, interaction: Interaction, text: str) -> list[app_commands.Choice[str]]:
        return as_choices(suggest.unlabelled(text[:LONGEST_TYPED], interaction.client.help_pages))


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
