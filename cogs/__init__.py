"""The product, a subject to a file: its commands, and beside them what its buttons do.

Importing a file registers its buttons' handlers with `client.routing`.
"""

from cogs import builder, fight_panel, questions
from cogs.characters import PowerCommands, SheetCommands
from cogs.combat import Combat
from cogs.fights import BoardCommand, FightCommands
from cogs.healing import Healing
from cogs.help import HelpCommand, Welcome
from cogs.history import UndoCommand
from cogs.npcs import NpcCommands
from cogs.privacy import PrivacyCommands
from cogs.rolling import Rolling
from cogs.status import StatusCommands
from cogs.tables import TableCommands

__all__ = ["CORE_COGS", "builder", "fight_panel", "questions"]

CORE_COGS = (
    Rolling,
    Combat,
    StatusCommands,
    Healing,
    UndoCommand,
    BoardCommand,
    FightCommands,
    NpcCommands,
    SheetCommands,
    PowerCommands,
    TableCommands,
    PrivacyCommands,
    HelpCommand,
    Welcome,
)
