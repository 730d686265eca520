"""The buttons that any card may have: undo, redo, Fudge points, defences and details."""

from dataclasses import replace
from functools import partial
from typing import ParamSpec

from cogs.client import Interaction
from cogs.reply import Response, change, refused, respond, say, show
from cogs.routing import on, pressed
from rules.errors import Refusal
from services.core.caller import Caller
from services.fights import defending
from services.game import Game, Service, Trouble
from services.history import cards, fudge_points, redo, undo
from services.history.reply import Reply
from views import prompts
from views.cards.card import card_message
from views.controls.declared import (
    Cancel,
    Defend,
    DefendWithOther,
    ListOtherTraits,
    PickWherePointGoes,
    RedoUndone,
    RollForThem,
    ShowDetails,
    SpendPoint,
    UndoCard,
)
from views.defending import other_traits_message
from views.fudge_points import picks_message
from views.prompts import CardResult

P = ParamSpec("P")


async def on_card(
    interaction: Interaction, card_id: int, service: Service[P, CardResult], *args: P.args, **kwargs: P.kwargs
) -> None:
    """Run a service for a press on a card, which then shows its own new state.

    A private copy can't be edited from elsewhere, so any press on a stale one refreshes it.
    """
    is_copy = pressed(interaction).flags.ephemeral

    async def work(game: Game, caller: Caller) -> Response:
        try:
            reply = prompts.in_place(card_id, is_copy, await game.change(caller, service, *args, **kwargs))
        except Refusal as refusal:
            if not is_copy or isinstance(refusal, Trouble):
                raise
            reply = Reply(private=refused(refusal))
        if is_copy and reply.update is None and (fresh := await game.look(caller, cards.if_changed, card_id)):
            return replace(reply, update=card_message(fresh))
        return reply

    await respond(interaction, work)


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


@on(Defend)
async def defend(interaction: Interaction, press: Defend) -> None:
    await on_card(interaction, press.card, defending.defend, press.card, press.trait)


@on(RollForThem)
async def roll_for_them(interaction: Interaction, press: RollForThem) -> None:
    await on_card(interaction, press.card, defending.roll_for_them, press.card)


@on(ListOtherTraits)
async def list_other_traits(interaction: Interaction, press: ListOtherTraits) -> None:
    def view(found: defending.OtherTraits) -> Response:
        message = other_traits_message(press.card, press.page, found)
        return prompts.replacing(message) if press.page else message

    await show(interaction, view, defending.other_traits, press.card)


@on(DefendWithOther)
async def defend_with_other(interaction: Interaction, menu: DefendWithOther) -> None:
    view = partial(prompts.closing, "Rolled. The card shows the result.")
    await change(interaction, view, defending.defend, menu.card, "".join(menu.chosen), menu.defender)


@on(ShowDetails)
async def show_details(interaction: Interaction, press: ShowDetails) -> None:
    await show(interaction, card_message, cards.details, press.card)


@on(Cancel)
async def cancel(interaction: Interaction, press: Cancel) -> None:
    await say(interaction, lambda: prompts.replacing(prompts.closed("Nothing changed.")))
