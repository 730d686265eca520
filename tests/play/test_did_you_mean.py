"""Any command's "did you mean" can be answered by a press, and a name that may stand can be insisted on."""

import pytest

from tests import says
from tests.characters import GOON, PRIEST, RIME
from tests.play.table import is_refusal


async def test_a_near_name_gives_the_command_again_once_even_after_a_restart(table):
    offer = await table.do(table.gm, "tag", who="Blaze, Ivvy", text="Ivvy", mod=-1)
    assert list(offer.buttons) == ["Ivy"]
    buttons = offer.stored.components
    await table.restart()
    card = await table.press(table.gm, offer, "Ivy")
    assert not card.private
    assert "Blaze: Ivvy −1" in card
    assert "Ivy: Ivvy −1" in card
    assert "Taken as /tag who:Blaze, Ivy" in offer
    assert not offer.buttons
    offer.stored.components = buttons  # as on a second device
    assert is_refusal(await table.press(table.gm, offer, "Ivy"), because="no longer have that question")
    assert "Undone" in await table.press(table.gm, card, "Undo")


async def test_only_the_one_who_was_asked_can_answer(table):
    offer = await table.do(table.gm, "damage", who="Ivvy", amount="hurt")
    offer.stored.flags = 0
    assert is_refusal(await table.press(table.ann, offer, "Ivy"), because="no longer have that question")
    assert await table.marks("Ivy") == {}


async def test_a_refused_answer_leaves_the_others_open(table):
    await table.npc("Blade", RIME)
    offer = await table.do(table.ann, "roll", what="Dodge", who="Bla")
    assert is_refusal(await table.press(table.ann, offer, "Blade"), because="not your character")
    assert says.rolled("Blaze", "Dodge") in await table.press(table.ann, offer, "Blaze")


async def test_several_slips_are_asked_about_in_turn(table):
    await table.npc("Rime", RIME)
    offer = await table.do(table.bo, "attack", target="Rmie", with_="Knive +2", vs="Dogde -1")
    for name in ("Rime", "Dodge"):
        await table.press(table.bo, offer, name)
    card = await table.press(table.bo, offer, "Knife")
    assert "Ivy's player chose the defence: Dodge −1" in card


@pytest.mark.parametrize(
    ("command", "options", "label", "answer"),
    [
        ("table set", {"setting": "npc numbrs", "value": "public"}, "npc_numbers", "is now public"),
        ("status", {"who": "Blzae"}, "Blaze", says.status("Blaze")),
        ("help", {"topic": "figths"}, "fights", "Running a fight"),
        ("ask", {"trait": "Dodge vs Grate # run"}, "Great", "Roll Dodge, needing Great"),
        ("roll", {"what": "Good vs Grate climbing"}, "Great climbing", "Needed Great"),
        ("ask", {"trait": "Stelth +1"}, "Stealth", "Roll Stealth +1"),
        ("ask", {"trait": "Stelth +1 vs Good"}, "Use “Stelth”", "Roll Stelth +1, needing Good"),
        ("tag", {"who": "Ivy", "text": "Dogde", "trait": "Dogde", "mod": 1}, "Dodge", "Dogde +1 Dodge"),
        ("attack", {"target": "Ivy", "with_": "Grate +6"}, "Great", "A hazard hits Ivy"),
        ("attack", {"who": "Ivy", "target": "Blaze", "with_": "Knive +2", "mod": 5}, "Use", "Knive"),
        ("mind control", {"target": "Ivy", "skill": "Grate"}, "Great", "takes control"),
        ("roll", {"what": "Good vs Ivy: Dogde"}, "Dodge", "Ivy's Dodge"),
        ("roll", {"who": "Ivy", "what": "Dodge", "vs": "Grate"}, "Great", "Needed Great"),
        ("roll", {"who": "Ivy", "what": "Dodge vs Grate+1"}, "Great", "Needed Superb"),
        ("roll", {"who": "Ivy", "what": "Dodge", "vs": "Blzae"}, "Blaze", "Blaze wins"),
        ("roll", {"what": "Grate +1"}, "Great", "Superb (+3)"),
        ("roll", {"who": "Ivy", "what": "Grate"}, "Great", "Great (+2)"),
        ("odds", {"what": "Good", "vs": "Grate"}, "Great", "%"),
        ("odds", {"with_": "Great +6", "vs": "Goood"}, "Good", "%"),
        ("odds", {"who": "Ivy", "what": "Dogde"}, "Dodge", "%"),
        ("odds", {"who": "Ivy", "what": "Dogde"}, "Skill: Poor", "untrained"),
        ("sheet set", {"who": "Ivy", "trait": "Dodge", "level": "Grate"}, "Great", "Great (+2)"),
        ("power cost", {"type": "attack", "level": "Good", "range": "Grate"}, "Great", "16 power levels"),
        ("power table", {"level": "Legndary+9"}, "Legendary", "Legendary+9"),
        ("magic cast", {"who": "Ivy", "spell": "Magic Misile"}, "Use", "Ivy casts Magic Misile"),
    ],
)
async def test_every_kind_of_name_is_mended(table, command, options, label, answer):
    assert answer in await table.press(table.gm, await table.do(table.gm, command, **options), label)


