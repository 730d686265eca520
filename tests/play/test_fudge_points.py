from tests import says
from tests.characters import GOON
from tests.play.table import is_refusal


async def test_a_point_turns_a_tie_into_a_hit_with_the_same_dice(fight):
    fight.dice("+000 +000")
    card = await fight.do(fight.ann, "attack", target="Rime")
    await fight.do(fight.ann, "sheet set", trait="Flame Blast", level="Legendary")  # too late to count
    fight.dice("+000 -000")
    await fight.press(fight.ann, card, "Fudge +1")
    assert fight.die.drawn == 8
    assert says.hit("Blaze", "Rime") in card
    log = await fight.do(fight.bo, "table log")
    assert (
        says.hit("Blaze", "Rime") in log,
        "Blaze spends a Fudge point for +1" in log,
        "misses" in log,
    ) == (
        True,
        True,
        False,
    )
    assert (await fight.marks("Rime"), await fight.pool("Blaze", "fudge")) == (
        {"stunned": 1, "scratch": 1},
        2,
    )
    assert card.button("Fudge +1")["disabled"]
    assert "already" in await fight.press_stale(fight.ann, card, card.button("Fudge +1"))
    await fight.press(fight.gm, card, "Undo")
    assert (await fight.marks("Rime"), await fight.pool("Blaze", "fudge")) == ({}, 3)


async def test_slash_undo_takes_back_just_the_point(fight):
    card = await fight.do(fight.ann, "attack", target="Rime")
    await fight.press(fight.ann, card, "Fudge +1")
    await fight.do(fight.gm, "undo")
    assert says.missed("Blaze", "Rime") in card
    assert (await fight.marks("Rime"), await fight.pool("Blaze", "fudge")) == ({}, 3)


async def test_both_sides_may_spend_on_one_card(table):
    card = await table.do(table.gm, "attack", who="Blaze", target="Ivy", damage=1)  # 2 + 7 - 4 = 5
    await table.press(table.ann, card, "Fudge +1")
    assert await table.marks("Ivy") == {"stunned": 1, "hurt": 1}
    await table.press(table.bo, card, "Soften")
    assert await table.marks("Ivy") == {"in_pain": 1, "scratch": 1}
    assert (await table.pool("Blaze", "fudge"), await table.pool("Ivy", "fudge")) == (2, 2)


async def test_the_worst_blow_is_the_default_and_later_ones_are_worked_out_again(table):
    await table.npc("Goon", GOON, count=2)
    table.dice("+++0 0000 0000  0000 --00")
    card = await table.do(table.gm, "attack", who="Goon", target="Blaze")
    assert await table.marks("Blaze") == {"stunned": 1, "hurt": 1, "in_pain": 1, "scratch": 1}
    await table.press(table.ann, card, "Soften")  # no longer Stunned, she dodges the second
    assert await table.marks("Blaze") == {"in_pain": 1, "scratch": 1}


async def test_another_blow_can_be_picked(table):
    await table.npc("Goon", GOON, count=2)
    table.dice("++00 0000 --00  ++00 0000 0000")
    card = await table.do(table.gm, "attack", who="Goon", target="Blaze")
    assert is_refusal(await table.press(table.bo, card, "Pick"), because="No character of yours")
    await table.press(table.ann, await table.press(table.ann, card, "Pick"), "Fudge +1 · Goon 1")
    assert says.missed("Goon 1", "Blaze") in card
    assert await table.marks("Blaze") == {"in_pain": 1, "hurt": 1}


async def test_succeed_wins_an_unopposed_roll(table):
    assert "Succeed" not in (await table.do(table.ann, "roll", what="Dodge vs Ivy")).buttons
    card = await table.do(table.ann, "roll", what="Dodge vs Legendary")
    await table.press(table.ann, card, "Succeed")
    assert "and a Fudge point bought success" in card
    assert card.text.startswith(says.rolled("Blaze", "Dodge", "success"))


async def test_a_point_is_refused_when_it_cannot_be_spent(fight):
    card = await fight.do(fight.ann, "attack", target="Rime")
    assert "your own" in await fight.press(fight.bo, card, "Fudge +1")
    await fight.do(fight.ann, "pool", name="fudge", change=-3)
    assert "no Fudge points" in await fight.press(fight.ann, card, "Fudge +1")
    await fight.refused(fight.ann, "pool", name="fudge", change=1, because="Only a GM")
    await fight.do(fight.gm, "award", what="fudge", amount=1)
    await fight.do(fight.gm, "damage", who="Rime", amount="1")
    assert "Too late" in await fight.press(fight.ann, card, "Fudge +1")
    assert await fight.pool("Blaze", "fudge") == 1


