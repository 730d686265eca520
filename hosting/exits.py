"""How a subcommand ends, in the terms of a service manager."""

from client.out_of_memory import TRY_LATER
from models.storage.errors import Outage
from rules.errors import Refusal

NEEDS_A_PERSON = 78  # EX_CONFIG: a service manager should not restart after this
INTERRUPTED = 130  # as a shell reports Ctrl+C


class DiscordAway(Refusal):
    def __init__(self, error: Exception) -> None:
        super().__init__(f"Discord can't be reached, or turned the bot away: {error}")


def status_for(refusal: Refusal) -> int:
    return TRY_LATER if isinstance(refusal, Outage | DiscordAway) else NEEDS_A_PERSON


def in_full(refusal: Refusal) -> str:
    """With its notes, which are for the host and never shown to a player."""
    return " ".join([str(refusal), *getattr(refusal, "__notes__", ())])
