"""The character builder's buttons, selects and box, and the box of /table lists."""

from functools import partial

from client.discord_bot import Interaction
from client.reply import Response, change, respond, show
from client.routing import on
from services.building import builder, campaign_lists
from services.core.caller import Caller
from services.game import Game
from views.builder.boxes import name_box, with_lists
from views.builder.entries import entry_box
from views.builder.pages import finished, page_message, page_update, start_message
from views.cards.card import card_reply
from views.controls.builder import (
    BuildHero,
    ChangeSheet,
    ChooseForEntry,
    ChooseStep,
    FinishDraft,
    NameDraft,
    NameEntry,
    NamePool,
    OpenEntryName,
    OpenPortrait,
    PressForEntry,
    PressStep,
    SetLists,
    SetPortrait,
    StartDraft,
    StartFromArchetype,
    StartOver,
)
from views.modal import Modal
from views.prompts import replacing


@on(BuildHero)
async def build_hero(interaction: Interaction, press: BuildHero) -> None:
    await show(interaction, start_message, builder.open_builder, press.hero)


@on(StartDraft)
async def start(interaction: Interaction, press: StartDraft) -> None:
    await change(interaction, page_update, builder.start, press.draft, press.hero, press.choice)


@on(StartFromArchetype)
async def start_from_archetype(interaction: Interaction, menu: StartFromArchetype) -> None:
    await change(interaction, page_update, builder.start, menu.draft, menu.hero, "".join(menu.chosen))


@on(StartOver)
async def start_over(interaction: Interaction, press: StartOver) -> None:
    await show(interaction, lambda start: replacing(start_message(start)), builder.start_over, press.draft)


@on(PressStep)
async def press_step(interaction: Interaction, press: PressStep) -> None:
    await change(interaction, page_update, builder.take_step, press.draft, press.verb, press.value)


@on(ChooseStep)
async def choose_step(interaction: Interaction, menu: ChooseStep) -> None:
    await change(interaction, page_update, builder.take_step, menu.draft, menu.verb, "".join(menu.chosen))


@on(ChangeSheet)
async def change_sheet(interaction: Interaction, press: ChangeSheet) -> None:
    await change(interaction, page_message, builder.change_sheet, press.character)


@on(ChooseForEntry)
async def choose_for_entry(interaction: Interaction, menu: ChooseForEntry) -> None:
    await change(interaction, page_update, builder.change_entry, menu.draft, menu.verb, "".join(menu.chosen))


@on(PressForEntry)
async def press_for_entry(interaction: Interaction, press: PressForEntry) -> None:
    await change(interaction, page_update, builder.change_entry, press.draft, press.verb, press.value)


@on(OpenEntryName)
async def open_entry_name(interaction: Interaction, press: OpenEntryName) -> None:
    await show(interaction, partial(entry_box, press.draft, press.kind), builder.entry_to_type, press.draft)


@on(NameEntry)
async def name_entry(interaction: Interaction, dialog: NameEntry) -> None:
    await change(interaction, page_update, builder.type_entry, dialog.draft, dialog.kind, dialog.name)


@on(NamePool)
async def name_pool(interaction: Interaction, dialog: NamePool) -> None:
    await change(
        interaction, page_update, builder.type_entry, dialog.draft, dialog.kind, dialog.name, dialog.size
    )


@on(OpenPortrait)
async def open_portrait(interaction: Interaction, press: OpenPortrait) -> None:
    def box(address: str) -> Modal:
        return Modal("Portrait", SetPortrait(press.draft, address))

    await show(interaction, box, builder.portrait_so_far, press.draft)


@on(SetPortrait)
async def set_portrait(interaction: Interaction, dialog: SetPortrait) -> None:
    await change(interaction, page_update, builder.set_portrait, dialog.draft, dialog.address)


@on(FinishDraft)
async def ask_for_name(interaction: Interaction, press: FinishDraft) -> None:
    await show(interaction, partial(name_box, press.draft), builder.name_so_far, press.draft)


@on(NameDraft)
async def finish(interaction: Interaction, dialog: NameDraft) -> None:
    await change(interaction, finished, builder.finish, dialog.draft, dialog.name)


@on(SetLists)
async def set_lists(interaction: Interaction, dialog: SetLists) -> None:
    async def work(game: Game, caller: Caller) -> Response:
        texts = (dialog.attributes, dialog.skills, dialog.gifts, dialog.faults)
        return card_reply(await game.change(caller, campaign_lists.set_lists, *texts))

    await respond(interaction, work, partial(with_lists, dialog))
