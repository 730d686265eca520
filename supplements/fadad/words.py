"""The wording of FADAD's facts. Importing this module registers it."""

from rules.errors import listed
from rules.ladder import signed
from supplements.fadad import facts
from supplements.fadad.rules import magic, mind, psi_powers, psionics
from views.words import Telling, Words, wording
from views.words.conditions import marks_made

_RESEARCH = {"mastered": "masters", "progress": "makes progress on", "nothing": "gets nowhere with"}
_UNDEAD = {
    "turned": "turns",
    "destroyed": "destroys",
    "controlled": "takes control of",
    "bound": "binds for good",
}
_RESISTING = {"success": "disobeys, for a round at least", "tie": "partly resists"}
_BREAKING = {"success": "breaks free", "tie": "weakens the control"}
_NATURALS = {4: " A natural +4 always works.", -4: " A natural −4 always fails."}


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
def _(fact: facts.ControlTried, told: Telling) -> Words:
    return Words(f"{told.who} {'takes control of' if fact.worked else 'fails to control'} {told.other}")


@wording.register
def _(fact: facts.CommandResisted, told: Telling) -> Words:
    drain = "" if fact.left is None else f"{fact.trait} drops to {told.ladder.label(fact.left)} until a rest"
    return Words(f"{told.who} {_RESISTING.get(fact.verdict or '', 'must obey')}", numbers=drain)


@wording.register
def _(fact: facts.ControlFought, told: Telling) -> Words:
    spent = "" if fact.ite_left is None else f"{mind.ITE_TO_BREAK} Ité spent, {fact.ite_left} left"
    return Words(f"{told.who} {_BREAKING.get(fact.verdict or '', 'stays under control')}", numbers=spent)


@wording.register
def _(fact: facts.ControlReleased, told: Telling) -> Words:
    return Words(f"{told.who} is released from control")


@wording.register
def _(fact: facts.PsiUsed, told: Telling) -> Words:
    numbers = "" if fact.left is None else f"{fact.spent} PSP spent, {fact.left} left."
    if fact.worked and fact.price and fact.price.upkeep:
        numbers += f" Upkeep {fact.price.upkeep} a {fact.price.per}."
    numbers += _NATURALS.get(fact.natural or 0, "")
    if not fact.worked:
        return Words(f"{told.who}'s {fact.power} fails", numbers=numbers)
    return Words(f"{told.who} activates {fact.power}", psionics.effect_of(fact.power), numbers)


@wording.register
def _(fact: facts.Detonated, told: Telling) -> Words:
    return Words("Destroyed", numbers=f"{fact.percent}% of what was detonated")


@wording.register
def _(fact: facts.FeedbackWound, told: Telling) -> Words:
    return Words(f"{told.who}: {marks_made(fact.marks)}", "Feedback, which Cell Adjustment can't heal.")


@wording.register
def _(fact: facts.PsiStopped, told: Telling) -> Words:
    return Words(f"{told.who} stops {listed(fact.powers)}")


@wording.register
def _(fact: facts.UpkeepPaid, told: Telling) -> Words:
    result = f"keeps up {fact.power}" if fact.kept_up else f"can't keep up {fact.power}, and it ends"
    paid = f"{fact.spent} {fact.pool} spent, {fact.left} left" if fact.pool else ""
    return Words(f"{told.who} {result}", numbers=paid)


@wording.register
def _(fact: facts.DuelFought, told: Telling) -> Words:
    if not fact.won:
        return Words(f"{told.who} is held off by {told.other}")
    effect = next(mode.effect for mode in psi_powers.ATTACK_MODES if mode.name == fact.mode)
    return Words(f"{told.who} gets through: {told.other} {effect}", "The GM applies the effect.")


@wording.register
def _(fact: facts.ModeUsed, told: Telling) -> Words:
    paid = f"{fact.spent} PSP spent, {fact.left} left" if fact.spent else ""
    return Words(f"{told.who} uses {fact.mode}", numbers=paid)


@wording.register
def _(fact: facts.DroppedToSleep, told: Telling) -> Words:
    return Words(f"{told.who} lets {fact.power} go, to sleep")


@wording.register
def _(fact: facts.Regained, told: Telling) -> Words:
    return Words(
        f"{told.who} regains {fact.pool}", numbers=f"+{fact.gain}, now {fact.now}" if fact.gain else ""
    )
