"""Numbers, stances, shots and pulled blows, at the table."""

import pytest

from tests import says
from tests.play.table import is_refusal

ALDRIC = "Aldric\nSword: Superb\nDodge: Good\nWeapon: Sword +2"
WREN = "Wren\nBow: Good\nDodge: Fair\nFirst Aid: Good\nWeapon: Bow +2, ranged"
ORC = "Fair; weapon Axe +3"


@pytest.fixture
async def camp(empty):
    """Plain Fudge. Ann plays Aldric, and there are three orcs."""
    await empty.do(empty.gm, "table preset", name="core")
    await empty.register(empty.ann, ALDRIC)
    await empty.npc("Orc", ORC, count=3)
    return empty


@pytest.fixture
async def melee(camp):
    await camp.set("combat", "simultaneous")
    return camp


async def orcs(table):
    return [await table.marks(f"Orc {number}") for number in (1, 2, 3)]


async def test_a_point_turns_a_melee_and_undo_takes_it_all_back(melee):
    melee.dice("++00 0000 0000 -000")
    card = await melee.do(melee.gm, "attack", who="Orc", target="Aldric")
    assert "Aldric is outnumbered by 3: −2" in card
    assert (await melee.marks("Aldric"), await orcs(melee)) == ({"hurt": 1}, [{}, {}, {}])
    await melee.restart()
    await melee.press(melee.ann, card, "Fudge +1")  # he ties the first, and the third is three below
    assert "Aldric strikes back at Orc 3" in card
    assert (await melee.marks("Aldric"), await orcs(melee)) == ({}, [{}, {}, {"very_hurt": 1}])
    assert "−2 outnumbered" in await melee.press(melee.ann, card, "Details")
    await melee.press(melee.gm, card, "Undo")
    assert (await orcs(melee), await melee.pool("Aldric", "fudge")) == ([{}, {}, {}], 3)


@pytest.mark.parametrize("order", ["sides", "initiative"])
async def test_foes_attack_is_one_melee(melee, order):
    await melee.set("order", order)
    melee.dice("----")
    await melee.do(melee.gm, "fight start", first="foes")
    melee.dice("")
    assert "Aldric strikes back at Orc 1: Hurt" in await melee.tap(melee.gm, "Foes attack")
    assert await orcs(melee) == [{"hurt": 1}, {}, {}]


async def test_one_answer_fights_them_all_and_dodges_the_arrow(melee):
    await melee.set("defense_rolls", "player")
    await melee.npc("Archer", "Great; weapon Bow +1, ranged")
    card = await melee.do(melee.gm, "attack", who="Archer, Orc", target="Aldric")
    assert await orcs(melee) == [{}, {}, {}]
    await melee.press(melee.ann, card, "Fight back")
    assert (await melee.marks("Aldric"), await orcs(melee)) == ({"scratch": 1}, [{"hurt": 1}, {}, {}])
    assert await melee.marks("Archer") == {}


async def test_he_may_dodge_a_waiting_melee_instead_at_the_same_penalty(melee):
    await melee.set("defense_rolls", "player")
    card = await melee.do(melee.gm, "attack", who="Orc", target="Aldric")
    await melee.press(melee.ann, card, "Dodge")
    assert "−2 outnumbered" in await melee.press(melee.ann, card, "Details")
    assert (await melee.marks("Aldric"))["hurt"] == 1
    assert await orcs(melee) == [{}, {}, {}]


async def test_the_helpless_and_those_who_go_elsewhere_are_not_counted(melee):
    await melee.do(melee.gm, "damage", who="Orc 3", amount="incapacitated")
    assert "outnumbered by 2: −1" in await melee.do(melee.gm, "attack", who="Orc", target="Aldric")
    await melee.register(melee.bo, WREN)
    assert "outnumbered" not in await melee.do(melee.gm, "attack", who="Orc", target="heroes", spread=True)


async def test_a_hidden_foe_in_a_melee_is_not_named(melee):
    await melee.npc("Nightjar", "Terrible", hidden=True)
    await melee.do(melee.gm, "attack", who="Orc 1, Nightjar", target="Aldric")
    assert await melee.marks("Nightjar") == {"incapacitated": 1}
    assert "Nightjar" not in melee.public


