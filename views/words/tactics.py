"""Words for stances, numbers, treatment, and what an attack needs to be ready."""

from models.facts import conditions as facts
from rules.ladder import signed
from rules.text.sentences import counted
from views.words.conditions import state
from views.words.wording import Telling, Words, wording


@wording.register
def _(fact: facts.StanceTaken, told: Telling) -> Words:
    late = "Changed after acting in this round." if fact.after_acting else ""
    if not fact.offence:
        return Words(f"{told.who} takes the usual stance", late)
    kind = "an offensive" if fact.offence > 0 else "a defensive"
    trade = f"Attack rolls {signed(fact.offence)}, defence rolls {signed(-fact.offence)}."
    return Words(f"{told.who} takes {kind} stance", late, trade)


@wording.register
def _(fact: facts.Outnumbered, told: Telling) -> Words:
    return Words(f"{told.who} is outnumbered by {fact.foes}: {signed(1 - fact.foes)}")


@wording.register
def _(fact: facts.Treated, told: Telling) -> Words:
    patient = "their own wounds" if told.other == told.who else f"{told.other}'s wounds"
    if not fact.levels:
        return Words(f"{told.who} fails to treat {patient}", "Each wound takes only one try.")
    eased = f"Each untreated wound drops {counted(fact.levels, 'level')}."
    rest = (
        "A wound stays put if the row below is full." if fact.was == fact.now else f"Was {state(fact.was)}."
    )
    return Words(f"{told.who} treats {patient}: now {state(fact.now)}", f"{eased} {rest}")


@wording.register
def _(fact: facts.PowerTried, told: Telling) -> Words:
    return Words(f"{told.who}'s {fact.power or 'power'} {'works' if fact.worked else 'fails to work'}")


@wording.register
def _(fact: facts.PowerBegun, told: Telling) -> Words:
    detail = "It takes a round, and comes on as their next turn starts."
    return Words(f"{told.who} powers up {fact.power}".rstrip(), detail)


@wording.register
def _(fact: facts.PowerCameOn, told: Telling) -> Words:
    return Words(f"{told.who}'s {fact.power or 'power'} comes on")


@wording.register
def _(fact: facts.AmmunitionSpent, told: Telling) -> Words:
    return Words(f"{told.who}'s {fact.pool}: {fact.left:,} left")


@wording.register
def _(fact: facts.OutOfAmmunition, told: Telling) -> Words:
    return Words(f"{told.who} is out of ammunition")
