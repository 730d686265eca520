"""Words for mind control and psionics."""

from rules.text.sentences import counted, listed
from supplements.fadad.facts import minds as facts
from supplements.fadad.rules import duels, mind, psionics
from views.words import Telling, Words, wording
from views.words.conditions import marks_made, state
from views.words.log import log_wording

_RESISTING = {"success": "disobeys, for a round at least", "tie": "partly resists"}
_BREAKING = {"success": "breaks free", "tie": "weakens the control"}
_NATURALS = {
    4: " A natural +4 always works.",
    -4: " A natural −4 always fails, and the GM may add the power's result for a 20.",
}
_POWER_SCORE = " A natural +4: the power score result applies, as the power's description gives it."
_HAD_ACTED = "They had acted this round already, and a power usually takes the round's one action."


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
def _(fact: facts.ControlLapsed, told: Telling) -> Words:
    return Words(f"{told.who} is free: the control has ended with its controller")


@wording.register
def _(fact: facts.ControlSpellSpent, told: Telling) -> Words:
    return Words(f"{told.who} casts {fact.spell}", numbers="" if fact.left is None else f"{fact.left} left")


@wording.register
def _(fact: facts.PsiUsed, told: Telling) -> Words:
    numbers = "" if fact.left is None else f"{fact.spent} PSP spent, {fact.left} left."
    if fact.worked and fact.price and fact.price.upkeep:
        numbers += f" Upkeep {fact.price.upkeep} a {fact.price.per}."
    numbers += _POWER_SCORE if fact.power_score else _NATURALS.get(fact.natural or 0, "")
    on, had_acted = f" on {told.other}" if told.other else "", _HAD_ACTED if fact.had_acted else ""
    if not fact.worked:
        return Words(f"{told.who}'s {fact.power} fails{on}", had_acted, numbers)
    detail = f"{psionics.effect_of(fact.power)} {had_acted}".strip()
    return Words(f"{told.who} activates {fact.power}{on}", detail, numbers)


@wording.register
def _(fact: facts.Detonated, told: Telling) -> Words:
    return Words("Destroyed", numbers=f"{fact.percent}% of what was detonated")


@wording.register
def _(fact: facts.Slain, told: Telling) -> Words:
    return Words(f"{told.who} is slain outright")


@wording.register
def _(fact: facts.PainEased, told: Telling) -> Words:
    was = "" if fact.was == fact.now else f"Was {state(fact.was)}."
    return Words(f"{told.who}'s pain passes, and the wounds ease: now {state(fact.now)}", was)


@wording.register
def _(fact: facts.PassedOut, told: Telling) -> Words:
    detail = "" if fact.is_timed else "Any /rest passes that time."
    return Words(f"{told.who} has passed out, and wakes in {counted(fact.minutes, 'minute')}", detail)


@wording.register
def _(fact: facts.Burned, told: Telling) -> Words:
    result = "burns" if fact.hurts else "feels the heat, and is unharmed so far"
    detail = "" if fact.in_a_fight else "It goes on only as a fight's rounds pass."
    return Words(f"{told.who} {result} (round {fact.rounds} of the heat)", detail)


@wording.register
def _(fact: facts.FeedbackWound, told: Telling) -> Words:
    return Words(f"{told.who}: {marks_made(fact.marks)}", "Feedback, which Cell Adjustment can't heal.")


@wording.register
def _(fact: facts.PsiStopped, told: Telling) -> Words:
    return Words(f"{told.who} stops {listed(fact.powers)}")


@wording.register
def _(fact: facts.PsiLapsed, told: Telling) -> Words:
    if fact.is_helpless:
        return Words(f"{told.who} is helpless, so {fact.power} ends, unpaid")
    return Words(f"{told.who}'s {fact.power} ends")


@wording.register
def _(fact: facts.UpkeepPaid, told: Telling) -> Words:
    result = f"keeps up {fact.power}" if fact.kept_up else f"can't keep up {fact.power}, and it ends"
    paid = f"{fact.spent} {fact.pool} spent, {fact.left} left" if fact.pool else ""
    return Words(f"{told.who} {result}", numbers=paid)


@wording.register
def _(fact: facts.DuelFought, told: Telling) -> Words:
    if not fact.won:
        return Words(f"{told.who} is held off by {told.other}")
    effect = next(mode.effect for mode in duels.ATTACK_MODES if mode.name == fact.mode)
    detail = "It is on all rolls, until a rest." if fact.applied else "The GM applies the effect."
    return Words(f"{told.who} gets through: {told.other} {effect}", detail)


@wording.register
def _(fact: facts.NoModeUsed, told: Telling) -> Words:
    return Words(f"{told.who} is helpless, and puts up no defence")


@wording.register
def _(fact: facts.ModeUsed, told: Telling) -> Words:
    paid = f"{fact.spent} PSP spent, {fact.left} left" if fact.spent else ""
    return Words(f"{told.who} uses {fact.mode}", numbers=paid)


@wording.register
def _(fact: facts.DroppedToSleep, told: Telling) -> Words:
    return Words(f"{told.who} lets {fact.power} go, to sleep")


@log_wording.register
def _(fact: facts.FeedbackWound, told: Telling) -> str:
    return f"{told.who} suffers feedback: {marks_made(fact.marks)}"
