"""Facts that let a table see that a sheet is fair: what a hero arrives with, and what an edit changed."""

from dataclasses import dataclass

from models.facts.fact import Fact, Public, Secret
from rules.building.budget import Overspend
from rules.building.differences import Difference


@dataclass(frozen=True)
class Arrival:
    """What a hero has beyond the table's allowance as it joins."""

    overspend: Overspend | None = None
    fudge_points: int | None = None  # if they are more than the table's
    tables_fudge_points: int | None = None
    ep: int = 0


class JoinedTable(Fact, kind="joined table"):
    """By being played or chosen there."""

    arrival: Public[Arrival] = Arrival()


class SheetEdited(Fact, kind="sheet edited"):
    differences: Secret[tuple[Difference, ...]]
    unlisted: Secret[int] = 0  # how many more there were


class EditedElsewhere(SheetEdited, kind="edited elsewhere"):
    """At another table."""


class OverBudget(Fact, kind="over budget"):
    overspend: Public[Overspend]


class BackWithinBudget(Fact, kind="back within budget"):
    pass
