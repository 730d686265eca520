"""The buttons of the log, an appointment, an import and a privacy request."""

from functools import partial

from cogs.client import Interaction
from cogs.reply import Response, change, play, respond, show
from cogs.routing import on, pressed
from rules.errors import Refusal
from services.core.caller import Caller
from services.game import Game
from services.history import log
from services.history.reply import Reply
from services.tables import restore, setup
from views.controls.declared import AcceptHeroes, EraseMyData, ShowLogPage, StayGm
from views.log import log_message
from views.privacy import erased_message
from views.prompts import in_place, replacing


@on(ShowLogPage)
async def show_log_page(interaction: Interaction, press: ShowLogPage) -> None:
    await show(
        interaction,
        lambda page: replacing(log_message(page)),
        log.turn_page,
        press.older_than,
        press.character,
    )


@on(StayGm)
async def stay_gm(interaction: Interaction, press: StayGm) -> None:
    view = partial(in_place, press.card, pressed(interaction).flags.ephemeral)
    await change(interaction, view, setup.stay_gm, press.card)


@on(AcceptHeroes)
async def accept(interaction: Interaction, press: AcceptHeroes) -> None:
    await play(interaction, restore.accept, press.card)


@on(EraseMyData)
async def erase_my_data(interaction: Interaction, press: EraseMyData) -> None:
    async def work(game: Game, caller: Caller) -> Response:
        if caller.member_id != press.member:
            raise Refusal("That button is someone else's. Use /privacy delete for your own data.")
        return Reply(update=erased_message(await interaction.client.erasures.erase(caller)), saved=True)

    await respond(interaction, work)
