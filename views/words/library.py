"""Words for a library."""

from models.facts import library as facts
from rules.text.sentences import counted, listed
from views.words.wording import Telling, Words, wording


@wording.register
def _(fact: facts.EncounterSaved, told: Telling) -> Words:
    return Words(f"An encounter of {counted(fact.npcs, 'NPC')} is saved")


@wording.register
def _(fact: facts.LibraryChanged, told: Telling) -> Words:
    counts = {"added": fact.added, "replaced": fact.replaced, "forgotten": fact.forgotten}
    return Words(f"Library: {listed([f'{count} {what}' for what, count in counts.items() if count])}")


@wording.register
def _(fact: facts.EditKept, told: Telling) -> Words:
    if fact.had_room:
        return Words("This replaces the other stats of that name in your library. Undo brings them back.")
    return Words("Your library is full, so this isn't kept there. /npc library makes room.")
