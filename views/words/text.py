"""Facts that are only text."""

from models.facts.text import LabelledNumbers, Sentence
from views.words.wording import Telling, Words, wording


@wording.register
def _(fact: Sentence, told: Telling) -> Words:
    # Each name goes in once and is never searched again, as a name may itself hold "{other}".
    before, *after = fact.text.split("{other}", 1) if told.other else [fact.text]
    named = before.replace("{who}", told.who, 1) if told.who else before
    return Words(told.other.join([named, *after]), fact.detail, fact.numbers or "")


@wording.register
def _(fact: LabelledNumbers, told: Telling) -> Words:
    return Words(fact.label, numbers=fact.numbers)
