"""Anyone can inspect the command behind a public reply, so one that names a hidden NPC must never get one.

The GM types every row. Nightjar and Nightshade are hidden, Rime is an NPC in sight, and Blaze and Ivy are
heroes. Each row has its answer too, so that a mistyped one can't pass by being refused.
"""

import json
from dataclasses import dataclass

import pytest
from discord import AppCommandOptionType

from tests import says
from tests.characters import IVY, RIME
from tests.play.rights import BLAZES_SHEET
from tests.play.test_rights import read_command

CHARACTER_OPTIONS = ("who", "target", "by", "vs")
HIDDEN = "Night"  # both names begin so
SHEET = BLAZES_SHEET + "Psi: Detonate Good"  # Blaze's, and the hidden NPCs'
NOT_A_HERO = "Nightjar is an NPC"


@dataclass(frozen=True)
class Row:
    typed: str
    answer: str  # a part of the reply, or of the title of the box that opens
    given: str = ""  # a command of the GM's before it


# The rows of a list are played in order, at one table.

ROLLS = [
    Row("/roll who:Nightjar", "Fair (0)"),
    Row("/roll what:Dodge who:Nightjar", says.rolled("Nightjar", "Dodge")),
    Row("/roll what:Good who:Nightjar", "Good (+1)"),
    Row("/roll what:2d6 who:Nightjar", "Total: 6"),
    Row("/roll what:Dodge who:Nightjar secret:True", says.rolled("Nightjar", "Dodge")),
    Row("/roll what:Dodge who:Nightjar vs:Ivy: Dodge", "Ivy's Dodge"),
    Row("/roll what:Dodge who:Ivy vs:Nightjar", "Nightjar's Dodge"),
    Row("/roll what:Dodge vs Nightjar: Dodge who:Ivy", "Nightjar's Dodge"),
    Row("/roll what:Good vs:Nightjar: Dodge", "Nightjar's Dodge"),
    Row("/roll what:2d6 vs:Nightjar: Dodge", "Nightjar's Dodge"),
    Row("/odds who:Nightjar", "Odds: Fair"),
    Row("/odds what:Good who:Nightjar", "Odds: Good"),
    Row("/odds what:2d6 who:Nightjar", "Odds: 2d6"),
    Row("/odds what:Good vs:Nightjar: Dodge", "Nightjar's Dodge"),
    Row("/odds who:Nightjar target:Ivy", "Nightjar's Flame Blast on Ivy"),
    Row("/odds who:Blaze target:Nightjar", "Blaze's Flame Blast on Nightjar"),
    Row("/luck who:Nightjar", "Nightjar's luck"),
    Row("/ask trait:Dodge who:Nightjar", NOT_A_HERO),
    Row("/ask trait:Dodge who:Ivy, Nightjar", NOT_A_HERO),
    Row("/ask trait:Dodge vs:Nightjar", "is hidden"),
]

FIGHTS = [
    Row("/fight start who:Nightjar", "nobody here to fight"),
    Row("/fight start who:Ivy, Rime, Nightjar", "Round 1"),
    Row("/fight remove who:Nightjar", "Nightjar leaves the fight"),
    Row("/fight add who:Nightjar", "Nightjar joins the fight"),
    Row("/fight remove who:Ivy, Nightjar", "Ivy leaves the fight"),
    Row("/fight add who:Blaze, Ivy, Nightjar", "Blaze joins the fight"),
    Row("/fight add who:Ivy, Nightjar", "Ivy joins the fight", given="/fight remove who:Ivy"),
    Row("/attack who:Nightjar target:Ivy", says.hit("Nightjar", "Ivy")),
    Row("/attack who:Nightjar target:Ivy with:Terrible +1", says.missed("Nightjar", "Ivy")),
    Row("/attack who:Rime, Nightjar target:Blaze mod:-9", "0 of 2 hit Blaze"),
    Row("/attack who:Blaze target:Nightjar", says.hit("Blaze", "Nightjar")),
    Row("/attack who:Blaze target:Rime, Nightjar", "Blaze hits 1 of 2"),
    Row("/attack target:Nightshade with:Terrible +1", "A hazard misses Nightshade"),
    Row("/attack who:Blaze target:Ivy vs:Nightjar: Dodge", "not aimed at Nightjar"),
    Row("/attack who:Blaze target:Ivy vs:Nightjar", "looks like a character"),
    Row("/attack who:Blaze target:Ivy vs:Nightjar's Dodge", "looks like a character"),
    Row("/attack who:Blaze target:Ivy vs:Nightjra", "looks like a character"),
    Row('/attack who:Blaze target:Ivy vs:"Nightjar"', "looks like a character"),
    Row(
        "/attack who:Blaze target:Nightshade vs:Nightshade: Dodge mod:-9", says.missed("Blaze", "Nightshade")
    ),
    Row("/odds who:Blaze target:Ivy vs:Nightjar: Dodge", "not aimed at Nightjar"),
]

