"""Facts of rolls inside prose. The prose itself is the report's comment, with its rolls taken out."""

from dataclasses import dataclass

from models.facts.fact import Fact, Public


@dataclass(frozen=True)
class Post:
    """Where a message is."""

    server_id: int  # 0 in a DM
    channel_id: int
    message_id: int  # 0 if it is not known


class Narrated(Fact, kind="narrated"):
    """A title. Each roll is the check of a `RolledInProse`."""

    post: Public[Post | None] = None  # that was rolled from its menu
    rolled_before: Public[int] = 0  # how often that post had been


class RolledInProse(Fact, kind="rolled in prose"):
    bracket: Public[int]  # which pair, from 0. Repeats share one


class NotTheDefence(Fact, kind="not the defence"):
    pass
