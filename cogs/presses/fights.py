"""The board's controls."""

from cogs.client import Interaction
from cogs.reply import Response, change, play, show
from cogs.routing import on
from services.fights import clearing, foes, looking, switching, taking_turns, tapping
from services.fights.striking import AttackAgain
from services.fights.tapping import WhoAttacks
from services.history.cards import Card
from services.history.reply import Reply
from views.cards.card import card_reply
from views.controls import fights as controls
from views.controls.declared import ClearDefeated
from views.live_board import me_message
from views.panel import panel_message


def _card_or_question(result: Reply[Card] | AttackAgain | WhoAttacks) -> Response:
    return card_reply(result) if isinstance(result, Reply) else panel_message(result)


@on(controls.AttackFoe)
async def attack_foe(interaction: Interaction, press: controls.AttackFoe) -> None:
    await change(interaction, _card_or_question, tapping.attack_foe, press.stamp, press.target)


@on(controls.AttackChosenFoe)
async def attack_chosen_foe(interaction: Interaction, menu: controls.AttackChosenFoe) -> None:
    await change(interaction, _card_or_question, tapping.attack_foe, menu.stamp, "".join(menu.chosen))


@on(controls.FoesAttack)
async def foes_attack(interaction: Interaction, press: controls.FoesAttack) -> None:
    await play(interaction, foes.foes_attack, press.stamp)


@on(controls.EndMyTurn)
async def done(interaction: Interaction, press: controls.EndMyTurn) -> None:
    await play(interaction, tapping.done, press.stamp)


@on(controls.NextTurn)
async def next_turn(interaction: Interaction, press: controls.NextTurn) -> None:
    await play(interaction, taking_turns.next_turn, press.turn)


@on(controls.ShowMe)
async def show_me(interaction: Interaction, press: controls.ShowMe) -> None:
    await show(interaction, me_message, looking.me)


@on(controls.RaiseDefence)
async def raise_defence(interaction: Interaction, press: controls.RaiseDefence) -> None:
    await play(interaction, switching.raise_defence, press.character, press.power)


@on(ClearDefeated)
async def clear_defeated(interaction: Interaction, press: ClearDefeated) -> None:
    await play(interaction, clearing.clear_defeated, press.card)
