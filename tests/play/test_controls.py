"""Typed controls: their ids, and selects and dialogs through Discord."""

import pytest
from discord import app_commands
from discord.ext import commands
from simcord.results import ResponseMessage

from client.reply import say
from client.routing import HANDLERS, on
from services.core.hooks import Hooks
from supplements.supplement import Supplement
from views.components import Select, SelectOption
from views.controls import cards, fights
from views.controls.control import CONTROLS, Dialog, Menu, choice_input, read_control, text_input
from views.message import Message
from views.modal import Modal


@pytest.mark.parametrize(
    ("control", "custom_id"),
    [
        (cards.UndoCard(7), "fudge:undo:7"),
        (cards.UndoCard(7, 9), "fudge:undo:7:9"),
        (cards.SpendPoint(7, "soften", 0), "fudge:spend:7:soften:0"),
        (fights.OpenPanel(), "fudge:panel"),
        (fights.OpenPanel(7, "ab+"), "fudge:panel:7:ab+"),
        (cards.RollTextAgain("d% # a: b", "", -1, True), "fudge:reroll:d%25 # a%3A b::-1:1"),
    ],
)
def test_a_control_writes_its_id_and_reads_it_back(control, custom_id):
    assert control.custom_id == custom_id
    assert read_control(custom_id, {}) == control


@pytest.mark.parametrize(
    "custom_id",
    ["other:undo:7", "fudge:gone", "fudge:undo", "fudge:undo:x", "fudge:undo:1:2:3", "fudge:spend:7:win"],
)
def test_an_id_that_is_not_ours_is_no_control(custom_id):
    assert read_control(custom_id, {}) is None


def test_every_control_has_a_handler():
    assert set(CONTROLS.values()) == set(HANDLERS)


@pytest.fixture
def supplements(scratch_declarations):
    class Pack(Menu, action="pack"):
        bag: int

    class Label(Dialog, action="label"):
        bag: int
        text: str = text_input("What it says")
        colour: str = choice_input("Its colour", {"red": "Red", "blue": "Blue"}, default="red")

    @on(Pack)
    async def pack(interaction, menu):
        await say(interaction, lambda: Modal("Label it", Label(menu.bag, " and ".join(menu.chosen))))

    @on(Label)
    async def label(interaction, dialog):
        await say(interaction, lambda: Message(f"Bag {dialog.bag + 1}: {dialog.text}, in {dialog.colour}"))

    class Packing(commands.Cog):
        @app_commands.command(description="Pack a bag")
        async def bag(self, interaction):
            items = [SelectOption(item.title(), item) for item in ("rope", "lamp", "cheese")]
            await say(interaction, lambda: Message("Pack", selects=[Select("What?", Pack(6), items, most=2)]))

    return [Supplement(Hooks(), cogs=[Packing])]


async def test_a_select_and_a_dialog_hand_over_typed_values(empty):
    offer = await empty.do(empty.ann, "bag")
    opened = await empty.ann.select(
        ResponseMessage(empty.env, offer.stored), ["rope", "lamp"], custom_id="fudge:pack:6"
    )
    assert opened.modal["components"][0]["component"]["value"] == "rope and lamp"
    result = await empty.ann.submit_modal(opened, {"text": "mine", "colour": ["blue"]})
    assert result.response.embeds[0].title == "Bag 7: mine, in blue"
