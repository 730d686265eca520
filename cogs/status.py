"""How characters stand: /status, /pool, /award and /tag."""

from discord import app_commands
from discord.ext import commands

from client.discord_bot import Interaction
from client.options import HEROES, SEVERAL, WHO, options
from client.reply import change, play, show
from client.routing import on
from services import suggest
from services.characters import awards, status
from services.fights import own_marks, tag_command
from views import prompts
from views.controls.cards import MarkOwnBox, OpenMarks
from views.message import shown
from views.status import boxes_message, status_message


class StatusCommands(commands.Cog):
    @app_commands.command(description="See wounds, stun, pools and tags")
    @options(who=("The character; yours if left out", suggest.anyone), public="Show it to the table")
    async def status(self, interaction: Interaction, who: str | None = None, public: bool = False) -> None:
        await show(interaction, lambda seen: shown(status_message(seen), public), status.status, who, public)

    @app_commands.command(description="Spend from a pool, or regain")
    @options(
        name=("The pool: fudge, ep, psp, or one on the sheet", suggest.pools),
        change="Negative to spend, positive to regain",
        who=WHO,
    )
    async def pool(self, interaction: Interaction, name: str, change: int, who: str | None = None) -> None:
        await play(interaction, awards.change_pool, name, change, who)

    @app_commands.command(description="GMs: give experience or Fudge points")
    @options(
        what=(
            "ep, fudge, or refresh to raise Fudge points to the table's number",
            suggest.one_of(awards.KINDS),
        ),
        amount="How many, for each character; a refresh takes none",
        who=HEROES,
        why="What it is for, shown on the card and in the log and recap",
    )
    async def award(
        self,
        interaction: Interaction,
        what: str,
        amount: int | None = None,
        who: str | None = None,
        why: str | None = None,
    ) -> None:
        await play(interaction, awards.award, what, amount, who, why)

    @app_commands.command(description="Put a label on your character, or take one off. GMs can tag anyone")
    @options(
        who=(SEVERAL[0], suggest.taggable),
        text=(
            "The label, such as Prone. The same text again removes it; new numbers change it",
            suggest.tags,
        ),
        mod="Added to the character's rolls",
        trait=("Apply the modifier to this trait only", suggest.table_traits),
        rounds="How many rounds it lasts; until removed if left out",
    )
    async def tag(
        self,
        interaction: Interaction,
        who: str,
        text: str,
        mod: int | None = None,
        trait: str | None = None,
        rounds: int | None = None,
    ) -> None:
        await play(interaction, tag_command.tag, who, text, mod, trait, rounds)


@on(OpenMarks)
async def open_marks(interaction: Interaction, press: OpenMarks) -> None:
    await show(interaction, boxes_message, own_marks.boxes_for, press.character)


@on(MarkOwnBox)
async def mark_own_box(interaction: Interaction, press: MarkOwnBox) -> None:
    await change(interaction, prompts.vanishing, own_marks.mark, press.opened, press.character, press.box)
