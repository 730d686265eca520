"""Words for contests, a group's roll, distances, and attacks on nobody in particular."""

from models.facts import scenes as facts
from rules.ladder import figure, rank
from rules.power_costs import area_metres
from views.powers import measure
from views.words.wording import Telling, Words, wording


@wording.register
def _(fact: facts.ContestStopped, told: Telling) -> Words:
    return Words("The GM ends the contest" if fact.stopped else "The contest goes on")


@wording.register
def _(fact: facts.GroupRolled, told: Telling) -> Words:
    return Words("A roll for each")


@wording.register
def _(fact: facts.RolledInGroup, told: Telling) -> Words:
    return Words(told.who)


@wording.register
def _(fact: facts.DamageRolled, told: Telling) -> Words:
    return Words(f"The dice give {figure(fact.roll.total)}")


@wording.register
def _(fact: facts.PoolDamaged, told: Telling) -> Words:
    if fact.points is None:
        return Words(f"{told.who} loses {fact.pool}")
    return Words(
        f"{told.who} loses {fact.points:,} {fact.pool}", numbers=f"Now {fact.left:,} of {fact.size:,}"
    )


@wording.register
def _(fact: facts.AttackedLevel, told: Telling) -> Words:
    attack = f"{told.who}'s {fact.attack}" if fact.attack else told.who
    if not fact.hit:
        return Words(f"{attack} misses")
    damage = "" if fact.damage is None else f" for {fact.damage}, before defence"
    return Words(f"{attack} hits{damage}", "Nothing is marked.")


@wording.register
def _(fact: facts.AtDistance, told: Telling) -> Words:
    return Words(f"At {fact.metres:,} m", "" if fact.has_range else "No range is on the sheet to check.")


@wording.register
def _(fact: facts.AreaCovered, told: Telling) -> Words:
    return Words(f"The area has a radius of {measure(area_metres(rank(fact.level)))} m")


@wording.register
def _(fact: facts.OutOfForm, told: Telling) -> Words:
    return Words(f"{told.who} isn't in the form for that attack")


@wording.register
def _(fact: facts.Waited, told: Telling) -> Words:
    return Words(f"{told.who} waits until after {told.other}")
