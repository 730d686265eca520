"""/mind and /psi."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from client.discord_bot import Interaction
from client.options import MOD, WHO, options
from client.reply import play, show
from services import suggest
from supplements.fadad import conversions
from supplements.fadad.rules.duels import ATTACK_MODES, DEFENCE_MODES
from supplements.fadad.services import duel, mind, psi
from supplements.fadad.suggest import psi_powers

VICTIM = ("The controlled character; yours if left out", suggest.playable)


class MindCommands(commands.GroupCog, name="mind", description="FADAD: mind control"):
    @app_commands.command(
        description="Take control of a mind by FADAD's rules. For a Supers mental power, use /attack"
    )
    @options(
        target=("The victim", suggest.anyone),
        who=WHO,
        skill=(
            "A trait, a memorised spell or a level; Mind Control, or else a spell, if left out",
            suggest.rollable,
        ),
    )
    async def control(
        self, interaction: Interaction, target: str, who: str | None = None, skill: str | None = None
    ) -> None:
        await play(interaction, mind.control, target, who, skill)

    @app_commands.command(description="Resist one command, draining a level of Willpower")
    @options(who=VICTIM)
    async def resist(self, interaction: Interaction, who: str | None = None) -> None:
        await play(interaction, mind.resist, who)

    @app_commands.command(name="break", description="Spend 1 Ité and try to break free")
    @options(who=VICTIM)
    async def break_(self, interaction: Interaction, who: str | None = None) -> None:
        await play(interaction, mind.break_free, who)

    @app_commands.command(description="Let go of a mind that you control")
    @options(target=("The victim", suggest.anyone))
    async def release(self, interaction: Interaction, target: str) -> None:
        await play(interaction, mind.release, target)


class PsiCommands(commands.GroupCog, name="psi", description="FADAD: psionics"):
    @app_commands.command(description="Activate a psionic power, paying its PSP")
    @options(
        power=("A power on the sheet", psi_powers),
        target=("Whom it is used on", suggest.any_several),
        who=WHO,
        mod=MOD,
        aware="Project Force: the target expects it, and defends at −3",
        touching="Molecular Agitation: the target only touches the heated thing",
    )
    async def use(
        self,
        interaction: Interaction,
        power: str,
        target: str | None = None,
        who: str | None = None,
        mod: int = 0,
        aware: bool = False,
        touching: bool = False,
    ) -> None:
        await play(interaction, psi.use, power, target, who, mod, aware, touching)

    @app_commands.command(description="Stop maintaining a power")
    @options(power=("The power; all of them if left out", psi_powers), who=WHO)
    async def stop(self, interaction: Interaction, power: str | None = None, who: str | None = None) -> None:
        await play(interaction, psi.stop, power, who)

    @app_commands.command(description="Attack a mind in telepathic combat")
    @options(
        target=("The defender", suggest.anyone),
        attack=("The attack mode", suggest.one_of(mode.name for mode in ATTACK_MODES)),
        defense=(
            "The defence mode; the defender's best if left out",
            suggest.one_of(mode.name for mode in DEFENCE_MODES),
        ),
        who=WHO,
        mod=MOD,
    )
    async def duel(
        self,
        interaction: Interaction,
        target: str,
        attack: str,
        defense: str | None = None,
        who: str | None = None,
        mod: int = 0,
    ) -> None:
        await play(interaction, duel.duel, target, attack, defense, who, mod)

    @app_commands.command(description="Convert an AD&D power score modifier to a difficulty")
    @options(modifier="The power score's modifier, such as -4")
    async def convert(self, interaction: Interaction, modifier: int) -> None:
        view = partial(conversions.psi_difficulty_reply, modifier)
        await show(interaction, view, conversions.psi_difficulty, modifier)
