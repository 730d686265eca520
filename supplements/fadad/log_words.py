"""The log's words for those of FADAD's facts that need their own. Importing this module registers them."""

from supplements.fadad import facts
from views.words import Telling
from views.words.conditions import marks_made
from views.words.log import log_wording


@log_wording.register
def _(fact: facts.MiraclePleaded, told: Telling) -> str:
    plea = f"{told.who}'s plea" if told.who else "A plea"
    return f"{plea} for a miracle {'is granted' if fact.granted else 'goes unanswered'}"


@log_wording.register
def _(fact: facts.FeedbackWound, told: Telling) -> str:
    return f"{told.who} suffers feedback: {marks_made(fact.marks)}"


@log_wording.register
def _(fact: facts.Regained, told: Telling) -> str:
    return f"{told.who} regains {fact.gain} {fact.pool}" if fact.gain else f"{told.who} regains {fact.pool}"
