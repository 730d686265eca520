"""Dice as people bring them from other bots, through /roll and /odds."""

import pytest

from tests import says
from tests.characters import RIME
from tests.play.seen import Seen
from tests.play.table import is_refusal


async def test_a_roll_is_repeated_however_that_is_written(empty):
    for what in ["3#4dF", "3 4dF", "4dF x3", "4dFx3", "3x 4f", "repeat(4dF, 3)", "/r 3# 4dF", "3#Fair"]:
        empty.dice("+++0 ---0 +000")
        card = await empty.do(empty.ann, "roll", what=what)
        assert "1. Superb (+3) [+][+][+][ ]\n2. Terrible (−3) [-][-][-][ ]\n3. Good (+1)" in card, what
    card = await empty.do(empty.ann, "roll", what="25#4dF")
    assert "25. Fair" in card
    assert not card.stored.attachments


async def test_dice_are_understood(table):
    for what, faces, shown in [
        ("2 # a note", "0000", "Great (+2)\n“a note”"),
        ("4dF+2 climbing", "+000", "Superb (+3)\n“climbing”"),
        ("4dF + 2 climbing", "+000", "Superb (+3)\n“climbing”"),
        ("2+4dF climbing", "+000", "Superb (+3)\n“climbing”"),
        ("1d6[fire] + 1d4 [cold] # zap", [5, 2], "Total: 7\n“fire · cold · zap”"),
        ("1d20+5>=15 # to hit", [10], "Success\n“to hit”\n1d20 10 +5 modifier = 15\nNeeded 15"),
        ("Dodge+1 the ledge", "0000", "Dodge: Great (+2)\n“the ledge”"),
        ("4dF+Dodge [ledge]", "0000", "Dodge: Good (+1)\n“ledge”"),
        ("2d20kl1", [17, 4], "Total: 4"),
        ("5dFkh4+1", "+-0+0", "Superb (+3)"),
        ("2d6!", [6, 2, 6, 1], "Total: 15"),
        ("1d6!", [6] * 20, "Total: 66\n1d6! 6 6 6 6 6 6 6 6 6 6 6 = 66\nA die stopped at the limit of 10"),
        ("1+2*1d6", [3], "Total: 7"),
        ("(1d6-8)/2", [1], "Total: −4\n(1d6 1 − 8) ÷ 2 = −4\nDivision rounds down."),
    ]:
        table.dice(faces)
        assert shown in await table.do(table.ann, "roll", what=what), what


async def test_dropped_dice_are_struck_through(empty):
    empty.dice([4, 1, 6, 3])
    card = await empty.do(empty.ann, "roll", what="4d6dl1")
    assert "Total: 13" in card
    assert "`4` ~~1~~ `6 3`" in card.markup


async def test_what_might_mean_something_else_is_not_rolled(table):
    for what, cause in [
        ("4dF and 2d6", "wouldn't be rolled"),
        ("4dF [2d6]", "adds nothing"),
        ("4dF [+2]", "adds nothing"),
        ("4dF climbing +2", "can't tell what"),
        ("4dF Good", "can't tell what"),
        ("1d20 adv", "2d20kh1"),
        ("4d6r1", "can't read"),
        ("Dodge+1d6", "can't read"),
        ("4dF > 2", ">="),
        ("3d6!>=5", "highest face"),
        ("3d6x10", "3d6*10 or 10#3d6"),
        ("3 #4dF", "3#4dF"),
        ("26#4dF", "1 to 25"),
        ("2#4dF x3", "twice"),
        ("25#5d6", "100 dice"),
        ("4d6kh5", "doesn't fit"),
        ("d1!", "every time"),
        ("6/(1d6-1)", "divide by zero"),
        ("100d1000*100", "1,000,000"),
        ("((((((d6))))))", "5 deep"),
        ("2*3", "no dice"),
        ("Dodge vs Ivy: 2d6", "not dice"),
    ]:
        await table.refused(table.ann, "roll", what=what, because=cause)
    await table.refused(table.ann, "roll", what="2#Strength", push=1, because="A push is for one roll")


async def test_a_trait_may_be_named_like_notation(empty):
    await empty.register(empty.ann, "Odo\nDodge: Fair")
    for trait in ["C#", "Man vs Wild", "D20 Lore"]:
        await empty.do(empty.ann, "sheet set", trait=trait, level="Good")
        assert f"{trait}: Good" in await empty.do(empty.ann, "roll", what=trait)
        card = await empty.do(empty.ann, "roll", what=f"2#{trait} +1 vs Great # why")
        assert f"{trait}: 2 of 2 rolls succeed\n“why”" in card


@pytest.mark.parametrize(
    ("label", "shown"),
    [("Roll Dodge +1", says.rolled("Blaze", "Dodge", "success by 2")), ("Just a note", "by 1\n“dodge”")],
)
async def test_a_trait_after_the_dice_is_asked_about(table, label, shown):
    asked = await table.refused(table.ann, "roll", what="4dF+1 dodge", vs="Fair", because="Blaze's traits")
    card = await table.press(table.ann, asked, label)
    assert not card.private
    assert shown in card
    assert "Needed Fair" in card


