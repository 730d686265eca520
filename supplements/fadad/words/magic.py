"""Words for spells, miracles and the undead."""

from rules.ladder import signed
from supplements.fadad.facts import magic as facts
from supplements.fadad.rules import magic
from views.words import Telling, Words, wording
from views.words.log import log_wording

_RESEARCH = {"mastered": "masters", "progress": "makes progress on", "nothing": "gets nowhere with"}
_UNDEAD = {
    "turned": "turns",
    "destroyed": "destroys",
    "controlled": "takes control of",
    "bound": "binds for good",
}


@wording.register
def _(fact: facts.SpellCast, told: Telling) -> Words:
    target = f" on {told.other}" if told.other else ""
    detail = "The GM says what it does. A target may save with /magic save." if fact.left_to_gm else ""
    left = f"{fact.pool}: {fact.left} left" if fact.pool else ""
    return Words(f"{told.who} casts {fact.spell}{target}", detail, left)


@wording.register
def _(fact: facts.CantripCast, told: Telling) -> Words:
    tired = fact.since_rest >= magic.TIRING_CANTRIP
    toll = "Fatigued: −1 to all rolls until a rest." if tired else "The fourth brings fatigue."
    return Words(f"{told.who} casts a cantrip", f"{fact.since_rest} without a rest. {toll}")


@wording.register
def _(fact: facts.SavingThrow, told: Telling) -> Words:
    return Words(f"{told.who} saves" if fact.saved else f"{told.who} fails to save")


@wording.register
def _(fact: facts.SpellBent, told: Telling) -> Words:
    terms = " ".join(f"{signed(mod.value)} {mod.label}" for mod in fact.harder_by or ())
    difficulty = f"Difficulty: {told.ladder.word(magic.BENDING)} {terms}" if terms else ""
    sentence = f"{told.who} bends the spell" if fact.worked else f"{told.who}'s spell goes awry"
    return Words(sentence, numbers=difficulty)


@wording.register
def _(fact: facts.Researched, told: Telling) -> Words:
    progress = f"{fact.successes} of {fact.needed} successes" if fact.needed else ""
    return Words(f"{told.who} {_RESEARCH[fact.result]} {fact.spell}", numbers=progress)


@wording.register
def _(fact: facts.ResearchPrice, told: Telling) -> Words:
    outlay = magic.WORKSPACES[fact.workspace].outlay
    return Words(f"The attempt takes {magic.research_price(fact.hurried)}. {outlay}")


@wording.register
def _(fact: facts.MiraclePleaded, told: Telling) -> Words:
    return Words("A miracle is granted!" if fact.granted else "No miracle comes")


@wording.register
def _(fact: facts.UndeadFaced, told: Telling) -> Words:
    if fact.result == "ignored":
        return Words(f"The undead ignore {told.who}")
    if fact.result == "stalled":
        return Words(f"{told.who} stalls the undead for a round")
    return Words(
        f"{told.who} {_UNDEAD[fact.result]} {fact.count} undead",
        "The GM says which, and can /tag or /npc remove them.",
    )


@wording.register
def _(fact: facts.UndeadCounted, told: Telling) -> Words:
    dice = f"{'−' if fact.dice < 0 else '+'} {abs(fact.dice)} dice"
    terms = f"{magic.UNDEAD_TURNED} base + {fact.margin} margin {dice}"
    return Words("The count", numbers=f"{terms} = {fact.count}")


@wording.register
def _(fact: facts.UndeadHeld, told: Telling) -> Words:
    return Words("Held at once", numbers=f"at most {fact.most}")


@wording.register
def _(fact: facts.Regained, told: Telling) -> Words:
    return Words(
        f"{told.who} regains {fact.pool}", numbers=f"+{fact.gain}, now {fact.now}" if fact.gain else ""
    )


@log_wording.register
def _(fact: facts.MiraclePleaded, told: Telling) -> str:
    plea = f"{told.who}'s plea" if told.who else "A plea"
    return f"{plea} for a miracle {'is granted' if fact.granted else 'goes unanswered'}"


@log_wording.register
def _(fact: facts.Regained, told: Telling) -> str:
    return f"{told.who} regains {fact.gain} {fact.pool}" if fact.gain else f"{told.who} regains {fact.pool}"
