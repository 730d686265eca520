"""/magic."""

from discord import app_commands
from discord.ext import commands

from client.discord_bot import Interaction
from client.options import MOD, WHO, options
from client.reply import play, say
from services import suggest
from supplements.fadad import conversions
from supplements.fadad.rules.magic import CASTERS, WORKSPACES
from supplements.fadad.services import miracles, research, spells, trials, undead
from supplements.fadad.suggest import spells as spell_names

CASTER = ("wizard rolls Intelligence and priest Wisdom; wizard if left out", suggest.one_of(CASTERS))
SPELL = ("The spell", spell_names)


class MagicCommands(commands.GroupCog, name="magic", description="FADAD: spells, miracles and the undead"):
    @app_commands.command(description="Cast a memorised spell")
    @options(
        spell=SPELL,
        target=("Whom it is cast on: a name, a group, or several with commas", suggest.any_several),
        who=WHO,
        level="Its level, where you have pools for several",
        damage="Its AD&D dice, and their kind if it matters: 6d6 or 6d6 fire",
        save=("What each target must roll on Reté; usually Great. No saves if left out", suggest.levels),
    )
    async def cast(
        self,
        interaction: Interaction,
        spell: str,
        target: str | None = None,
        who: str | None = None,
        level: int | None = None,
        damage: str | None = None,
        save: str | None = None,
    ) -> None:
        await play(interaction, spells.cast, spells.CastOrder(spell, target, level, damage, save), who)

    @app_commands.command(description="Cast a cantrip; the fourth without a rest is tiring")
    @options(who=WHO)
    async def cantrip(self, interaction: Interaction, who: str | None = None) -> None:
        await play(interaction, spells.cantrip, who)

    @app_commands.command(description="Make a saving throw with Reté")
    @options(vs=("The difficulty; Great if left out", suggest.levels), who=WHO)
    async def save(self, interaction: Interaction, vs: str | None = None, who: str | None = None) -> None:
        await play(interaction, trials.save, vs, who)

    @app_commands.command(description="Roll to turn a memorised spell into another")
    @options(
        caster=CASTER,
        lower_level="The new spell is of a lower level: 1 easier",
        other_school="It is of another school: 1 harder, for wizards",
        unfamiliar="It is unfamiliar: 1 harder",
        unofficial="It is not an official spell: from 1 to 10 harder",
        who=WHO,
    )
    async def bend(
        self,
        interaction: Interaction,
        caster: str | None = None,
        lower_level: bool = False,
        other_school: bool = False,
        unfamiliar: bool = False,
        unofficial: int = 0,
        who: str | None = None,
    ) -> None:
        await play(
            interaction,
            trials.bend,
            trials.BendOrder(caster, lower_level, other_school, unfamiliar, unofficial),
            who,
        )

    @app_commands.command(description="Make one attempt at researching a spell")
    @options(
        spell=SPELL,
        level="The spell's level, which is how many successes it needs",
        workspace=("full, modest (−1) or none (−2); full if left out", suggest.one_of(WORKSPACES)),
        caster=CASTER,
        hurry="Spend 1 EP to cut the time and the gold",
        who=WHO,
    )
    async def research(
        self,
        interaction: Interaction,
        spell: str,
        level: int = 1,
        workspace: str | None = None,
        caster: str | None = None,
        hurry: bool = False,
        who: str | None = None,
    ) -> None:
        await play(interaction, research.research, spell, level, workspace, caster, hurry, who)

    @app_commands.command(description="Roll 6dF for a god's attention")
    @options(
        mod=MOD,
        priest="The petitioner is a priest: +1. As the sheet says if left out",
        potential="Their Potential: +1 from 3, +2 from 11. The sheet's if left out",
        demigod="The deity is a demigod: +1",
        greater_power="The deity is a greater power: −1",
        abused="An unfriendly god's name is spoken and abused: +1, and nothing else counts",
        who=WHO,
        spoken="No plea: an unfriendly god's name is only spoken aloud",
    )
    async def miracle(
        self,
        interaction: Interaction,
        mod: int = 0,
        priest: bool | None = None,
        potential: int | None = None,
        demigod: bool = False,
        greater_power: bool = False,
        abused: bool = False,
        who: str | None = None,
        spoken: bool = False,
    ) -> None:
        await play(
            interaction,
            miracles.miracle,
            miracles.Plea(mod, priest, potential, demigod, greater_power, abused, spoken),
            who,
        )

    @app_commands.command(description="Turn, destroy or control the undead")
    @options(
        vs=(
            "Their resistance as a level, or the NPCs: a name, a group, or several with commas",
            suggest.opponents,
        ),
        who=WHO,
        control="Command them instead of turning them",
        mod=MOD,
    )
    async def undead(
        self, interaction: Interaction, vs: str, who: str | None = None, control: bool = False, mod: int = 0
    ) -> None:
        await play(interaction, undead.undead, vs, who, control, mod)

    @app_commands.command(description="Convert a spell's AD&D damage dice")
    @options(dice="Such as 6d6 or 2d4+1d8")
    async def damage(self, interaction: Interaction, dice: str) -> None:
        await say(interaction, lambda: conversions.damage_reply(dice))

    @app_commands.command(description="Convert a spell's AD&D casting time")
    @options(time="Such as 5, 1 round or 2 turns")
    async def time(self, interaction: Interaction, time: str) -> None:
        await say(interaction, lambda: conversions.casting_time_reply(time))
