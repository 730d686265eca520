"""Second thoughts about any card: /undo, Undo, Redo, Fudge points and Details."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from client.card_press import keeping_true, on_card
from client.discord_bot import Interaction
from client.reply import change, say, show
from client.routing import on
from services.core.caller import Caller
from services.game import Game
from services.history import cards, fudge_points, redo, undo
from services.history.reply import Reply
from views import prompts
from views.cards.card import details_reply
from views.controls.cards import Cancel, PickWherePointGoes, RedoUndone, ShowDetails, SpendPoint, UndoCard
from views.fudge_points import picks_message
from views.message import Message
from views.undo_offer import undo_reply


class UndoCommand(commands.Cog):
    @app_commands.command(description="Take back the latest change")
    async def undo(self, interaction: Interaction) -> None:
        await change(interaction, undo_reply, undo.undo_latest)


@on(UndoCard)
async def undo_card(interaction: Interaction, press: UndoCard) -> None:
    if press.confirmed:
        view = partial(prompts.closing, "Undone.")
        await change(interaction, view, undo.undo_card, press.card, press.confirmed, press.way)
    else:
        await on_card(interaction, press.card, undo.undo_card, press.card)


@on(RedoUndone)
async def redo_undone(interaction: Interaction, press: RedoUndone) -> None:
    await on_card(interaction, press.card, redo.redo, press.undo)


@on(SpendPoint)
async def spend_point(interaction: Interaction, press: SpendPoint) -> None:
    if press.index is None:
        await on_card(interaction, press.card, fudge_points.spend, press.card, press.use)
    else:
        view = partial(prompts.closing, "Spent. The card shows the result.")
        await change(interaction, view, fudge_points.spend, press.card, press.use, press.index)


@on(PickWherePointGoes)
async def pick(interaction: Interaction, press: PickWherePointGoes) -> None:
    await show(interaction, partial(picks_message, press.card), fudge_points.picks, press.card)


@on(ShowDetails)
async def show_details(interaction: Interaction, press: ShowDetails) -> None:
    async def work(game: Game, caller: Caller) -> Reply[Message]:
        return details_reply(await game.look(caller, cards.details, press.card))

    await keeping_true(interaction, press.card, work)


@on(Cancel)
async def cancel(interaction: Interaction, press: Cancel) -> None:
    await say(interaction, lambda: prompts.replacing(prompts.closed("Nothing changed.")))