async def test_a_fudge_point_goes_on_one_of_the_repeats(table):
    table.dice("+000 --00 0000")
    card = await table.do(table.ann, "roll", what="3#Dodge >= Superb", mod=1)
    assert "1 of 3 rolls succeeds" in card
    await table.press(table.ann, card, "Fudge +1")
    assert "3. Superb (+3) [ ][ ][ ][ ] +1 Fudge point ✅" in card
    card = await table.do(table.ann, "roll", what="25#Dodge")
    await table.press(table.ann, await table.press(table.ann, card, "Pick"), "Fudge +1 · Blaze: roll 25")
    assert "25. Great (+2)" in card
    card = await table.do(table.ann, "roll", what="25#Dodge vs Superb")
    await table.press(table.ann, await table.press(table.ann, card, "Pick"), "Succeed · Blaze: roll 2")
    assert "2. Good (+1) [ ][ ][ ][ ] ✅ with a Fudge point" in card


async def test_repeats_are_one_event_for_again_the_log_and_luck(table):
    table.dice("+000 -000")
    card = await table.do(table.ann, "roll", what="2#Dodge")
    dice = await table.do(table.ann, "roll", what="2#(4d6!dl1+1)*2")
    await table.restart()
    assert "Dodge: 2 rolls" in await table.press(table.ann, card, "Again")
    assert "2. 20" in await table.press(table.ann, dice, "Again")
    assert "Dodge: 2 rolls · Great (+2), Fair (0)" in await table.do(table.bo, "table log")
    assert "4 rolls of 4dF" in await table.do(table.bo, "luck")


async def test_repeats_roll_again_in_a_direct_message(empty):
    user = empty.ann.user
    first = await user.slash("roll", what="2#4d6kh3")
    again = (await user.click(first.response, label="Again")).response
    assert "2. 9" in Seen(empty.env, empty.env.backend.get_message(again.channel_id, again.id))


async def test_secret_repeats_are_for_their_roller(table):
    table.dice("0000 ++00")
    stub = await table.do(table.ann, "roll", what="2#Dodge", secret=True)
    assert "2. Superb" in await table.press(table.ann, stub, "View")
    assert b"Superb" in (await table.do(table.ann, "privacy export")).file
    assert "Superb" not in await table.do(table.bo, "table log")
    assert "Superb" not in table.public


async def test_no_repeat_shows_an_npcs_numbers(table):
    await table.npc("Rime", RIME)
    await table.npc("Shade", RIME, hidden=True)
    assert "2. Great" in await table.do(table.gm, "roll", who="Rime", what="2#Dodge vs Fair")
    await table.do(table.gm, "roll", who="Shade", what="2#Dodge")
    await table.do(table.gm, "roll", who="Shade", what="2#Dodge vs Ivy")
    assert "0 of 2 rolls succeed" in await table.do(table.ann, "roll", what="2#Dodge vs Rime")
    seen = table.public + (await table.do(table.bo, "table log")).text
    assert "Rime · Dodge: 2 of 2 rolls succeed" in seen
    assert not any(secret in seen for secret in ("Great", "Shade"))


async def test_odds_count_the_notation_or_say_that_they_cannot(table):
    assert "75.0% to succeed" in await table.do(table.ann, "odds", what="2d20kh1 >= 11")
    assert "At least one succeeds: 75.0%" in await table.do(table.ann, "odds", what="2#1d6 vs 4")
    assert "16 or more" in await table.do(table.ann, "odds", what="1d6!")
    for what in ["4d6!kh3", "50d100kh25", "100d6!"]:
        await table.refused(table.ann, "odds", what=what, because="can't count")
    asked = await table.refused(table.ann, "odds", what="4dF Dodge", because="Write Dodge")
    assert "Odds: Blaze's Dodge" in await table.press(table.ann, asked, "Roll Dodge")


async def test_an_attack_is_priced_against_a_level(table):
    card = await table.do(table.ann, "odds", with_="Flame Blast", vs="Good")
    assert "58.4% to hit" in card
    assert "opposed by a Good defender with no armour" in card
    assert "Unopposed, at a difficulty of Good: 81.5% to hit" in card
    assert "58.4% to hit" in await table.do(table.gm, "odds", with_="Great +6", vs="Good")
    await table.refused(table.ann, "odds", with_="Flame Blast", because="defender's level in vs")


async def test_odds_keep_another_players_levels(table):
    await table.set("pvp", "on")
    for options in [{"what": "Dodge", "vs": "Ivy"}, {"target": "Ivy"}]:
        assert is_refusal(await table.do(table.ann, "odds", **options), because="give their levels away")


async def test_a_mistyped_opponent_is_not_a_difficulty_with_a_note(table):
    await table.npc("Great Ape", "Good")
    await table.refused(table.ann, "roll", what="Dodge vs Great Apes", because="can't roll against")
    assert "Great Ape wins" in await table.do(table.ann, "roll", what="Poor vs Great Ape: Dodge")
