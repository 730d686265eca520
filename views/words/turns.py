"""Words for a fight and its turns."""

from models.facts import turns as facts
from rules.text.sentences import counted, listed
from views.words.wording import Telling, Words, wording


@wording.register
def _(fact: facts.TurnStarted, told: Telling) -> Words:
    opening = "Fight! " if fact.opens_fight else ""
    whose = f"the {fact.side}'" if fact.side else f"{told.who}'s"
    return Words(f"{opening}Round {fact.round}: {whose} turn")


@wording.register
def _(fact: facts.JoinedFight, told: Telling) -> Words:
    rolled = "" if fact.initiative is None else f"Initiative {told.ladder.label(fact.initiative)}"
    rolled += ", untrained" if fact.untrained else ""
    side = f", with the {fact.side}" if fact.side else ""
    return Words(f"{told.who} joins the fight{side}", numbers=rolled)


@wording.register
def _(fact: facts.Done, told: Telling) -> Words:
    return Words(f"{told.who} is done for the turn")


@wording.register
def _(fact: facts.LeftFight, told: Telling) -> Words:
    return Words(f"{told.who} leaves the fight")


@wording.register
def _(fact: facts.SideBeaten, told: Telling) -> Words:
    return Words(f"Every {'foe' if fact.side == 'foes' else 'hero'} is down. /fight end finishes the fight.")


@wording.register
def _(fact: facts.FightEnded, told: Telling) -> Words:
    return Words(
        f"The fight ends after {counted(fact.rounds, 'round')}",
        "Wounds stay, and the Unconscious stay out. Other stun clears.",
    )


@wording.register
def _(fact: facts.RoundWasUsed, told: Telling) -> Words:
    earlier = "has recovered" if fact.recovered_first else "has acted"
    return Words(f"⚠️ {told.who} {earlier} in this round already, and a recovery takes the whole round")


@wording.register
def _(fact: facts.TurnNotPassed, told: Telling) -> Words:
    return Words(f"⚠️ This counts in round {fact.round}: only the board or /fight next passes the turn")


@wording.register
def _(fact: facts.FoesFromBefore, told: Telling) -> Words:
    return Words(
        f"⚠️ Here from before, and in the fight too: {listed(fact.names)}", "/npc remove takes any away."
    )


@wording.register
def _(fact: facts.FoeStands, told: Telling) -> Words:
    return Words(f"{told.who}: {fact.how or 'standing'}")