MARKS = [
    Row("/status who:Nightjar", says.status("Nightjar")),
    Row("/status who:Nightjar public:True", "Nightjar is hidden"),
    Row("/damage who:Nightjar amount:in pain", says.marked("Nightjar", "In Pain")),
    Row("/recover who:Nightjar", "Nightjar recovers"),
    Row("/damage who:Ivy, Nightjar amount:hurt", says.marked("Ivy", "Hurt")),
    Row("/heal who:Nightjar what:all", "Nightjar heals"),
    Row("/heal who:Ivy, Nightjar what:all", "Ivy heals"),
    Row("/aid who:Ivy by:Nightjar", "aided by Nightjar", given="/damage who:Ivy amount:unconscious"),
    Row("/aid who:Nightjar by:Blaze", "Nightjar wakes", given="/damage who:Nightjar amount:unconscious"),
    Row("/aid who:Nightshade", "Nightshade wakes", given="/damage who:Nightshade amount:unconscious"),
    Row("/rest for:8 hours who:Nightjar", "Was Stunned"),
    Row("/rest for:8 hours who:Ivy, Nightjar", "Was Stunned"),
    Row("/stance offense:1 who:Nightjar", "Nightjar takes an offensive stance"),
    Row("/stance offense:2 who:Ivy, Nightjar", "Ivy takes an offensive stance"),
    Row("/treat who:Ivy by:Nightjar", "no healing skill", given="/damage who:Ivy, Nightjar amount:hurt"),
    Row(
        "/treat who:Ivy by:Nightjar",
        "Nightjar treats Ivy",
        given="/sheet set trait:Medicine level:Superb who:Nightjar",
    ),
    Row(
        "/treat who:Nightjar by:Ivy",
        "Ivy treats Nightjar",
        given="/sheet set trait:Medicine level:Superb who:Ivy",
    ),
    Row("/tag who:Nightjar text:Lurking", "Lurking"),
    Row("/tag who:Ivy, Nightjar text:Prone", "Prone"),
]

SHEETS_AND_NPCS = [
    Row("/award what:ep amount:9 who:Nightjar", "now 9"),
    Row("/award what:fudge amount:1 who:Ivy, Nightjar", "Fudge points +1"),
    Row("/pool name:Arrows change:-1 who:Nightjar", "19 of 20"),
    Row("/power toggle name:Halo who:Nightjar", "Nightjar switches Halo off"),
    Row("/sheet edit who:Nightjar", "Edit Nightjar"),
    Row("/sheet set trait:Swim level:Good who:Nightjar", "Nightjar's sheet is changed"),
    Row("/sheet add line:Gift:Lucky who:Nightjar", "Nightjar's sheet"),
    Row("/sheet raise trait:Swim who:Nightjar", "Nightjar improves"),
    Row("/sheet show who:Nightjar", "Flame Blast +6"),
    Row("/sheet show who:Nightjar public:True", "Only a character's owner"),
    Row("/sheet export who:Nightjar", "Nightjar's sheet"),
    Row("/sheet audit who:Nightjar", "Attribute levels"),
    Row("/sheet use who:Nightjar", "Nightjar is not your character"),
    Row("/sheet lend to:@ann who:Nightjar", NOT_A_HERO),
    Row("/sheet retire who:Nightjar", NOT_A_HERO),
    Row("/table log who:Nightjar", "Nightjar raises Swim"),
    Row("/table leave who:Nightjar", NOT_A_HERO),
    Row("/table leave who:Ivy, Nightjar", NOT_A_HERO),
    Row("/npc edit who:Nightjar", "Edit Nightjar"),
    Row("/npc hide who:Nightjar", "hidden already"),
    Row("/npc hide who:Rime, Nightjar", "Rime is hidden"),
    Row("/npc reveal who:Rime", "Rime is revealed"),
    Row("/npc reveal who:Nightjar, Ivy", "not an NPC"),
    Row("/npc side who:Nightjar side:heroes", "Nightjar is on the heroes' side"),
    Row("/npc remove who:Nightshade", "Nightshade is removed"),
    Row("/npc remove who:Rime, Nightjar", "Rime is removed"),
]

