"""The only place where the parts are wired together: `create_bot()` and the `fudgebot` command."""

import secrets
from collections.abc import Sequence

from client.discord_bot import FudgeBot
from client.gate import Gate
from client.out_of_memory import TRY_LATER
from client.routing import Presses, on_command_error
from cogs import CORE_COGS
from cogs.narration import PostMenu
from cogs.servers import Guilds
from hosting.command import run_command
from hosting.exits import NEEDS_A_PERSON
from rules.dice import Die
from services.game import Game
from settings import Settings, load_settings
from supplements.fadad.plugin import FADAD
from supplements.supplement import Supplement
from views.help import help_pages

__all__ = ["NEEDS_A_PERSON", "SUPPLEMENTS", "TRY_LATER", "create_bot", "fair_die", "main"]

SUPPLEMENTS = (FADAD,)


def fair_die(sides: int) -> int:
    return secrets.randbelow(sides) + 1


def create_bot(
    *,
    database_url: str | None = None,
    die: Die | None = None,
    settings: Settings | None = None,
    supplements: Sequence[Supplement] = SUPPLEMENTS,
) -> FudgeBot:
    """A bot ready to run. This needs no token and does no I/O. `die(sides)` gives 1 to `sides`."""
    settings = settings or load_settings()
    game = Game(
        database_url or settings.database_url.get_secret_value(),
        die or fair_die,
        [supplement.hooks for supplement in supplements],
    )
    bot: FudgeBot = FudgeBot(
        game,
        Gate(settings.commands_per_minute),
        [
            *CORE_COGS,
            Presses,
            lambda: Guilds(bot),
            lambda: PostMenu(bot),
            *(cog for supplement in supplements for cog in supplement.cogs),
        ],
        help_pages(page for supplement in supplements for page in supplement.help_pages),
        shard_count=settings.shard_count,
        shard_ids=settings.shard_ids,
    )
    bot.tree.error(on_command_error)
    return bot


def main() -> None:
    run_command(create_bot)


if __name__ == "__main__":
    main()
