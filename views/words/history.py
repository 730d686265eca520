"""Words for rolls, Fudge points, undo and the log."""

from models.facts import history as facts
from rules.dice import USUAL_DICE
from rules.ladder import signed
from rules.text.sentences import counted
from views.words.wording import Telling, Words, wording

_SPENT_ON = {"plus": "for +1", "succeed": "to succeed", "soften": "to soften the blow"}
_WITHHELD = {
    "secret roll": "A secret roll",
    "secret": "Something happened",
    "gm's action": "A GM's action",
    "erased": "Erased at a member's request",
}
_SUBJECTS = {
    "damage": "Damage",
    "healing": "Healing",
    "tags": "Tags",
    "stances": "Stances",
    "joining the fight": "Into the fight",
    "leaving the fight": "Out of the fight",
    "leaving the table": "Leaving the table",
    "npcs removed": "NPCs removed",
    "npcs hidden": "NPCs hidden",
    "npcs revealed": "NPCs revealed",
    "sides": "Sides",
    "heroes accepted": "Characters accepted",
}


@wording.register
def _(fact: facts.RollAsked, told: Telling) -> Words:
    needing = "" if fact.difficulty is None else f", needing {told.ladder.label(fact.difficulty)}"
    needing += f" for {fact.measure.words}" if fact.measure else ""
    mod = f" {signed(fact.mod)}" if fact.mod else ""
    mod += "" if fact.count == USUAL_DICE else f" on {fact.count}dF"
    needing += f", against {told.other}" if told.other else ""
    if fact.goal:
        return Words(f"A contest of {fact.trait}{mod}{needing}")
    if fact.blind:
        return Words(f"Roll {fact.trait}{mod} blind{needing}", "Only GMs see the results.")
    return Words(f"Roll {fact.trait}{mod}{needing}")


@wording.register
def _(fact: facts.RolledAsAsked, told: Telling) -> Words:
    return Words(f"{told.who} has rolled" if fact.blind else told.who)


@wording.register
def _(fact: facts.PointSpent, told: Telling) -> Words:
    left = "" if fact.left is None else f"{fact.left} left"
    pressed = "pressed for them" if told.has_member else ""
    return Words(f"{told.who} spends a Fudge point {_SPENT_ON[fact.use]}", pressed, left)


@wording.register
def _(fact: facts.Undone, told: Telling) -> Words:
    return Words(f"Undone, with {counted(fact.unlisted, 'more change')}" if fact.unlisted else "Undone")


@wording.register
def _(fact: facts.Redone, told: Telling) -> Words:
    return Words("Redone")


@wording.register
def _(fact: facts.ChangedElsewhere, told: Telling) -> Words:
    what = f"{fact.pool} {signed(fact.by)}" if fact.pool else "the sheet changed"
    return Words(f"{told.who}, at another table: {what}")


@wording.register
def _(fact: facts.Withheld, told: Telling) -> Words:
    if fact.why == "secret roll" and told.who:
        return Words(f"{told.who} rolls in secret")
    return Words(_WITHHELD[fact.why])


@wording.register
def _(fact: facts.Subject, told: Telling) -> Words:
    return Words(_SUBJECTS[fact.subject])


@wording.register
def _(fact: facts.RolledAgainst, told: Telling) -> Words:
    return Words(f"Against {told.who}: {fact.trait}")
