"""An option that takes a trait honours each part of what /roll reads, or refuses it."""

from tests import says
from tests.characters import PRIEST, RIME


async def test_ask_takes_a_modifier_a_difficulty_and_a_note(table):
    card = await table.do(table.gm, "ask", trait="dodge +1 vs Fair # the ledge")
    await table.press(table.ann, card, "Roll")
    await table.press(table.ann, card, "Fudge +1")
    for text in ("Roll Dodge +1, needing Fair", "the ledge", "Blaze: Superb"):
        assert text in card


async def test_what_an_option_cannot_use_is_refused(table):
    await table.register(table.member("cy"), PRIEST)
    attack, tag = {"who": "Blaze", "target": "Ivy"}, {"who": "Ivy", "text": "Slow"}
    for command, options, cause in [
        ("ask", {"trait": "Dodge vs Good", "vs": "Fair"}, "two difficulties"),
        ("ask", {"trait": "Good"}, "is a level"),
        ("ask", {"trait": "2d6"}, "Dice"),
        ("ask", {"trait": "3#Dodge"}, "repeats"),
        ("ask", {"trait": "Perception Good"}, "can't tell what “Good” does"),
        ("ask", {"trait": "Dodge +1 twice"}, "can't tell what “twice” does"),
        ("ask", {"trait": "vs Good"}, "Name a trait"),
        ("tag", {**tag, "trait": "Dodge vs Good"}, "takes no “vs Good”"),
        ("tag", {**tag, "trait": "Dodge -1", "mod": -1}, "two modifiers"),
        ("attack", {**attack, "vs": "Dodge # low"}, "takes no note"),
        ("attack", {**attack, "vs": "4dF+1"}, "Dice"),
        ("attack", {**attack, "vs": "Maud: Will"}, "not aimed at Maud"),
        ("attack", {**attack, "with_": "Brawling vs Good"}, "in the vs option"),
        ("attack", {**attack, "with_": "Great +6 vs Good"}, "in the vs option"),
        ("attack", {**attack, "with_": "2d6+1"}, "Dice"),
        ("mind control", {"target": "Ivy", "skill": "Will vs Good"}, "takes no"),
        ("magic undead", {"who": "Maud", "vs": "Ivy: Will # boo"}, "takes no note"),
        ("magic undead", {"who": "Maud", "vs": "Grate"}, "Did you mean Great"),
    ]:
        await table.refused(table.gm, command, because=cause, **options)


async def test_a_defence_takes_a_modifier_and_its_targets_name(table):
    card = await table.do(table.gm, "attack", who="Blaze", target="Ivy", vs="Ivy: Strength +2")
    assert says.missed("Blaze", "Ivy") in card
    assert "player chose" not in card


async def test_the_card_and_the_log_say_that_a_player_chose_the_defence(table):
    await table.npc("Rime", RIME + "; Parrying Dance: Great")
    card = await table.do(table.ann, "attack", target="Rime", vs="Parr")
    await table.press(table.ann, card, "Fudge +1")
    assert says.hit("Blaze", "Rime") in card
    assert "Blaze's player chose the defence: Parr" in card
    assert "Dance" not in table.public
    await table.do(table.ann, "attack", target="Rime", vs="Poor")
    log = await table.do(table.bo, "table log")
    assert "chose the defence: Parr" in log
    assert "chose a difficulty in place of a defence: Poor" in log


async def test_new_numbers_change_a_tag_and_the_same_ones_remove_it(table):
    async def tag(**numbers):
        return await table.do(table.gm, "tag", who="Ivy", text="Glowing", **numbers)

    assert "Glowing −2 Stealth" in await tag(trait="Stealth -2")
    changed = await tag(mod=-1, rounds=3)
    assert "Ivy: Glowing −1 Stealth, 3 rounds" in changed
    assert "Changed from Glowing −2 Stealth." in changed
    await table.press(table.gm, changed, "Undo")
    assert "is removed" in await tag(mod=-2, trait="stealth")
    await tag(mod=1)
    assert "Changed from Glowing +1" in await tag(mod=0)
    assert "is removed" in await tag()


async def test_roll_takes_a_name_in_double_quotes_as_it_is(table):
    await table.register(table.ann, "Pim\nDodge: Good")
    assert says.rolled("Pim", "Dodg", "Poor") in await table.do(table.ann, "roll", what='"Dodg"')


async def test_no_answer_is_offered_that_the_option_would_refuse(table):
    for command, options, answers in [
        ("roll", {"who": "Ivy", "what": "Dodge 2", "vs": "Great"}, ["Add +2", "Just a note"]),
        ("attack", {"who": "Blaze", "target": "Ivy", "vs": "30 metres"}, []),
        ("tag", {"who": "Ivy", "text": "Slow", "trait": "Dodge 2"}, ["Add +2"]),
        ("ask", {"trait": "Dodge Good"}, ["Against Good", "Just a note"]),
    ]:
        assert (
            list((await table.refused(table.gm, command, because="can't tell", **options)).buttons) == answers
        )
