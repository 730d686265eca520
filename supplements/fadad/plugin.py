"""FADAD as `bot.py` plugs it in."""

from importlib.resources import files

from supplements.fadad import words  # noqa: F401  (it registers the wording of its facts)
from supplements.fadad.commands.magic import MagicCommands
from supplements.fadad.commands.minds import MindCommands, PsiCommands
from supplements.fadad.hooks import FadadHooks
from supplements.supplement import Supplement
from views.help import HelpPage

FADAD = Supplement(
    FadadHooks(),
    cogs=(MagicCommands, MindCommands, PsiCommands),
    help_pages=[
        HelpPage(topic, files("supplements.fadad") / "help" / f"{topic}.md")
        for topic in FadadHooks.help_topics
    ],
)
