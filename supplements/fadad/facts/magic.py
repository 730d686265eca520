"""Facts about spells, miracles and the undead, and what sleep gives back."""

from typing import Literal

from models.facts.fact import Fact, Public, Secret
from rules.mods import Mod

# Magic


class SpellCast(Fact, kind="spell cast"):
    """On the note's `other`, if it has one."""

    spell: Public[str]
    left_to_gm: Public[bool]  # the bot applied no effect
    pool: Secret[str | None]
    left: Secret[int | None]


class CantripCast(Fact, kind="cantrip cast"):
    since_rest: Public[int]


class SavingThrow(Fact, kind="saving throw"):
    saved: Public[bool]


class SpellBent(Fact, kind="spell bent"):
    worked: Public[bool]
    harder_by: Secret[tuple[Mod, ...] | None]


class Researched(Fact, kind="researched"):
    spell: Public[str]
    result: Public[Literal["mastered", "progress", "nothing"]]
    successes: Secret[int | None]
    needed: Secret[int | None]


class ResearchPrice(Fact, kind="research price"):
    workspace: Public[str]
    hurried: Public[bool]


class MiraclePleaded(Fact, kind="miracle pleaded"):
    granted: Public[bool]


# The undead

UndeadResult = Literal["ignored", "stalled", "turned", "destroyed", "controlled", "bound"]


class UndeadFaced(Fact, kind="undead faced"):
    result: Public[UndeadResult]
    count: Public[int] = 0


class UndeadCounted(Fact, kind="undead counted"):
    margin: Secret[int]
    dice: Secret[int]
    count: Secret[int]


class UndeadHeld(Fact, kind="undead held"):
    most: Secret[int]


# Rest


class Regained(Fact, kind="regained"):
    pool: Public[str]
    gain: Secret[int | None]
    now: Secret[int | None]
