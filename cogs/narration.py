"""Rolls inside prose: narration in /roll, and Roll this in a message's Apps menu."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from client.discord_bot import FudgeBot, Interaction
from client.options import anywhere
from client.reply import Response, respond, say
from client.routing import on, pressed
from rules.errors import Refusal
from services.core.caller import Caller
from services.game import Game
from services.rolls import narration
from services.rolls.order import RollOrder
from views.cards.card import card_reply
from views.controls.narration import FixNarration, RollNarration
from views.modal import Modal
from views.refusals import paste_in, with_narration


class PostMenu(commands.Cog):
    """discord.py doesn't let a cog declare a command of a message's menu, so this adds one."""

    def __init__(self, bot: FudgeBot) -> None:
        self._bot = bot

    async def cog_load(self) -> None:
        self._bot.tree.add_command(app_commands.ContextMenu(name="Roll this", callback=roll_this))


@anywhere
async def roll_this(interaction: Interaction, message: discord.Message) -> None:
    """A proxy bot posts a member's words through a webhook, which doesn't say whose they are."""
    is_a_proxys = message.webhook_id is not None and message.interaction_metadata is None
    if message.author.id == interaction.user.id or is_a_proxys:
        await narrate(interaction, RollOrder(message.content), message.id)
        return

    def refuse() -> Response:
        raise Refusal("That post is someone else's. Roll this works on your own, and on a proxy bot's.")

    await say(interaction, refuse)


async def narrate(interaction: Interaction, order: RollOrder, message_id: int = 0) -> None:
    async def work(game: Game, caller: Caller) -> Response:
        return card_reply(
            await game.change(caller, narration.roll_in_prose, order, interaction.guild_id, message_id)
        )

    retry = FixNarration(order.secret, message_id, order.who or "")
    await respond(interaction, work, partial(with_narration, order.what, retry))


@on(FixNarration)
async def fix_narration(interaction: Interaction, press: FixNarration) -> None:
    def box() -> Modal:
        text = paste_in(pressed(interaction).embeds[-1].description or "")
        return Modal("Fix the narration", RollNarration(press.secret, press.post, press.who, text))

    await say(interaction, box)


@on(RollNarration)
async def roll_narration(interaction: Interaction, dialog: RollNarration) -> None:
    await narrate(
        interaction, RollOrder(dialog.text, who=dialog.who or None, secret=dialog.secret), dialog.post
    )
