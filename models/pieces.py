"""The kinds of piece that the state of play is made of."""

from dataclasses import dataclass
from typing import Literal

from models.piece_kinds import (
    Bookkeeping,
    ConditionKind,
    FightKind,
    IdentityKind,
    Kind,
    OverkillKind,
    PoolKind,
    PresenceKind,
    RulesKind,
)
from rules.building.lists import CampaignLists
from rules.condition import Condition
from rules.table_rules import TableRules
from rules.turns import Allegiance, Fight, Side


@dataclass(frozen=True)
class Identity:
    member_id: int | None = None  # the owner of a player character
    table_id: int | None = None  # the table of an NPC
    minion: bool = False
    hidden: bool = False
    retired: bool = False
    side: Allegiance = "foes"  # of an NPC


@dataclass(frozen=True)
class Claim:
    """A member's tie to something: a loan, an appointment, an inheritance or a choice."""

    member_id: int
    since: int = 0


@dataclass(frozen=True)
class Participation:
    """A character's part in one fight. Its slot in the turn order follows from this."""

    fight: int
    initiative: int = 0
    side: Side | None = None  # that a bystander was drawn in on
    tiebreak: int | None = None  # among equal initiatives, once someone has changed places


@dataclass(frozen=True)
class Bout:
    """One fighter's part in one card's melee, under simultaneous combat."""

    fight: int
    round: int
    foes: tuple[str, ...]  # their ids
    wounded: str = ""  # the id of the one whom it hit


@dataclass(frozen=True)
class Link:
    """Sends a channel to a table other than its usual one."""

    table_id: int
    member_id: int | None = None  # who linked it from the table's own channel
    own: bool = False  # split off, so this is the table's own channel
    former: int | None = None


@dataclass(frozen=True)
class Posted:
    """Where a fight's board is."""

    channel_id: int
    message_id: int  # 0 from when a card takes its place until it is posted again
    may_ping: bool = False  # the channel is known not to be a private thread
    replaced_id: int = 0  # the message that a card is taking over, while `message_id` is 0
    former: tuple[int, int] | None = (
        None  # the channel and message of the last board, in case it outlived a kill
    )


@dataclass(frozen=True)
class OpenCall:
    """Someone has been called on, at a table that sends reminders."""

    since: int  # seconds since 1970
    is_reminded: bool = False


@dataclass(frozen=True)
class Role:
    """An NPC of a library, or a group of them in an encounter."""

    name: str
    sheet_id: str = ""
    minion: bool = False
    side: Allegiance = "foes"
    hidden: bool = False
    copies: int | None = None  # None for one that has no number


@dataclass(frozen=True)
class LibraryEntry:
    member_id: int
    name: str
    roles: tuple[Role, ...]  # just one, unless it is an encounter
    is_encounter: bool = False


def library_keeper(member_id: int | str = "") -> str:
    """Stands in for a character's id on the stored sheets of a member's library."""
    return f"library:{member_id}"


# How a hero stands with a table. A guest has only been targeted there.
Presence = Literal["joined", "guest", "left"]

IDENTITY = IdentityKind[Identity]("identity", Identity, shared=True)
SHEET = Kind[str]("sheet", str, shared=True)  # the id of its present version
POOL = PoolKind("pool", int, shared=True, separable=True, drifts=True)  # subject `character:name`
# A new character's pools are one piece, however many they are. Each moves to `POOL` when it first changes.
FRESH_POOLS = Kind[dict[str, int]]("fresh pools", dict[str, int], shared=True, drifts=True, replayed=False)
# How much of the latest damage to a pool found it empty. Its subject is the pool's.
OVERKILL = OverkillKind("overkill", int, shared=True, replayed=False)
EARNED = Kind[int]("earned", int, shared=True)  # the worth of what EP have bought, in twelfths of a gift
LOAN = Kind[Claim]("loan", Claim, shared=True)
HEIR = Kind[Claim]("heir", Claim, shared=True)  # who owned an imported character
PRESENCE = PresenceKind[Presence]("seat", Presence, separable=True, drifts=True)
CHOICE = Kind[Claim]("choice", Claim, separable=True)  # subject `character:member`
CONDITION = ConditionKind("condition", Condition, separable=True)
PARTICIPATION = Kind[Participation]("place", Participation, separable=True)
ACTED = Bookkeeping[tuple[int, int]]("acted", tuple[int, int])  # the fight and the round
RECOVERED = Bookkeeping[tuple[int, int]]("recovered", tuple[int, int])  # likewise
LAST_ATTACK = Bookkeeping[str]("last attack", str)  # its name on the sheet
# For an NPC: the fight, and the id of whoever attacked it last.
LAST_ATTACKER = Bookkeeping[tuple[int, str]]("last attacker", tuple[int, str])
# The card whose news the board tells.
TURN_NEWS = Bookkeeping[int]("turn news", int, personal=False)
# Subject `character:card`: that card waits for its defence.
AWAITED = Kind[int]("awaited", int, separable=True, replayed=False)
BOUT = Bookkeeping[Bout]("bout", Bout)  # subject `character:card`
FIGHT = FightKind("fight", Fight, personal=False)
RULES = RulesKind("rules", TableRules, personal=False)
LISTS = Kind[CampaignLists]("lists", CampaignLists, personal=False)
GM = Kind[Claim]("gm", Claim, personal=False)  # subject `member:id` or `role:id`
BOARD = Kind[Posted]("board", Posted, personal=False)
# Subject `turn:token`, `attack:card` or `ask:card`. It is no part of play, so no event changes it.
CALL = Kind[OpenCall]("call", OpenCall, personal=False, replayed=False)
LINK = Kind[Link]("link", Link, shared=True, personal=False)  # subject: the channel's id
# Subject `member:npc:name` or `member:encounter:name`. A later change to an entry outlasts an undo.
LIBRARY = Bookkeeping[LibraryEntry]("library", LibraryEntry, shared=True, personal=False)
REVISION = Kind[str]("revision", str, shared=True, personal=False)  # new at every write
