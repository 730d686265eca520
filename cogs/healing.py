"""Damage by hand, and getting better: /damage, /heal, /recover, /aid, /treat and /rest."""

from discord import app_commands
from discord.ext import commands

from client.discord_bot import Interaction
from client.options import HEROES, MOD, SEVERAL, WHO, options
from client.reply import play
from services import suggest
from services.fights import damage_and_heal, recuperation, treat_command


class Healing(commands.Cog):
    @app_commands.command(description="GMs: deal damage, with no defence subtracted")
    @options(
        who=SEVERAL,
        amount=(
            "5, 5 lethal, 5 stun, 5 wound, a box such as hurt, dice such as 1d6, or 2 sanity",
            suggest.amounts,
        ),
    )
    async def damage(self, interaction: Interaction, who: str, amount: str) -> None:
        await play(interaction, damage_and_heal.damage, who, amount)

    @app_commands.command(description="GMs: clear wounds or stun at once, with no roll and no time passing")
    @options(
        who=SEVERAL,
        what=("all, stun, scratches, a box such as hurt, or a healing result such as good", suggest.cures),
    )
    async def heal(self, interaction: Interaction, who: str, what: str) -> None:
        await play(interaction, damage_and_heal.heal, who, what)

    @app_commands.command(
        description="Your own stun: catch your breath to clear some. For wounds, use /treat"
    )
    @options(who=WHO)
    async def recover(self, interaction: Interaction, who: str | None = None) -> None:
        await play(interaction, recuperation.recover, who)

    @app_commands.command(description="Wake someone else who is Unconscious. For wounds, use /treat")
    @options(
        who=("The Unconscious character", suggest.anyone),
        by=("The helper; your character if left out", suggest.playable),
    )
    async def aid(self, interaction: Interaction, who: str, by: str | None = None) -> None:
        await play(interaction, recuperation.aid, who, by)

    @app_commands.command(
        description="Wounds: roll a healing skill, once for each. For stun, use /recover or /aid"
    )
    @options(
        who=("The wounded character", suggest.anyone),
        by=("The healer; your character if left out", suggest.playable),
        mod=MOD,
    )
    async def treat(self, interaction: Interaction, who: str, by: str | None = None, mod: int = 0) -> None:
        await play(interaction, treat_command.treat, who, by, mod)

    @app_commands.command(
        description="GMs: let hours or weeks pass, which clears stun and slowly mends wounds"
    )
    @options(
        for_=(
            "How long: 10 minutes, 8 hours, 2 weeks",
            suggest.one_of(["10 minutes", "1 hour", "8 hours", "1 week", "2 weeks"]),
        ),
        how=("For PSP and spells; sleeping if left out", suggest.ways_to_rest),
        who=(HEROES[0], suggest.any_several),
    )
    async def rest(
        self, interaction: Interaction, for_: str, how: str | None = None, who: str | None = None
    ) -> None:
        await play(interaction, recuperation.rest, for_, how, who)