async def test_a_point_can_go_on_a_waking_roll(fight):
    await fight.do(fight.gm, "damage", who="Ivy", amount="unconscious")
    fight.dice("-000")
    card = await fight.next_turn(2)
    await fight.press(fight.bo, card, "Fudge +1")
    assert await fight.marks("Ivy") == {"stunned": 1}
    assert (await fight.export())["fight"]["round"] == 2


async def test_a_waking_roll_is_too_late_only_once_the_sleeper_has_been_touched(fight):
    await fight.do(fight.gm, "damage", who="Ivy", amount="unconscious")
    fight.dice("-000")
    await fight.next_turn(2)
    await fight.do(fight.gm, "damage", who="Blaze", amount="unconscious")
    await fight.do(fight.gm, "damage", who="Ivy", amount="scratch")
    assert "Fudge +1" not in fight.board().buttons
    await fight.do(fight.gm, "undo")
    await fight.tap(fight.bo, "Fudge +1")
    assert (await fight.marks("Ivy"), await fight.marks("Blaze")) == ({"stunned": 1}, {"unconscious": 1})


async def test_a_point_is_kept_when_softening_would_change_nothing(table):
    for box in ("hurt", "very hurt"):
        await table.do(table.gm, "damage", who="Ivy", amount=box)
    await table.set("stun", "off")
    card = await table.do(table.gm, "attack", who="Blaze", target="Ivy")  # 4 + 6 - 4 = 6
    assert "same box" in await table.press(table.bo, card, "Soften")
    assert await table.pool("Ivy", "fudge") == 3


async def test_a_player_with_two_characters_on_a_card_picks_between_them(table):
    await table.do(table.ann, "sheet lend", to=table.bo)
    card = await table.do(table.gm, "ask", trait="Dodge", vs="Superb")
    for _ in range(2):
        await table.press(table.bo, card, "Roll")
    assert card.button("Roll")["disabled"]
    await table.press(table.bo, await table.press(table.bo, card, "Pick"), "Fudge +1 · Blaze")
    await table.press(table.bo, card, "Succeed")
    assert "Ivy rolls Dodge as asked: Fair (0), success" in await table.do(table.ann, "table log")
    assert (await table.pool("Blaze", "fudge"), await table.pool("Ivy", "fudge")) == (2, 2)


async def test_softening_does_not_depend_on_what_befell_the_attacker(fight):
    card = await fight.do(fight.gm, "attack", who="Rime", target="Ivy")
    before = await fight.marks("Ivy")
    await fight.do(fight.gm, "damage", who="Rime", amount="unconscious")
    await fight.do(fight.gm, "npc remove", who="Rime")
    await fight.restart()
    await fight.press(fight.bo, card, "Soften")
    assert "softened" in card
    assert await fight.marks("Ivy") not in (before, {})


async def test_one_target_of_an_area_attack_softens_after_another_was_touched(fight):
    card = await fight.do(fight.gm, "attack", who="Rime", target="Ivy, Blaze")
    await fight.do(fight.gm, "heal", who="Blaze", what="all")
    await fight.press(fight.bo, card, "Soften")
    assert (await fight.pool("Ivy", "fudge"), await fight.marks("Blaze")) == (2, {})
    assert "Too late" in await fight.press(fight.ann, card, "Soften")


async def test_a_late_points_stun_has_worn_off_with_the_fight(fight):
    card = await fight.do(fight.ann, "attack", target="Rime")
    await fight.do(fight.gm, "fight end")
    await fight.press(fight.ann, card, "Fudge +1")
    assert await fight.marks("Rime") == {"scratch": 1}


async def test_undoing_an_earlier_wound_does_not_alter_a_cards_rolls(fight):
    wound = await fight.do(fight.gm, "damage", who="Blaze", amount="hurt")
    card = await fight.do(fight.ann, "attack", target="Rime")
    await fight.press(fight.gm, wound, "Undo")
    await fight.press(fight.ann, card, "Fudge +1")
    assert "misses" in card
    assert await fight.marks("Blaze") == {}


async def test_a_gm_is_asked_whose_point_and_the_card_says_who_pressed(fight):
    card = await fight.do(fight.gm, "attack", who="Rime", target="Ivy")
    asked = await fight.press(fight.gm, card, "Fudge +1")
    assert list(asked.buttons) == ["Ivy's (3 left)", "Rime's (0 left)", "Cancel"]
    assert await fight.pool("Ivy", "fudge") == 3
    await fight.press(fight.gm, asked, "Ivy's")
    assert f"<@{fight.gm.id}> pressed for them" in card
    assert await fight.pool("Ivy", "fudge") == 2


async def test_a_miracle_takes_a_point_but_cannot_be_bought(table):
    card = await table.do(table.ann, "magic miracle", mod=5)
    assert ("No miracle" in card, list(card.buttons)) == (True, ["Fudge +1"])
    await table.press(table.ann, card, "Fudge +1")
    assert ("A miracle is granted" in card, await table.pool("Blaze", "fudge")) == (True, 2)
