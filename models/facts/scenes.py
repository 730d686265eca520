"""Facts of scenes: contests, a group's roll, distances, and attacks on nobody in particular."""

from models.facts.fact import Fact, Public, Secret
from rules.combat.damage import DamageRoll
from rules.mods import Mod
from rules.notation.tree import Expression
from rules.rolls import Roll


class ContestStopped(Fact, kind="contest stopped"):
    contest: Public[int]
    stopped: Public[bool] = True  # or else it goes on again


class GroupRolled(Fact, kind="group rolled"):
    """A title. Each roll is the check of a `RolledInGroup`."""


class RolledInGroup(Fact, kind="rolled in a group"):
    pass


class DamageRolled(Fact, kind="damage rolled"):
    thrown: Secret[Expression]

    @property
    def roll(self) -> Roll:
        return Roll(expression=self.thrown, numeric=True)


class PoolDamaged(Fact, kind="pool damaged"):
    pool: Public[str]
    points: Secret[int | None]  # of which some may have found it empty
    left: Secret[int | None]
    size: Secret[int | None]


class AttackedLevel(Fact, kind="attacked a level"):
    """An attack with no target. The report's check is its roll."""

    attack: Public[str]
    hit: Public[bool]
    potential: Secret[tuple[Mod, ...] | None] = None
    pieces: Secret[tuple[DamageRoll, ...] | None] = None
    damage: Secret[int | None] = None  # before any defence

    @property
    def can_be_bought(self) -> bool:
        return False


class AtDistance(Fact, kind="at a distance"):
    metres: Public[int]
    has_range: Public[bool] = True


class AreaCovered(Fact, kind="area covered"):
    level: Secret[int]


class OutOfForm(Fact, kind="out of form"):
    pass


class Waited(Fact, kind="waited"):
    """Until after the note's other character."""
