"""The board's gauges, the boxes of /status, the rules screen, and cards that stay true."""

import re

import pytest

from tests import says
from tests.process.limits import message_faults


def emojis_after(name, message):
    (row,) = re.findall(rf"{name}\**(?: ?<:\w+:\d+>)+", str(message.stored.components))
    return re.findall(r"<:(\w+):", row)


@pytest.mark.parametrize("model", ["track", "tally", "attribute"])
async def test_each_stun_model_has_a_gauge_that_moves(fight, model):
    await fight.set("stun", model)
    assert emojis_after("Ivy", fight.board()) == ["no_wounds", "no_stun"]
    await fight.do(fight.gm, "damage", who="Ivy", amount="4 stun")
    assert emojis_after("Ivy", fight.board())[1] != "no_stun"


async def test_with_no_stun_there_is_one_gauge(fight):
    await fight.set("stun", "off")
    assert emojis_after("Ivy", fight.board()) == ["no_wounds"]


async def test_a_crowd_of_unlike_foes_fits_one_message(fight):
    for number in range(22):
        await fight.npc(f"Lieutenant {chr(65 + number) * 12}", "Good; Toughness: Fair")
    board = fight.board()
    assert not board.stored.attachments
    assert emojis_after("V" * 12, board) == ["no_wounds", "no_stun"]
    assert not list(message_faults({"components": board.stored.components, "flags": board.stored.flags}))


async def test_alike_foes_share_a_row_until_one_differs(fight):
    await fight.npc("Wolf", "Fair; Toughness: Fair", count=5)
    assert says.stands("Wolf 1–5") in fight.board()
    await fight.do(fight.gm, "tag", who="Wolf 2", text="Prone")
    assert "Wolf 1, 3, 4, 5\nWolf 2 · Prone" in fight.board()


async def test_the_next_blow_does_what_the_status_said(table):
    await table.do(table.gm, "damage", who="Ivy", amount="hurt")
    assert "3+ Very Hurt" in await table.do(table.bo, "status")
    await table.do(table.gm, "damage", who="Ivy", amount="3 wound")
    assert await table.marks("Ivy") == {"hurt": 1, "very_hurt": 1}


async def test_a_gm_changes_a_rule_on_the_screen_and_a_player_is_told_what_it_means(table):
    screen = await table.do(table.gm, "table rules")
    screen = await table.choose(table.gm, screen, "change a setting", "stun: track")
    await table.choose(table.gm, screen, "Make stun", "off")
    screen = await table.do(table.ann, "table rules")
    assert "stun off" in screen
    assert "stun_boxes" not in str(screen.stored.components)
    assert "A GM can make it" in await table.choose(table.ann, screen, "change a setting", "graze: off")


async def test_a_later_card_follows_only_this_and_its_redo(table):
    first = await table.do(table.gm, "damage", who="Ivy", amount="very hurt")
    later = await table.do(table.gm, "damage", who="Ivy", amount="very hurt")
    assert says.marked("Ivy", "Incapacitated") in later
    undone = await table.press(table.gm, await table.press(table.gm, first, "Undo"), "Only this")
    assert says.marked("Ivy", "Very Hurt") in later
    assert "Incapacitated" not in later
    await table.press(table.gm, undone, "Redo")
    assert says.marked("Ivy", "Incapacitated") in later


async def test_the_panel_heals_a_group(fight):
    await fight.npc("Wolf", "Fair; Toughness: Fair", count=2)
    await fight.do(fight.gm, "damage", who="Wolf", amount="scratch")
    panel = await fight.press(fight.gm, await fight.tap(fight.gm, "More…"), "Heal")
    await fight.fill_in(fight.gm, panel, "Wolf", cure=["all"])
    assert [await fight.marks(name) for name in ("Wolf 1", "Wolf 2")] == [{}, {}]


async def test_a_status_tells_what_else_would_stop_someone(table):
    await table.npc("Mook", "Fair", minion=True)
    assert "down once Hurt or Stunned" in await table.do(table.gm, "status", who="Mook")
    await table.set("stun", "attribute")
    assert "4+ before protection Stunned · 4+ Unconscious" in await table.do(table.bo, "status")
