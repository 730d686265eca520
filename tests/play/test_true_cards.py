"""What a card, the board or the recap says is true, and is all that happened."""

import pytest

from tests import says
from tests.play.table import is_refusal
from tests.play.test_privacy import everything_stored

MAUD = "Maud\nWisdom: Good\nTurn Undead: Great\nDodge: Fair\nSpell: Web 1\nSpell: Cure Light Wounds 1\n"
ROLF = "Rolf\nSword: Legendary\nDodge: Fair\nWeapon: Sword +0"


async def test_the_recap_tells_how_each_foe_ended(empty):
    await empty.register(empty.ann, MAUD)
    for name in ("Ogre", "Lich", "Skeleton", "Thief"):
        await empty.npc(name, "Fair")
    await empty.do(empty.gm, "fight start")
    await empty.do(empty.gm, "damage", who="Ogre", amount="incapacitated")
    await empty.do(empty.ann, "magic undead", vs="Skeleton")
    await empty.do(empty.gm, "npc remove", who="Thief")
    await empty.do(empty.gm, "fight end")
    ends = "Ogre fell. Skeleton was turned. Thief left the fight. Lich still stood."
    assert ends in await empty.do(empty.ann, "table recap")


@pytest.mark.parametrize(
    ("rolls", "verdict"),
    [(["+000", "+000", "0000", "0000", "0000"], "ordinary average"), (["++0+"] * 5, "Unusually lucky")],
)
async def test_luck_is_judged_by_the_average(table, rolls, verdict):
    for faces in rolls:
        table.dice(faces)
        await table.do(table.ann, "roll")
    assert verdict in await table.do(table.ann, "luck")


async def test_the_living_are_passed_over_until_a_gm_marks_them(empty):
    await empty.register(empty.ann, MAUD)
    await empty.npc("Shade", "Fair", count=2)
    await empty.npc("Vampire Hunter", "Fair")
    await empty.do(empty.gm, "npc add", name="Zombie (stock)")
    card = await empty.do(empty.ann, "magic undead", vs="foes")
    assert all(
        said in card for said in ("Zombie is turned", "Passed over: Shade 2", "Passed over: Vampire Hunter")
    )
    await empty.press(empty.gm, card, "Mark Shade undead")
    assert "Shade 2 is turned" in await empty.do(empty.ann, "magic undead", vs="Shade")


async def cast_from_the_panel(table, spell):
    await table.npc("Orc", "Fair", count=2)
    await table.do(table.gm, "fight start")
    panel = await table.tap(table.ann, "More…")
    await table.choose(table.ann, panel, "something else", f"Cast {spell}")
    await table.press(table.ann, panel, "Orc ×2")
    return panel


@pytest.mark.parametrize(
    "effect", [" (6d6 fire, save Great)", ", 6d6 fire, save Great", " 6d6 fire save Great"]
)
async def test_a_spell_line_holds_its_dice_and_save(empty, effect):
    assert "Please check" not in await empty.register(empty.ann, f"{MAUD}Spell: Fireball 2{effect}")
    assert b"Fireball 2 (6d6 fire, save Great)" in (await empty.do(empty.ann, "sheet export")).file
    await cast_from_the_panel(empty, "Fireball")
    assert all([await empty.marks("Orc 1"), await empty.marks("Orc 2")])
    assert "Orc 2 fails to save" in await empty.do(empty.ann, "table log")
    assert "A save needs Great" in await empty.do(empty.ann, "magic cast", spell="Fireball", target="Orc 1")


async def test_the_panel_offers_to_give_a_spell_its_effect_before_it_is_spent(empty):
    await empty.register(empty.ann, MAUD)
    panel = await cast_from_the_panel(empty, "Web")
    assert await empty.pool("Maud", "Web") == 1
    await empty.fill_in(empty.ann, panel, "Give dice", save="Good")
    assert ("Orc 2 fails to save" in empty.public, await empty.pool("Maud", "Web")) == (True, 0)


@pytest.mark.parametrize("defence", ["bot", "player"])
async def test_a_fighter_wounds_one_foe_a_round_and_then_parries(empty, defence):
    await empty.do(empty.gm, "table preset", name="core")
    await empty.set("combat", "simultaneous")
    await empty.set("defense_rolls", defence)
    await empty.register(empty.ann, ROLF)
    await empty.npc("Orc", "Fair; weapon Axe +1", count=3)
    await empty.do(empty.gm, "fight start")
    first = await empty.do(empty.ann, "attack", target="Orc 1")
    await empty.refused(empty.ann, "attack", target="Orc 2", because="wounded another foe")
    card = await empty.do(empty.gm, "attack", who="Orc 2, Orc 3", target="Rolf")
    if defence == "player":
        await empty.press(empty.ann, card, "Fight back")
    assert "only parries" in empty.public
    assert "outnumbered" in empty.public
    assert [bool(await empty.marks(f"Orc {number}")) for number in (1, 2, 3)] == [True, False, False]
    await empty.press(empty.gm, first, "Undo")
    await empty.next_turn(2)
    assert says.hit("Rolf", "Orc 2") in await empty.do(empty.ann, "attack", target="Orc 2")