async def test_a_name_that_is_spelled_right_is_not_offered_back(table):
    assert not (
        await table.refused(table.ann, "roll", what="Dodge", vs="Ivy +1", because="Name: Trait")
    ).buttons


async def test_a_healing_result_is_mended(table):
    await table.do(table.gm, "damage", who="Ivy", amount="hurt")
    await table.press(table.gm, await table.do(table.gm, "heal", who="Ivy", what="Grate"), "Great")
    assert await table.marks("Ivy") == {}


async def test_an_answer_may_open_a_box_or_carry_a_member(table):
    offer = await table.do(table.ann, "sheet edit", who="Blzae")
    assert (await table.click(table.ann, offer, "Blaze")).modal["title"] == "Edit Blaze"
    offer = await table.do(table.ann, "sheet lend", to=table.bo, who="Blzae")
    assert "Blaze is lent out" in await table.press(table.ann, offer, "Blaze")


async def test_no_secret_is_offered_or_shown(table):
    await table.npc("Nightjar", RIME, hidden=True)
    await table.npc("Goon", GOON + "; Shadowmeld: Great; Shadowstep: Good")
    assert not (await table.do(table.ann, "attack", target="Nightjra")).buttons
    offer = await table.do(table.ann, "attack", target="Goon", vs="Shadows")
    assert "Shadowstep" not in repr(offer)
    card = await table.do(table.ann, "attack", target="Goon", vs="Shado")
    assert "chose the defence: Shado" in card
    assert "Shadow" not in card
    await table.press(table.gm, await table.do(table.gm, "attack", who="Nightjra", target="Ivy"), "Nightjar")
    assert says.hit("Something", "Ivy") in table.public
    assert "Night" not in table.public


async def test_a_dm_gets_the_sentence_alone(table):
    reply = table.reply_to(await table.ann.user.slash("help", topic="figths"))
    assert "Did you mean fights" in reply
    assert not reply.buttons


async def test_quotes_mean_exactly_this(table):
    card = await table.do(table.gm, "ask", trait="“Dod”", who="Blaze")
    await table.press(table.ann, card, "Roll")
    assert "Blaze: Poor" in card
    await table.refused(table.gm, "status", who='"Bla"', because="no character called “Bla”")


@pytest.mark.parametrize("spell", ["Light", "Sleep", "Shield", "Cause Light Wounds"])
async def test_a_real_spell_is_not_a_typo(empty, spell):
    await empty.register(empty.ann, PRIEST)
    assert f"Maud casts {spell}" in await empty.do(empty.ann, "magic cast", spell=spell)