FADAD = [
    Row("/magic cast spell:Web who:Nightjar", "Nightjar casts Web"),
    Row("/magic cast spell:Web who:Nightjar target:Ivy", "Nightjar casts Web on Ivy"),
    Row("/magic cast spell:Web who:Blaze target:Nightjar", "Blaze casts Web on Nightjar"),
    Row("/magic cast spell:Magic Missile who:Blaze target:Nightshade", says.hit("Blaze", "Nightshade")),
    Row("/magic cantrip who:Nightjar", "Nightjar casts a cantrip"),
    Row("/magic save who:Nightjar", "Nightjar fails to save"),
    Row("/magic save who:Blaze vs:Nightjar", "is not a level"),
    Row("/magic bend who:Nightjar", "Nightjar's spell goes awry"),
    Row("/magic research spell:Web who:Nightjar", "Nightjar gets nowhere"),
    Row("/magic miracle who:Nightjar", "No miracle comes"),
    Row("/magic undead who:Nightjar vs:Rime", "Nightjar finds no undead"),
    Row("/magic undead who:Blaze vs:Nightjar mod:-9", "Passed over: Nightjar"),
    Row("/mind control who:Nightjar target:Ivy", "Nightjar takes control of Ivy"),
    Row("/mind control who:Blaze target:Nightjar", "Blaze takes control of Nightjar"),
    Row("/mind resist who:Nightjar", "Nightjar partly resists"),
    Row("/mind break who:Nightjar", "Nightjar stays under control"),
    Row("/mind release target:Nightjar", "Nightjar is released"),
    Row("/psi use power:Biofeedback who:Nightjar", "Nightjar activates Biofeedback"),
    Row("/psi stop who:Nightjar", "Nightjar stops Biofeedback"),
    Row("/psi use power:Biofeedback who:Blaze target:Nightjar", "takes no target"),
    Row("/psi use power:Project Force who:Nightjar target:Ivy", says.hit("Nightjar", "Ivy")),
    Row("/psi use power:Project Force who:Blaze target:Nightshade", says.hit("Blaze", "Nightshade")),
    Row("/psi use power:Detonate who:Blaze target:Rime, Nightshade", "Blaze activates Detonate"),
    Row("/psi duel attack:Ego Whip who:Nightjar target:Blaze", "Nightjar gets through"),
    Row("/psi duel attack:Ego Whip who:Blaze target:Nightjar", "Blaze gets through"),
]

ROWS = [*ROLLS, *FIGHTS, *MARKS, *SHEETS_AND_NPCS, *FADAD]


@pytest.fixture
async def ambush(empty):
    await empty.register(empty.ann, SHEET.replace("Ité: 3", "Ité: 9"))  # PSP enough for every row
    await empty.register(empty.bo, IVY)
    await empty.npc("Rime", RIME)
    for name in ("Nightjar", "Nightshade"):
        await empty.npc(name, "; ".join(SHEET.splitlines()[1:]), hidden=True)
    # Private numbers would send most NPCs' commands to a private reply, whether they were hidden or not.
    await empty.set("npc_numbers", "public")
    return empty


async def type_as_gm(table, typed):
    command, options = read_command(typed)
    declared = table.commands()[command]
    for name, text in options.items():
        match AppCommandOptionType(declared[name]["type"]):
            case AppCommandOptionType.integer:
                options[name] = int(text)
            case AppCommandOptionType.boolean:
                options[name] = text == "True"
            case AppCommandOptionType.user:
                options[name] = getattr(table, text.removeprefix("@"))
    return await table.open(table.gm, command, **options)


async def play(table, row):
    if row.given:
        await type_as_gm(table, row.given)
    earlier = {message.id for message in table.messages()}
    result = await type_as_gm(table, row.typed)
    for message in table.messages():
        if not message.private:
            assert message.id in earlier or message.stored.interaction_metadata is None, row.typed
            assert HIDDEN not in json.dumps(message.raw), row.typed
    answer = result.modal["title"] if result.modal else table.reply_to(result).text
    assert row.answer in answer, row.typed


@pytest.mark.parametrize(
    "rows",
    [ROLLS, FIGHTS, MARKS, SHEETS_AND_NPCS, FADAD],
    ids=["rolls", "fights", "marks", "sheets and npcs", "fadad"],
)
async def test_a_command_that_names_a_hidden_npc_gets_no_public_reply(ambush, rows):
    for row in rows:
        await play(ambush, row)


async def test_every_option_that_takes_a_character_has_a_row(empty):
    tried = {
        (command, name)
        for command, options in (read_command(row.typed) for row in ROWS)
        for name, text in options.items()
        if HIDDEN in text
    }
    needed = {
        (command, name)
        for command, options in empty.commands().items()
        for name, option in options.items()
        if name in CHARACTER_OPTIONS and option["type"] == AppCommandOptionType.string.value
    }
    assert needed
    assert needed - tried == set()
