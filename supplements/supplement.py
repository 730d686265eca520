"""All that a supplement brings to the bot."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from discord.ext import commands

from services.core.hooks import Hooks
from views.help import HelpPage


@dataclass(frozen=True)
class Supplement:
    hooks: Hooks  # its sheet keywords and pools, and what it does at a rest or a new round
    cogs: Sequence[Callable[[], commands.Cog]] = ()  # its commands
    help_pages: Sequence[HelpPage] = ()
