"""Words for a table's GMs, channels and rules, and for importing one."""

from models.facts import tables as facts
from parsing.settings import SETTINGS
from rules.text.sentences import counted, listed
from views.words.wording import Telling, Words, wording

_CONSEQUENCES = {
    None: "",
    "managers are gms": " With none appointed, whoever has Manage Channels here is a GM.",
    "caller is no gm": " Manage Channels no longer makes a GM here. To stay one, appoint yourself too.",
}
_IMPORTED = {
    "waiting": "waits for their player to press Accept",
    "guest": "is in this server already, and comes as a guest",
    "accepted": "is back with their player",
}


@wording.register
def _(fact: facts.GmChanged, told: Telling) -> Words:
    consequence = _CONSEQUENCES[fact.consequence]
    if fact.appointed:
        return Words("A GM is appointed", f"is now a GM of this table.{consequence}")
    return Words("A GM steps down", f"is no longer a GM of this table.{consequence}")


@wording.register
def _(fact: facts.ChannelLinked, told: Telling) -> Words:
    set_aside = (
        "Its own table is set aside, with any characters, GMs, rules and log. "
        "To get that back, use /table split back:True there."
    )
    return Words(f"#{fact.channel} now shares this table", set_aside if fact.set_a_table_aside else "")


@wording.register
def _(fact: facts.TableSplit, told: Telling) -> Words:
    if fact.back:
        return Words("This channel is back at its earlier table")
    return Words("This channel has a fresh table", "It has the same GMs and rules, and no marks or NPCs.")


@wording.register
def _(fact: facts.ForumSetUp, told: Telling) -> Words:
    return Words("New posts in this forum start with this table's GMs and rules")


@wording.register
def _(fact: facts.RuleSet, told: Telling) -> Words:
    if fact.by_preset:
        return Words(f"{fact.setting}: {fact.value}, was {fact.was}")
    return Words(f"{fact.setting} is now {fact.value}", f"Was {fact.was}. {SETTINGS[fact.setting].meaning}.")


@wording.register
def _(fact: facts.PresetChosen, told: Telling) -> Words:
    return Words(f"This table now plays {fact.preset}")


@wording.register
def _(fact: facts.ListsSet, told: Telling) -> Words:
    counts = {"attribute": fact.attributes, "skill": fact.skills, "gift": fact.gifts, "fault": fact.faults}
    offered = [counted(count, noun) if count else f"the usual {noun}s" for noun, count in counts.items()]
    return Words("The campaign's lists are set", f"/sheet build offers {listed(offered)}.")


@wording.register
def _(fact: facts.FightKeepsItsOrder, told: Telling) -> Words:
    return Words("The fight that is running keeps its order")


@wording.register
def _(fact: facts.TableRestored, told: Telling) -> Words:
    heroes = counted(fact.heroes, "player character")
    return Words("The table is restored", f"{heroes}, with the table's rules, NPCs and marks.")


@wording.register
def _(fact: facts.HeroImported, told: Telling) -> Words:
    return Words(f"{told.who} {_IMPORTED[fact.state]}")


_FROM_A_THREAD = {
    "tag": "🔒 Outside this thread, only GMs and the character's player see this tag's name",
    "marks": "Marks are shared: the board outside this thread shows them too",
}


@wording.register
def _(fact: facts.KeptToThread, told: Telling) -> Words:
    return Words(_FROM_A_THREAD[fact.what])


@wording.register
def _(fact: facts.HiddenByThread, told: Telling) -> Words:
    return Words(
        "🔒 They start hidden, as the table plays outside this thread too",
        "/npc reveal shows them to the whole table.",
    )