async def test_in_turns_numbers_count_only_with_the_setting(camp):
    assert "0 of 3 hit" in await camp.do(camp.gm, "attack", who="Orc", target="Aldric")
    await camp.refused(camp.gm, "odds", who="Orc", target="Aldric", because="one attacker at a time")
    await camp.set("outnumbered", "on")
    assert "One of 3 foes" in await camp.do(camp.gm, "odds", who="Orc", target="Aldric")
    await camp.do(camp.gm, "fight start", first="foes")
    assert "3 of 3 hit" in await camp.tap(camp.gm, "Foes attack")


async def test_an_unopposed_shot_waits_for_nobody(camp):
    await camp.set("ranged", "unopposed")
    await camp.set("defense_rolls", "player")
    await camp.npc("Archer", "Fair; weapon Bow +1, ranged")
    card = await camp.do(camp.gm, "attack", who="Archer, Orc 1", target="Aldric")
    assert await camp.marks("Aldric") == {"scratch": 1}
    assert "Waiting for Aldric" in card
    assert "a difficulty of Good" in await camp.do(camp.ann, "odds", with_="Good +2 ranged", vs="Good")


async def test_a_stance_shows_on_the_board_and_the_card_until_the_fight_ends(camp):
    await camp.do(camp.gm, "fight start")
    panel = await camp.tap(camp.ann, "More…")
    await camp.choose(camp.ann, panel, "something else", "Stance: attack +2, defence −2")
    assert "▸ Aldric · Stance +2" in camp.board()
    assert "+2 stance" in await camp.tap(camp.ann, "Orc 1")
    assert "−2 stance" in await camp.do(camp.gm, "attack", who="Orc 2", target="Aldric")
    assert "after acting" in await camp.do(camp.ann, "stance", offense=-1)
    await camp.do(camp.ann, "undo")
    assert "Stance +2" in camp.board()
    await camp.do(camp.gm, "fight end")
    assert "Stance" not in await camp.do(camp.ann, "status")


async def test_a_stance_is_refused_out_of_range_unchanged_or_helpless(camp):
    await camp.refused(camp.ann, "stance", offense=3, because="from −2")
    await camp.refused(camp.ann, "stance", offense=0, because="already")
    await camp.do(camp.gm, "damage", who="Aldric, Orc 1", amount="stunned")
    await camp.refused(camp.ann, "stance", offense=1, because="can't change stance")
    card = await camp.do(camp.gm, "stance", offense=-1, who="Orc")
    assert ("Orc 1" in card, "Orc 2 takes a defensive stance" in card) == (False, True)


async def test_a_blow_is_pulled_by_command_and_from_the_panel(camp):
    assert "Pulled: at most Hurt" in await camp.do(camp.ann, "attack", target="Orc 1", pull="hurt")
    await camp.refused(camp.ann, "attack", target="Orc 1", pull="bruise", because="no wound called")
    await camp.refused(
        camp.ann, "attack", target="Orc 1", with_="Good +2 effect", pull="hurt", because="no wounds"
    )
    await camp.do(camp.gm, "fight start")
    panel = await camp.tap(camp.ann, "More…")
    panel = await camp.fill_in(camp.ann, panel, "Modifier", mod=["0"], pull=["Scratch"])
    assert "pulled to Scratch" in panel
    await camp.press(camp.ann, panel, "Orc 2")
    assert await orcs(camp) == [{"hurt": 1}, {"scratch": 1}, {}]


async def test_a_pulled_blow_stays_pulled_when_an_earlier_one_is_undone(camp):
    first = await camp.do(camp.gm, "damage", who="Orc 1", amount="hurt")
    await camp.do(camp.ann, "attack", target="Orc 1", pull="hurt")
    assert await camp.marks("Orc 1") == {"scratch": 1, "hurt": 1}
    await camp.press(camp.gm, await camp.press(camp.gm, first, "Undo"), "Only this")
    assert await camp.marks("Orc 1") == {"hurt": 1}


