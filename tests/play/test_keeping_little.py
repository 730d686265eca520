"""A player's own marks, attacks on a level or on someone new, and damage as dice or from a pool."""

import re

import pytest

from tests import says
from tests.characters import BLAZE
from tests.play.table import is_refusal


async def test_a_player_marks_a_box_in_public_and_takes_it_back(table):
    boxes = await table.press(table.ann, await table.do(table.ann, "status"), "Mark a wound")
    card = await table.press(table.ann, boxes, "In Pain")
    assert (card.private, await table.marks("Blaze")) == (False, {"in_pain": 1})
    await table.press(table.ann, card, "Undo")
    assert await table.marks("Blaze") == {}
    assert "Mark a wound" not in (await table.do(table.bo, "status", who="Blaze")).buttons


async def test_an_attack_on_a_level_gives_the_damage_and_takes_a_point(table):
    table.dice("-000 +000 0000")
    card = await table.do(table.ann, "attack", vs="Great")
    assert "Blaze's Flame Blast misses" in card
    await table.press(table.ann, card, "Fudge +1")
    assert "hits for 7, before defence" in card
    assert "4 [+][ ][ ][ ] + 2 [ ][ ][ ][ ]" in card
    assert [await table.marks(name) for name in ("Blaze", "Ivy")] == [{}, {}]
    await table.refused(table.ann, "attack", because="Name a target")


async def test_an_npcs_attack_on_a_level_keeps_its_numbers(table):
    await table.npc("Ogre", "Great; weapon Club +4")
    assert "hits for" in await table.do(table.gm, "attack", who="Ogre", vs="Fair")
    assert not any(character.isdigit() for character in table.last_public.text)


async def test_a_gm_adds_an_unknown_target_and_one_undo_takes_back_both(table):
    asked = await table.refused(table.gm, "attack", who="Blaze", target="Thug", because="no character")
    card = await table.press(table.gm, asked, "Add Thug and attack")
    assert says.hit("Blaze", "Thug") in card
    await table.press(table.ann, card, "Fudge +1")
    await table.press(table.gm, card, "Undo")
    assert "Thug" not in await table.names()
    await table.refused(table.ann, "attack", target="Thug (new)", because="no character")


@pytest.mark.parametrize(
    ("amount", "faces", "marks"),
    [
        ("1d6 wound", [5], {"very_hurt": 1}),
        ("2d6-9 wound", [1, 1], {}),
        ("2 + 4dF stun", "++00", {"stunned": 1}),
    ],
)
async def test_damage_takes_dice(table, amount, faces, marks):
    table.dice(faces)
    assert re.search(r" = −?\d$", (await table.do(table.gm, "damage", who="Ivy", amount=amount)).text)
    assert await table.marks("Ivy") == marks


async def test_shown_pools_stand_on_the_board_and_an_npcs_only_as_a_gauge(empty):
    await empty.register(empty.ann, f"{BLAZE}\nPool: Sanity 10, shown\nPool: Arrows 5")
    await empty.npc("Ogre", "Fair; Hit Points: 40 (8d8)")
    await empty.do(empty.gm, "fight start")
    await empty.do(empty.gm, "damage", who="Blaze", amount="3 sanity")
    await empty.do(empty.gm, "damage", who="Ogre", amount="17 hp")
    assert "Blaze · Sanity 7/10\n" in empty.board()
    assert "Ogre · Hit Points 🌗" in empty.board()
    assert not any(
        figure in empty.last_public.text + empty.board().text.split("Your")[0] for figure in ("17", "23")
    )
    await empty.refused(
        empty.gm, "damage", who="Blaze, Ogre", amount="2 sanity", because="Ogre has no Sanity"
    )
    await empty.refused(empty.gm, "damage", who="Blaze", amount="2 luck", because="2 Sanity")
    assert "(shown)" in (await empty.do(empty.ann, "sheet export")).file.decode()


async def test_a_bosss_boxes_are_its_own_and_its_secret(table):
    await table.npc("Troll", "Fair; Wound boxes: 6/2/2/1/1; Stun boxes: 1/1/3/1")
    for amount in ("hurt", "hurt", "stunned", "stunned", "stunned"):
        await table.do(table.gm, "damage", who="Troll", amount=amount)
    assert await table.marks("Troll") == {"hurt": 2, "stunned": 3}
    assert "Wounds oooooo xx oo o o" in await table.do(table.gm, "status", who="Troll")
    assert "Wounds ooo xx o o o" in await table.do(table.ann, "status", who="Troll")
    answer = await table.do(table.gm, "npc add", name="Imp", stats="Fair; Wound boxes: 6/2")
    assert is_refusal(answer, because="5 numbers from 1 to 9")


async def test_damage_that_stopped_at_0_builds_on_the_damage_before_it(empty):
    await empty.register(empty.ann, "Kit\nDodge: Good\nHP: 12")
    first, second, third = [
        await empty.do(empty.gm, "damage", who="Kit", amount=f"{n} hp") for n in (1, 9, 5)
    ]
    assert "Kit loses 5 HP\nNow 0 of 12" in third
    asked = await empty.press(empty.gm, second, "Undo")
    assert "Only this" not in asked.buttons
    await empty.press(empty.gm, asked, "Rewind")
    await empty.do(empty.gm, "damage", who="Kit", amount="5 hp")
    await empty.press(empty.gm, first, "Undo")
    assert await empty.pool("Kit", "HP") == 7
