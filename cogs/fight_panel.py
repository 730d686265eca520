"""The panel that [More…] opens. Each step takes its place, and it is gone once it has done its job."""

from functools import partial

from client.discord_bot import Interaction
from client.reply import Response, change, say, show
from client.routing import on, out_of_date
from services.fights import gm_tools, panel
from services.fights.attack_order import PressedAttack
from services.fights.deeds import GivenEffect
from services.fights.panel import Page
from services.history.cards import Card
from services.history.reply import Reply
from views import prompts
from views.controls.fights import (
    ChooseDeed,
    ChooseWeapon,
    ClosePanel,
    DealDamage,
    DoDeed,
    EndFight,
    GiveEffect,
    HealMarks,
    OpenEffect,
    OpenExtras,
    OpenPanel,
    PickForTool,
    PutTag,
    SetExtras,
    StrikeFromPanel,
)
from views.modal import Modal
from views.panel import Panel, extras_box, panel_message, tool_box


def _in_its_place(result: Reply[Card] | Panel) -> Response:
    if isinstance(result, Reply):
        return prompts.vanishing(result)
    return prompts.replacing(panel_message(result))


@on(OpenPanel)
async def open_panel(interaction: Interaction, press: OpenPanel) -> None:
    if press.fight:
        await show(interaction, panel_message, panel.open_from_board, press.fight)
    elif press.opened is None:
        await out_of_date(interaction)
    else:
        page = Page(press.opened, press.attacker, press.weapon, press.has_extras)
        await show(interaction, _in_its_place, panel.open_panel, page)


@on(ChooseWeapon)
async def choose_weapon(interaction: Interaction, menu: ChooseWeapon) -> None:
    page = Page(menu.opened, menu.attacker, "".join(menu.chosen), menu.has_extras)
    await show(interaction, _in_its_place, panel.open_panel, page)


@on(OpenExtras)
async def open_extras(interaction: Interaction, press: OpenExtras) -> None:
    page = Page(press.opened, press.attacker, press.weapon, press.has_extras)
    await show(interaction, partial(extras_box, page), panel.current_extras, page)


@on(SetExtras)
async def set_extras(interaction: Interaction, dialog: SetExtras) -> None:
    page = Page(dialog.opened, dialog.attacker, dialog.weapon)
    await change(
        interaction, _in_its_place, panel.set_extras, page, dialog.mod, dialog.push, dialog.note, dialog.pull
    )


@on(StrikeFromPanel)
async def strike(interaction: Interaction, press: StrikeFromPanel) -> None:
    pressed = PressedAttack(
        press.opened, press.attacker, press.weapon, press.target, press.has_extras, press.again
    )
    await change(interaction, _in_its_place, panel.strike, pressed)


@on(ChooseDeed)
async def choose_deed(interaction: Interaction, menu: ChooseDeed) -> None:
    await change(
        interaction, _in_its_place, panel.do_deed, Page(menu.opened, menu.actor), "".join(menu.chosen)
    )


@on(DoDeed)
async def do_deed(interaction: Interaction, press: DoDeed) -> None:
    page, effect = Page(press.opened, press.actor), GivenEffect() if press.as_it_is else None
    await change(interaction, _in_its_place, panel.do_deed, page, press.deed, press.target, effect)


@on(OpenEffect)
async def open_effect(interaction: Interaction, press: OpenEffect) -> None:
    dialog = GiveEffect(press.opened, press.actor, press.deed, press.target)
    await say(interaction, lambda: Modal("What it does", dialog))


@on(GiveEffect)
async def give_effect(interaction: Interaction, dialog: GiveEffect) -> None:
    page, effect = Page(dialog.opened, dialog.actor), GivenEffect(dialog.damage.strip(), dialog.save.strip())
    await change(interaction, _in_its_place, panel.do_deed, page, dialog.deed, dialog.target, effect)


@on(ClosePanel)
async def close_panel(interaction: Interaction, press: ClosePanel) -> None:
    await say(interaction, lambda: Reply(closes_prompt=True))


@on(PickForTool)
async def pick_for_tool(interaction: Interaction, press: PickForTool) -> None:
    if press.target:
        await show(
            interaction,
            partial(tool_box, press.opened, press.tool),
            gm_tools.picked,
            press.opened,
            press.target,
        )
    else:
        await show(interaction, _in_its_place, gm_tools.pick_for, press.opened, press.tool)


@on(DealDamage)
async def deal_damage(interaction: Interaction, dialog: DealDamage) -> None:
    await change(interaction, _in_its_place, gm_tools.damage, dialog.opened, dialog.target, dialog.amount)


@on(HealMarks)
async def heal_marks(interaction: Interaction, dialog: HealMarks) -> None:
    await change(interaction, _in_its_place, gm_tools.heal, dialog.opened, dialog.target, dialog.cure)


@on(PutTag)
async def put_tag(interaction: Interaction, dialog: PutTag) -> None:
    tag = (dialog.text, dialog.mod, dialog.rounds)
    await change(interaction, _in_its_place, gm_tools.tag, dialog.opened, dialog.target, *tag)


@on(EndFight)
async def end_fight(interaction: Interaction, press: EndFight) -> None:
    await change(interaction, _in_its_place, gm_tools.end_fight, press.opened)