async def test_each_wound_is_treated_once(camp):
    await camp.register(camp.bo, WREN)
    await camp.refused(camp.bo, "treat", who="Aldric", because="no wounds")
    await camp.do(camp.gm, "damage", who="Aldric", amount="very hurt")
    await camp.refused(camp.ann, "treat", who="Aldric", because="no healing skill")
    camp.dice("-000")
    card = await camp.do(camp.bo, "treat", who="Aldric")
    assert "fails to treat" in card
    await camp.refused(camp.bo, "treat", who="Aldric", because="treated once already")
    await camp.press(camp.bo, card, "Fudge +1")
    assert await camp.marks("Aldric") == {"hurt": 1}
    await camp.do(camp.gm, "rest", for_="1 day")
    await camp.do(camp.gm, "damage", who="Aldric", amount="near death")
    await camp.restart()
    camp.dice("+000")
    await camp.do(camp.bo, "treat", who="Aldric")
    assert await camp.marks("Aldric") == {"hurt": 1, "very_hurt": 1}
    assert is_refusal(await camp.do(camp.bo, "undo"), because="")


async def test_the_panel_offers_treatment_as_an_action(camp):
    await camp.register(camp.bo, WREN)
    await camp.do(camp.gm, "damage", who="Aldric, Orc 1", amount="hurt")
    await camp.do(camp.gm, "fight start")
    panel = await camp.tap(camp.bo, "More…")
    assert "Treat Orc 1" not in panel.options("something else")
    await camp.choose(camp.bo, panel, "something else", "Treat Aldric")
    assert await camp.marks("Aldric") == {}
    assert "▸ Wren" not in camp.board()


async def test_a_recovery_takes_the_round(fight):
    reminder = "a recovery takes the whole round"
    await fight.do(fight.gm, "damage", who="Blaze, Ivy", amount="in pain")
    assert reminder not in await fight.do(fight.ann, "recover")
    card = await fight.do(fight.ann, "attack", target="Rime")
    assert "Blaze has recovered in this round already" in card
    assert reminder in await fight.press(fight.ann, card, "Fudge +1")
    assert reminder not in await fight.do(fight.bo, "attack", target="Rime", mod=-3)
    assert "Ivy has acted in this round already" in await fight.do(fight.bo, "recover")
    await fight.next_turn(2)
    assert reminder not in await fight.do(fight.ann, "attack", target="Rime")


async def test_the_title_has_the_condition_after_a_shot_and_a_melee(melee):
    await melee.npc("Archer", "Great; weapon Bow +2, ranged")
    melee.dice("++++ 0000 0000 0000 0000")
    card = await melee.do(melee.gm, "attack", who="Orc 1, Archer, Orc 2", target="Aldric", mod=3)
    assert "3 of 3 hit Aldric: Near Death" in card


async def test_a_riposte_passes_over_one_who_fell_while_the_attack_waited(melee):
    await melee.set("defense_rolls", "player")
    card = await melee.do(melee.gm, "attack", who="Orc", target="Aldric")
    await melee.do(melee.gm, "damage", who="Orc 1", amount="incapacitated")
    await melee.press(melee.ann, card, "Fight back")
    assert await orcs(melee) == [{"incapacitated": 1}, {"hurt": 1}, {}]


async def test_a_sword_does_not_answer_a_thrown_knife(melee):
    await melee.npc("Sneak", "Poor; weapon Throwing knives +1")
    assert says.missed("Sneak", "Aldric") in await melee.do(melee.gm, "attack", who="Sneak", target="Aldric")


async def test_a_riposte_passes_over_one_who_was_removed_while_the_attack_waited(melee):
    await melee.set("defense_rolls", "player")
    card = await melee.do(melee.gm, "attack", who="Orc", target="Aldric")
    await melee.do(melee.gm, "npc remove", who="Orc 1")
    await melee.press(melee.ann, card, "Fight back")
    assert "Aldric strikes back at Orc 2" in card
    await melee.press(melee.ann, card, "Fudge +1")
    assert "Aldric strikes back at Orc 2" in card
    await melee.press(melee.gm, card, "Undo")
    assert await melee.marks("Orc 2") == {}


async def test_a_foe_saves_the_attack_that_its_target_is_immune_to_for_another(empty):
    await empty.register(empty.ann, ALDRIC + "\nImmune: fire")
    await empty.register(empty.bo, WREN)
    await empty.npc("Imp", "Superb; attack Flame +1, fire damage; attack Claw +0")
    await empty.set("npc_numbers", "public")
    await empty.do(empty.gm, "fight start", first="foes")
    card = await empty.tap(empty.gm, "Foes attack")
    assert says.hit("Imp", "Aldric") in card
    assert "Claw" in card
    await empty.next_turn(2)
    card = await empty.tap(empty.gm, "Foes attack")
    assert says.hit("Imp", "Wren") in card
    assert "Flame" in card
