"""A table's setup and history: /table."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from client.callers import where_is
from client.channel_option import Named, PlacesOfPlay, require_place_of_play
from client.discord_bot import Interaction
from client.options import download, options
from client.reply import Response, change, play, respond, show, show_file
from client.routing import on, pressed
from rules import limits
from rules.table_rules import PRESETS
from services import suggest
from services.building import campaign_lists
from services.characters import ownership
from services.core.caller import Caller
from services.game import Game
from services.history import log, recap
from services.history.cards import Card
from services.history.reply import Reply
from services.tables import export, house_rules, restore, setup
from services.tables.archive_reader import SEND_INSTEAD
from views import table as view
from views.builder.boxes import lists_box
from views.cards.card import card_reply
from views.controls.cards import AcceptHeroes, ShowLogPage, StayGm
from views.controls.rules import ChooseSetting, ChooseValue
from views.house_rules import rules_message, setting_reply
from views.log import log_message
from views.log_file import ROOM_FOR_LINES, file_line, log_file_message
from views.message import Message
from views.prompts import in_place, replacing
from views.recap import recap_message


class TableCommands(
    commands.GroupCog, name="table", description="This channel's table: its GMs, rules and records"
):
    @app_commands.command(description="Appoint a GM, or remove one")
    @options(who="A member or a role. Name them again to remove them")
    async def gm(self, interaction: Interaction, who: discord.Member | discord.User | discord.Role) -> None:
        await play(interaction, setup.toggle_gm, who.id, isinstance(who, discord.Role))

    @app_commands.command(description="GMs: replace all the rules with a ready-made set")
    @options(name=("supers, core or fadad", suggest.one_of(PRESETS)))
    async def preset(self, interaction: Interaction, name: str) -> None:
        await play(interaction, house_rules.set_preset, name)

    @app_commands.command(name="set", description="GMs: change one house rule")
    @options(setting=("The rule", suggest.settings), value=("Its new value", suggest.setting_values))
    async def set_(self, interaction: Interaction, setting: str, value: str) -> None:
        await play(interaction, house_rules.set_rule, setting, value)

    @app_commands.command(description="GMs: paste the campaign's own attributes, skills, gifts and faults")
    async def lists(self, interaction: Interaction) -> None:
        await show(interaction, lists_box, campaign_lists.lists_to_edit)

    @app_commands.command(description="See this table's rules and GMs")
    async def rules(self, interaction: Interaction) -> None:
        await show(interaction, lambda house: Reply(rules_message(house)), house_rules.house_rules)

    @app_commands.command(description="See what has happened here, newest first")
    @options(
        who=("Only what concerns this character", suggest.anyone),
        file="Get the whole log as a Markdown file, oldest first",
    )
    async def log(self, interaction: Interaction, who: str | None = None, file: bool = False) -> None:
        if file:
            line_of = partial(file_line, interaction.user.id)
            await show_file(interaction, log_file_message, log.whole_log, who, line_of, ROOM_FOR_LINES)
        else:
            await show(interaction, log_message, log.read_log, who)

    @app_commands.command(description="Post the story of the last session: fights, rolls, awards and growth")
    @options(
        period=(
            "How far back: 3 days, 2 weeks or all; the latest session if left out",
            suggest.one_of(["1 day", "3 days", "1 week", "2 weeks", "1 month", recap.ALL]),
        )
    )
    async def recap(self, interaction: Interaction, period: str | None = None) -> None:
        await show(interaction, lambda told: Reply(public=recap_message(told)), recap.recap, period)

    @app_commands.command(description="Take a character off this table, keeping its marks")
    @options(who=("A name, or names with commas", suggest.heroes))
    async def leave(self, interaction: Interaction, who: str) -> None:
        await play(interaction, ownership.leave, who)

    @app_commands.command(description="GMs: let another channel share this table")
    @options(channel="A channel or thread where you are a GM too")
    async def link(
        self, interaction: Interaction, channel: app_commands.Transform[Named, PlacesOfPlay]
    ) -> None:
        async def work(game: Game, caller: Caller) -> Reply[Message]:
            require_place_of_play(channel)
            other = await where_is(interaction, channel, channel.permissions)
            return card_reply(await game.change(caller, setup.link, other, channel.name))

        await respond(interaction, work)

    @app_commands.command(description="GMs: give this thread or linked channel a table of its own")
    @options(back="Go back to the table that it had before, instead of a fresh one")
    async def split(self, interaction: Interaction, back: bool = False) -> None:
        await play(interaction, setup.split, back)

    @app_commands.command(description="GMs: start this forum's new posts with this table's GMs and rules")
    async def forum(self, interaction: Interaction) -> None:
        await play(interaction, setup.share_with_forum)

    @app_commands.command(description="GMs: get the whole table as a file")
    async def export(self, interaction: Interaction) -> None:
        await show_file(
            interaction, lambda exported: view.export_message(*exported), export.export_with_omissions
        )

    @app_commands.command(name="import", description="GMs: restore an exported table in this empty one")
    @options(file="The file from /table export")
    async def import_(self, interaction: Interaction, file: discord.Attachment) -> None:
        async def work(game: Game, caller: Caller) -> Reply[Message]:
            await game.look(caller, restore.check_import)
            async with game.workers.room_for_a_file(caller):
                content = await download(file, limits.TABLE_BYTES, f"the limit is 5 MiB. {SEND_INSTEAD}")
                return card_reply(await game.change(caller, restore.import_table, content))

        await respond(interaction, work)


@on(ChooseSetting)
async def choose_setting(interaction: Interaction, menu: ChooseSetting) -> None:
    await show(interaction, partial(setting_reply, "".join(menu.chosen)), house_rules.house_rules)


@on(ChooseValue)
async def choose_value(interaction: Interaction, menu: ChooseValue) -> None:
    def view(result: tuple[Reply[Card], house_rules.HouseRules]) -> Response:
        reply, house = result
        return replace(card_reply(reply), update=rules_message(house))

    await change(interaction, view, house_rules.set_from_screen, menu.setting, "".join(menu.chosen))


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
