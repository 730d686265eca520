"""The format of a table's export, which `export` writes and `restore` reads.

Ids and moments are replaced by labels, so that the same table always makes the same file.
"""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from models.codec import Codec
from rules.building.lists import CampaignLists
from rules.condition import Condition
from rules.sheet import Sheet
from rules.turns import Allegiance, Fight, Side, Turn

FORMAT = 4
THIS_FIGHT, ANOTHER_FIGHT = 1, 2
GONE = "#gone"


@dataclass(frozen=True)
class Standing:
    """How one character stands at the table. The list of these runs beside `characters`."""

    condition: Condition = Condition()
    initiative: int | None = None  # set for those in the fight
    tiebreak: int | None = None
    acted: bool = False
    drawn_in_on: Side | None = None  # for a bystander
    last_attack: str = ""  # these two are kept only during a fight
    last_attacker: str = ""


@dataclass(frozen=True)
class Entry:
    """One character. A guest has no sheet."""

    name: str
    sheet: Sheet | None = None
    pools: dict[str, int] = field(default_factory=dict)
    npc: bool = False
    minion: bool = False
    hidden: bool = False
    owner: str | None = None
    side: Allegiance = "foes"  # of an NPC
    earned: int = 0  # the worth of what EP have bought, in twelfths of a gift
    # These repeat `sheet` and the standing for other programs to read. An import doesn't use them.
    traits: dict[str, int] = field(default_factory=dict)
    gifts: tuple[str, ...] = ()
    faults: tuple[str, ...] = ()
    strength_scale: int = 0
    mass_scale: int = 0
    speed_scale: int = 0
    wounds: dict[str, int] = field(default_factory=dict)
    stun: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Departed:
    """A hero who has left the table. Its marks wait for a return. Its sheet is not the table's to give."""

    entry: Entry
    condition: Condition = Condition()


@dataclass(frozen=True)
class FightEntry:
    state: Fight
    round: int = 1  # repeats `state`, for other programs


@dataclass(frozen=True)
class Archive:
    rules: dict[str, str]
    fight: FightEntry | None
    characters: tuple[Entry, ...]
    standings: tuple[Standing, ...]
    format: int
    checksum: str
    departed: tuple[Departed, ...] = ()
    lists: CampaignLists | None = None


ARCHIVES = Codec[Archive](Archive)
STANDINGS = Codec[Standing](Standing)
DEPARTED = Codec[Departed](Departed)
FIGHTS = Codec[Fight](Fight)


def checksum(document: dict[str, Any]) -> str:
    """Of the content, not the bytes, so that a file saved again by another editor still matches."""
    content = {key: value for key, value in document.items() if key != "checksum"}
    return hashlib.sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


@dataclass(frozen=True)
class Relabeller:
    """Turns ids into labels, or labels back into ids."""

    fight_id: Callable[[int], int]
    characters: dict[str, str]

    def turn(self, turn: Turn) -> Turn:
        slot = turn.slot
        if slot and slot.id not in ("heroes", "foes"):
            slot = replace(slot, id=self.characters.get(slot.id, GONE))
        return Turn(turn.fight and self.fight_id(turn.fight), turn.round, slot)

    def condition(self, condition: Condition) -> Condition:
        tags = tuple(
            replace(
                tag,
                until=tag.until and self.turn(tag.until),
                source=tag.source and self.characters.get(tag.source, GONE),
                upkeep=tag.upkeep and replace(tag.upkeep, due=self.turn(tag.upkeep.due)),
            )
            for tag in condition.tags
        )
        until, roused = (turn and self.turn(turn) for turn in (condition.stunned_until, condition.roused))
        return replace(condition, tags=tags, stunned_until=until, roused=roused)
