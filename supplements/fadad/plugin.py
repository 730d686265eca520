"""FADAD as `bot.py` plugs it in."""

from importlib.resources import files

from cogs.supplement import Supplement
from supplements.fadad import log_words, words  # noqa: F401  (they register the wording of its facts)
from supplements.fadad.commands import MagicCommands, MindCommands, PsiCommands
from supplements.fadad.hooks import FadadHooks
from views.help import HelpPage

FADAD = Supplement(
    FadadHooks(),
    cogs=(MagicCommands, MindCommands, PsiCommands),
    help_pages=(HelpPage("fadad", "FADAD", files("supplements.fadad") / "help.md"),),
)
