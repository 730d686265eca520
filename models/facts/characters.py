"""Facts about who plays whom, and about sheets and pools."""

from typing import Literal

from models.facts.fact import Fact, Public, Secret
from models.facts.fairness import Arrival
from rules.sheet import TraitKind
from rules.turns import Allegiance


class Registered(Fact, kind="registered"):
    one_of_several: Public[bool] = False  # of its owner's at this table
    arrival: Public[Arrival] = Arrival()


class Chosen(Fact, kind="chosen"):
    pass


class Lent(Fact, kind="lent"):
    """To the note's member."""


class LoanEnded(Fact, kind="loan ended"):
    pass


class LeftTable(Fact, kind="left table"):
    pass


class Retired(Fact, kind="retired"):
    pass


class EditedAlike(Fact, kind="edited alike"):
    """The rest of a group were given the same sheet."""

    others: Secret[int]


class TraitSet(Fact, kind="trait set"):
    trait: Secret[str]
    level: Secret[int | None]  # None if it was removed
    was: Secret[int | None]  # None if it is new
    added_as: Secret[TraitKind | None] = None  # set if a campaign's list made it other than the usual


class NumberSet(Fact, kind="number set"):
    """A number on the sheet that is no level, such as Scale."""

    name: Secret[str]
    number: Secret[int | None]  # None if it was removed


class TraitRaised(Fact, kind="trait raised"):
    trait: Secret[str]
    level: Secret[int]
    is_new: Secret[bool]
    price: Secret[int]
    left: Secret[int]


class NameRead(Fact, kind="name read"):
    """How a typed name was taken, where it wasn't simply that of a trait on the sheet."""

    typed: Secret[str]
    trait: Secret[str]
    begun: Secret[str] = ""  # the name that it was the beginning of
    attack: Secret[str] = ""  # the attack that it named, which rolls the trait
    others: Secret[tuple[str, ...]] = ()  # the traits that may have been meant instead


class PoolChanged(Fact, kind="pool changed"):
    pool: Public[str]
    by: Secret[int | None]
    left: Secret[int | None]
    size: Secret[int | None]


class Awarded(Fact, kind="awarded"):
    pool: Public[str]
    refreshed_to: Public[int | None] = None
    amount: Public[int | None] = None  # to each


NpcSource = Literal["stats", "group", "library", "stock", "blank"]


class NpcsAdded(Fact, kind="npcs added"):
    first_name: Secret[str]
    last_name: Secret[str]
    hidden: Secret[bool]
    minion: Secret[bool]
    during_fight: Secret[bool]
    side: Secret[Allegiance] = "foes"
    source: Secret[NpcSource] = "stats"
    kept: Secret[Literal["new", "replaced", "unchanged", "no room"] | None] = None  # in its GM's library


class GapInGroup(Fact, kind="gap in group"):
    """Some of a numbered group are hidden."""

    group: Secret[str]


class NpcRemoved(Fact, kind="npc removed"):
    pass


class NpcHidden(Fact, kind="npc hidden"):
    hidden: Public[bool]


class SideTaken(Fact, kind="side taken"):
    side: Public[Allegiance]