async def test_news_goes_once_it_is_untrue_and_its_point_is_kept(fight):
    await fight.do(fight.gm, "damage", who="Ivy", amount="unconscious")
    fight.dice("----")
    await fight.next_turn(2)
    board = fight.board()
    assert "Ivy stays Unconscious" in board
    plus = board.button("Fudge +1")
    await fight.do(fight.gm, "heal", who="Ivy", what="all")
    assert "Unconscious" not in fight.board()
    refusal = await fight.press_stale(fight.bo, fight.board(), plus)
    assert is_refusal(refusal, because="no longer decides anything")
    assert await fight.pool("Ivy", "fudge") == 3


async def test_the_opening_board_says_that_its_undo_cancels_the_fight(fight):
    assert "Undo turn" not in fight.board().buttons
    await fight.tap(fight.gm, "Cancel")
    assert "The fight is cancelled" in fight.public


async def test_two_adds_that_are_undone_oldest_first_leave_the_first_entry(table):
    await table.npc("Imp", "Bite: Fair")
    places = [table.guild.create_text_channel(name) for name in ("one", "two", "three")]
    cards = [
        await table.npc("Imp", f"Bite: {level}", at=at)
        for level, at in zip(("Good", "Great"), places, strict=False)
    ]
    for at in places[: len(cards)]:
        await table.do(table.gm, "undo", at=at)
    assert "Bite: Fair" in await table.do(table.gm, "npc add", name="Imp", at=places[2])


async def test_an_erased_hero_leaves_no_tag_or_power_and_others_keep_their_questions(table):
    await table.register(
        table.ann, "Hex\nMind Control: Legendary\nAlteration: Witherbane Legendary, lowers Dodge 1"
    )
    await table.npc("Goon", "Poor", count=2)
    await table.do(table.ann, "mind control", target="Goon 1")
    await table.do(table.ann, "attack", target="Goon 2", **{"with": "Witherbane"})
    await table.do(table.gm, "roll", who="Goon 2", what="Dodge")
    await table.do(table.gm, "damage", who="Goon", amount="scratch")
    question = await table.do(table.bo, "roll", what="dogde")
    await table.press(table.ann, await table.do(table.ann, "privacy delete"), "Delete")
    await table.do(table.gm, "undo")
    board = await table.do(table.gm, "board")
    assert ("Controlled" in board, "Altered −1 Dodge" in board) == (False, True)
    assert "Witherbane" not in await everything_stored(table)
    assert says.rolled("Ivy", "Dodge") in await table.press(table.bo, question, "Dodge")


async def test_cards_say_what_happened(empty):
    await empty.register(empty.ann, MAUD)
    await empty.npc("Squire", "Fair", side="heroes")
    for box in ("hurt", "scratch"):
        await empty.do(empty.gm, "damage", who="Maud", amount=box)
    assert says.marked("Cleared", "Hurt") in await empty.do(
        empty.ann, "magic cast", spell="Cure Light Wounds"
    )
    rest = await empty.do(empty.gm, "rest", **{"for": "10 minutes"})
    assert all(
        said in rest for said in ("A rest of 10 minutes", "an hour's sleep to regain Cure Light Wounds")
    )
    assert "EP awarded: +3" in await empty.do(empty.gm, "award", what="ep", amount=3, who="Squire")


async def test_an_encounter_keeps_the_ally_who_is_here_and_one_command_clears_all(table):
    await table.npc("Squire", "Fair", side="heroes")
    await table.npc("Rat", "Fair", count=25)
    await table.do(table.gm, "fight save", name="Cellar")
    await table.do(table.gm, "fight start", encounter="Cellar")
    assert [name for name in await table.names() if "Squire" in name] == ["Squire"]
    await table.do(table.gm, "npc remove", who="all")
    assert await table.names() == ["Blaze", "Ivy"]


@pytest.mark.parametrize(
    ("line", "is_told"),
    [
        ("Sleep 1 (2d4 HD)", True),
        ("Sleep 1 (6d6, save for half)", True),
        ("Sleep 1 (Great save), Hold 2 (no save)", False),
    ],
)
async def test_a_spell_keeps_its_count_and_what_is_not_understood_is_told(empty, line, is_told):
    review = await empty.register(empty.ann, f"{MAUD}Spell: {line}")
    assert (await empty.pool("Maud", "Sleep"), "I can't use" in review) == (1, is_told)


@pytest.mark.parametrize(
    ("name", "stats", "is_turned"),
    [
        ("Ghoul King", "Fair", True),
        ("Killer Zombie", "Fair", True),
        ("Lich Cultist", "Fair", False),
        ("Bandit", "Fair; Note: Undead: no", False),
    ],
)
async def test_a_name_or_a_mark_says_who_is_undead(empty, name, stats, is_turned):
    await empty.register(empty.ann, MAUD)
    await empty.npc(name, stats)
    assert ("is turned" in await empty.do(empty.ann, "magic undead", vs=name)) == is_turned


async def test_a_late_point_gives_no_second_wound(empty):
    await empty.do(empty.gm, "table preset", name="core")
    await empty.set("combat", "simultaneous")
    await empty.register(empty.ann, ROLF.replace("Legendary", "Good"))
    await empty.npc("Orc", "Fair; weapon Axe +1", count=2)
    await empty.do(empty.gm, "fight start")
    empty.dice("-000")
    missed = await empty.do(empty.ann, "attack", target="Orc 1")
    empty.dice("----")
    await empty.do(empty.gm, "attack", who="Orc 2", target="Rolf")
    assert is_refusal(await empty.press(empty.ann, missed, "Fudge +1"), because="a second foe")
    assert (await empty.marks("Orc 1"), await empty.pool("Rolf", "fudge")) == ({}, 3)
