"""Allies, bystanders, and what the table learns of hidden NPCs."""

import json

from tests import says
from tests.characters import RIME
from tests.play.table import is_refusal


async def test_an_ally_fights_on_the_heroes_turn_and_the_gm_plays_it(table):
    await table.npc("Rime", RIME)
    assert "(ally)" in await table.npc("Wolf", "Fair; weapon Bite +1", side="heroes")
    await table.do(table.gm, "fight start")
    assert ("▸ Wolf" in table.board(), "Wolf" in table.board().buttons) == (True, False)
    assert "Wolf" not in (await table.tap(table.ann, "More")).buttons
    await table.tap(table.ann, "Done")
    await table.tap(table.bo, "Done")
    assert table.board().pings == {table.gm.id}
    assert says.missed("Wolf", "Rime") in await table.tap(table.gm, "Rime")
    assert says.hit("Rime", "Wolf") in await table.tap(table.gm, "Foes attack")


async def test_a_bystander_stays_out_until_drawn_in(table):
    await table.npc("Rime", RIME)
    await table.npc("Clerk", "Fair", side="none", count=2)
    await table.do(table.gm, "fight start")
    assert not any(label.startswith("Clerk") for label in table.board().buttons)
    table.dice("----")
    assert "Clerk" not in await table.tap(table.gm, "Foes attack")
    assert "with the heroes" in await table.do(table.gm, "attack", who="Rime", target="Clerk 1", mod=-9)
    assert "with the foes" in await table.do(table.ann, "attack", target="Clerk 2", mod=-9)
    assert [label for label in table.board().buttons if label.startswith("Clerk")] == ["Clerk 2"]
    await table.do(table.gm, "fight end")
    assert "Not in the fight\n" in await table.do(table.gm, "fight start")


async def test_a_side_is_changed_undone_and_exported(fight):
    await fight.refused(fight.gm, "npc side", who="Rime", side="foes", because="already")
    await fight.refused(fight.gm, "npc side", who="Ivy", side="foes", because="not an NPC")
    await fight.refused(fight.gm, "npc add", name="Imp", side="mine", because="side")
    await fight.do(fight.gm, "npc side", who="Rime", side="heroes")
    assert "Rime is on the heroes' side" in fight.last_public
    assert "Rime · ally" in await fight.do(fight.gm, "npc list")
    elsewhere = fight.guild.create_text_channel("elsewhere")
    await fight.do(
        fight.gm, "table import", at=elsewhere, file=("t.json", json.dumps(await fight.export()).encode())
    )
    assert "▸ Rime" in fight.board(elsewhere)
    await fight.do(fight.gm, "npc side", who="Rime", side="none")
    assert "Not in the fight" in fight.board()
    for _ in range(2):
        await fight.do(fight.gm, "undo")
    assert "Rime" in fight.board().buttons


async def test_what_befalls_a_hidden_npc_shows_only_to_gms(table):
    await table.npc("Rime", RIME)
    await table.npc("Nightjar", "Superb", hidden=True)
    await table.do(table.gm, "fight start")
    await table.do(table.gm, "damage", who="Nightjar", amount="unconscious")
    await table.next_turn(2)
    assert "Round 1: Nightjar wakes" in await table.tap(table.gm, "Me")
    assert "Nightjar wakes" in await table.do(table.gm, "table log")
    assert list(table.board().buttons) == ["Rime", "Done", "More…", "Me", "Foes attack", "Next", "Undo turn"]
    assert "Nightjar" not in table.public + (await table.do(table.ann, "table log")).text
    await table.register(table.gm, "Spark")
    me = await table.tap(table.gm, "Me")
    assert (says.stands("Spark") in me, "Nightjar wakes" in me) == (True, True)
    await table.do(table.gm, "npc reveal", who="Nightjar")
    assert "Nightjar is revealed" in table.last_public


async def test_clearing_takes_only_the_foes_who_fought_and_lists_them(table):
    await table.npc("Rime", RIME)
    await table.npc("Wolf", "Fair", side="heroes")
    await table.npc("Captive", "Fair")
    for name in ("Sleeper", "Sniper"):
        await table.npc(name, "Fair", hidden=True)
    await table.do(table.gm, "damage", who="Captive", amount="unconscious")
    await table.do(table.gm, "fight start")
    await table.do(table.gm, "attack", who="Sniper", target="Ivy")
    await table.do(table.gm, "damage", who="Rime, Wolf, Sleeper, Sniper", amount="incapacitated")
    card = await table.tap(table.gm, "End fight")
    listed = await table.press(table.gm, card, "Clear defeated")
    assert (listed.private, "Sniper is removed" in listed) == (True, True)
    assert ("Rime is removed" in table.last_public, "Sniper" in table.public) == (True, False)
    assert await table.names() == ["Blaze", "Ivy", "Wolf", "Captive", "Sleeper"]
    assert card.button("Clear")["disabled"]


async def test_a_dropped_defence_shows_with_a_button_to_raise_it(fight):
    cy = fight.member("cy")
    await fight.register(cy, "Nova\nDefense: Halo +2, drops when unconscious")
    await fight.do(fight.gm, "fight add", who="Nova")
    await fight.do(fight.gm, "damage", who="Nova", amount="unconscious")
    assert "Raise Halo" not in fight.board().buttons
    woken = await fight.do(fight.ann, "aid", who="Nova")
    status = await fight.do(cy, "status")
    assert ("Halo is still off" in woken, "Halo is off" in fight.board()) == (True, True)
    assert "Raise Halo" in fight.board().buttons
    await fight.press(cy, woken, "Raise Halo")
    assert "Halo" not in fight.board()
    assert is_refusal(await fight.press(cy, status, "Raise"), because="up already")


async def test_a_foes_dropped_defence_is_for_the_gm(fight):
    await fight.npc("Mage", "Fair; Defense: Ward +3")
    await fight.do(fight.gm, "power toggle", name="Ward", who="Mage")
    assert "Ward is off" in await fight.tap(fight.gm, "Me")
    assert "Ward" not in fight.public + (await fight.do(fight.ann, "status", who="Mage")).text
