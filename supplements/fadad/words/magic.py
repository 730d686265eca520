"""Words for spells, miracles and the undead."""

from collections.abc import Iterator

from rules.ladder import signed
from rules.text.sentences import listed
from supplements.fadad.facts import magic as facts
from supplements.fadad.rules import cantrips, magic, undead
from views.words import Telling, Words, wording
from views.words.log import log_wording

_RESEARCH = {"mastered": "masters", "progress": "makes progress on", "nothing": "gets nowhere with"}
_UNDEAD = {
    "turned": "turns",
    "destroyed": "destroys",
    "controlled": "takes control of",
    "bound": "binds for good",
}
_FATES = {
    "ignored": "is unaffected",
    "stalled": "can't attack this round",
    "turned": "is turned",
    "destroyed": "is destroyed",
    "controlled": "is controlled",
    "bound": "is bound for good",
}
_FIGURES = {"Reincarnation": "The newborn must come within a day, and a mile for each level of the caster."}
_A_REST = f"a rest of {cantrips.MINUTES_TO_RECOVER} minutes"


@wording.register
def _(fact: facts.SpellCast, told: Telling) -> Words:
    target = f" on {told.other}" if told.other and not fact.on_several else ""
    numbers = f"{fact.pool}: {fact.left} left" if fact.pool else ""
    if fact.uncounted:
        numbers = f"Nothing was spent. To count it, add “Spell: {fact.spell} 1” with /sheet edit."
    return Words(f"{told.who} casts {fact.spell}{target}", " ".join(_spell_details(fact, told)), numbers)


def _spell_details(fact: facts.SpellCast, told: Telling) -> Iterator[str]:
    if fact.spell in _FIGURES:
        yield _FIGURES[fact.spell]
    if fact.deals:
        yield f"It deals {listed(fact.deals)} damage."
    if fact.save is not None:
        yield f"A save needs {told.ladder.label(fact.save)}, and one who saves is unaffected."
    if fact.left_to_gm:
        yield "The GM says what it does."
    if fact.left_to_gm and fact.save is None:
        yield "A target may save with /magic save."


@wording.register
def _(fact: facts.SpellReached, told: Telling) -> Words:
    return Words(f"{told.who} is a target of the spell")


@wording.register
def _(fact: facts.MetalWorn, told: Telling) -> Words:
    scope = "That holds for wizard spells, and not for a priest's. " if fact.also_priest else ""
    return Words(
        f"⚠️ {told.who} wears {listed(fact.armour)}, and metal armour stops a wizard's magic",
        f"{scope}The GM says whether this works. /power toggle takes armour off.",
    )


@wording.register
def _(fact: facts.CantripCast, told: Telling) -> Words:
    sentence = f"{told.who} casts a cantrip"
    if not fact.since_rest:
        return Words(sentence, "It isn't counted, as the spell Cantrip is in effect.")
    tired = fact.since_rest >= cantrips.TIRING
    toll = f"Fatigued: −1 to all rolls until {_A_REST}." if tired else "The fourth brings fatigue."
    return Words(sentence, f"{fact.since_rest} without a rest. {toll}")


@wording.register
def _(fact: facts.CantripsFreed, told: Telling) -> Words:
    return Words(
        f"{told.who}'s cantrips bring no fatigue", f"That lasts until {_A_REST}, or a GM removes the tag."
    )


@wording.register
def _(fact: facts.RestTooShort, told: Telling) -> Words:
    return Words(f"{told.who} needs {_A_REST} to get over cantrips")


@wording.register
def _(fact: facts.NoSave, told: Telling) -> Words:
    return Words(
        f"{told.who} is {'an object' if fact.is_object else 'helpless'}, and gets no save", decides_blows=True
    )


@wording.register
def _(fact: facts.SavingThrow, told: Telling) -> Words:
    return Words(f"{told.who} saves" if fact.saved else f"{told.who} fails to save", decides_blows=True)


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
def _(fact: facts.NameSpoken, told: Telling) -> Words:
    ignored = f"Not counted for a spoken name: {listed(fact.ignored)}." if fact.ignored else ""
    return Words(
        "The god hears its name, and takes offence!" if fact.noticed else "The god takes no notice", ignored
    )


@wording.register
def _(fact: facts.UndeadFaced, told: Telling) -> Words:
    if fact.result == "ignored":
        return Words(f"The undead ignore {told.who}")
    if fact.result == "stalled":
        return Words(f"{told.who} stalls the undead for a round")
    does = f"{told.who} {_UNDEAD[fact.result]}"
    if fact.named:  # the count would hint at their roll, and the lines below say who is affected
        return Words(f"{does} the undead")
    return Words(f"{does} {fact.count} undead", "The GM says which, and can /tag or /npc remove them.")


@wording.register
def _(fact: facts.UndeadUnnamed, told: Telling) -> Words:
    return Words("Name the NPCs in vs to have them marked")


@wording.register
def _(fact: facts.UndeadFared, told: Telling) -> Words:
    return Words(f"{told.who} {_FATES[fact.result]}")


@wording.register
def _(fact: facts.UndeadCounted, told: Telling) -> Words:
    dice = f"{'−' if fact.dice < 0 else '+'} {abs(fact.dice)} dice"
    terms = f"{undead.BASE_COUNT} base + {fact.margin} margin {dice}"
    return Words("The count", numbers=f"{terms} = {fact.count}")


@wording.register
def _(fact: facts.UndeadHeld, told: Telling) -> Words:
    already = f", with {fact.already} held already" if fact.already else ""
    return Words("Held at once", numbers=f"at most {fact.most}{already}")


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


@wording.register
def _(fact: facts.NotUndead, told: Telling) -> Words:
    return Words(f"Passed over: {told.who}, not undead")


@wording.register
def _(fact: facts.NoUndead, told: Telling) -> Words:
    return Words(f"{told.who} finds no undead to turn", "Nothing was rolled, and the turn is not used.")


@wording.register
def _(fact: facts.NotRegained, told: Telling) -> Words:
    return Words(f"{told.who} needs an hour's sleep to regain {listed(fact.pools)}")
