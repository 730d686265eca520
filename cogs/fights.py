"""Running a fight: /fight, /board and the board's controls."""

from discord import app_commands
from discord.ext import commands

from client.discord_bot import Interaction
from client.options import SEVERAL, options
from client.reply import Response, change, play, show
from client.routing import on
from services import suggest
from services.fights import board_presses, board_queries, fight_commands, foes, power_switch, turn_commands
from services.fights.board_presses import WhoAttacks
from services.fights.pressed_attack import AttackAgain
from services.history.cards import Card
from services.history.reply import Reply
from services.library import encounters
from views.board import board_message
from views.cards.card import card_reply
from views.controls.cards import ClearDefeated
from views.controls.fights import (
    AttackChosenFoe,
    AttackFoe,
    EndMyTurn,
    FoesAttack,
    NextTurn,
    RaiseDefence,
    ShowMe,
)
from views.library import library_reply
from views.live_board import me_message
from views.panel import panel_message


class FightCommands(commands.GroupCog, name="fight", description="GMs: rounds and turns"):
    @app_commands.command(description="GMs: start a fight, and post its board")
    @options(
        who=("Who fights; everyone here who is still standing if left out", suggest.any_several),
        first=("The side that goes first; heroes if left out", suggest.one_of(fight_commands.SIDES)),
        encounter=("One that you have saved", suggest.encounters),
    )
    async def start(
        self,
        interaction: Interaction,
        who: str | None = None,
        first: str | None = None,
        encounter: str | None = None,
    ) -> None:
        await play(interaction, fight_commands.start, who, first, encounter)

    @app_commands.command(description="GMs: keep this table's NPCs as an encounter, in your own library")
    @options(name="What to call it. Nobody else sees this")
    async def save(self, interaction: Interaction, name: str) -> None:
        await change(interaction, library_reply, encounters.save, name)

    @app_commands.command(description="GMs: pass the turn")
    async def next(self, interaction: Interaction) -> None:
        await play(interaction, turn_commands.next_turn)

    @app_commands.command(description="GMs: end the fight, clearing stun")
    async def end(self, interaction: Interaction) -> None:
        await play(interaction, fight_commands.end)

    @app_commands.command(description="GMs: bring characters into the fight")
    @options(who=SEVERAL)
    async def add(self, interaction: Interaction, who: str) -> None:
        await play(interaction, fight_commands.add, who)

    @app_commands.command(description="GMs: take characters out of the fight")
    @options(who=SEVERAL)
    async def remove(self, interaction: Interaction, who: str) -> None:
        await play(interaction, fight_commands.remove, who)


class BoardCommand(commands.Cog):
    @app_commands.command(description="Show everyone's condition at this table")
    async def board(self, interaction: Interaction) -> None:
        await show(interaction, lambda reply: reply.drawn(board_message), board_queries.board)


def _card_or_question(result: Reply[Card] | AttackAgain | WhoAttacks) -> Response:
    return card_reply(result) if isinstance(result, Reply) else panel_message(result)


@on(AttackFoe)
async def attack_foe(interaction: Interaction, press: AttackFoe) -> None:
    await change(interaction, _card_or_question, board_presses.attack_foe, press.stamp, press.target)


@on(AttackChosenFoe)
async def attack_chosen_foe(interaction: Interaction, menu: AttackChosenFoe) -> None:
    await change(interaction, _card_or_question, board_presses.attack_foe, menu.stamp, "".join(menu.chosen))


@on(FoesAttack)
async def foes_attack(interaction: Interaction, press: FoesAttack) -> None:
    await play(interaction, foes.foes_attack, press.stamp)


@on(EndMyTurn)
async def done(interaction: Interaction, press: EndMyTurn) -> None:
    await play(interaction, board_presses.done, press.stamp)


@on(NextTurn)
async def next_turn(interaction: Interaction, press: NextTurn) -> None:
    await play(interaction, turn_commands.next_turn, press.turn)


@on(ShowMe)
async def show_me(interaction: Interaction, press: ShowMe) -> None:
    await show(interaction, me_message, board_queries.me)


@on(RaiseDefence)
async def raise_defence(interaction: Interaction, press: RaiseDefence) -> None:
    await play(interaction, power_switch.raise_defence, press.character, press.power)


@on(ClearDefeated)
async def clear_defeated(interaction: Interaction, press: ClearDefeated) -> None:
    await play(interaction, fight_commands.clear_defeated, press.card)
