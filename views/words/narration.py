"""Words for rolls inside prose."""

from models.facts import narration as facts
from views.words.wording import Telling, Words, wording


@wording.register
def _(fact: facts.Narrated, told: Telling) -> Words:
    return Words("Narration")


@wording.register
def _(fact: facts.RolledInProse, told: Telling) -> Words:
    return Words(f"{told.who or 'Someone'} rolls")


@wording.register
def _(fact: facts.NotTheDefence, told: Telling) -> Words:
    return Words(f"⚠️ An attack still waits for {told.who}", "This is not the defence: /status has that.")
