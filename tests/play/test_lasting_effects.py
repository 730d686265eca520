"""Kinds of damage, effects that last, and powers that need readying."""

import pytest

from tests import says
from tests.characters import BLAZE

HEX = "Great; alteration Wither Good, lowers Strength 2, 2 rounds"
MIDAS = "Midas\nBrawling: Good\nAlteration: Midas Touch - Fair (8 levels), transform"


async def test_blaze_takes_one_more_from_cold_or_water_as_his_fault_says(empty):
    fault = "Takes one level increased damage from cold- or water-based attacks."
    assert "Vulnerable: cold +1, water +1" in await empty.register(empty.ann, f"{BLAZE}Faults:\n{fault}")
    for kind, damage in (("water", "4, with +1 vulnerable to water"), ("acid", "3\n")):
        card = await empty.do(empty.gm, "attack", target="Blaze", with_=f"Great +2, {kind} damage")
        assert f"Damage: {damage}" in empty.last_public
        await empty.press(empty.gm, card, "Undo")


async def test_the_immune_take_nothing_and_an_npcs_reason_is_secret(table):
    await table.npc("Golem", "Poor; Immune: fire")
    card = await table.do(table.ann, "attack", target="Golem", with_="Flame Blast +6, fire damage")
    assert "Blaze hits Golem: unaffected" in card
    assert "immune" not in table.public
    assert "immune" in await table.press(table.gm, card, "Details")
    assert await table.marks("Golem") == {}


async def test_an_all_or_nothing_effect_fails_against_armour(table):
    await table.npc("Hex", "Great; alteration Rot Superb, not against armor")
    assert "fails to take hold of Ivy: armoured" in await table.do(
        table.gm, "attack", who="Hex", target="Ivy", with_="Rot"
    )
    assert "takes hold of Blaze" in await table.do(table.gm, "attack", who="Hex", target="Blaze", with_="Rot")
    assert "Rot" in await table.do(table.ann, "status")
    assert "Rot" not in await table.do(table.bo, "status")


async def test_an_effect_changes_rolls_and_damage_for_its_rounds_and_never_stacks(table):
    await table.npc("Hex", HEX)
    await table.do(table.gm, "fight start", first="foes")
    for _ in range(2):
        card = await table.do(table.gm, "attack", who="Hex", target="Ivy", with_="Wither")
    assert "Strength −2 for 2 rounds" in card
    assert table.board().text.count("Wither −2 Strength, to round 3") == 1
    assert "Strength: Mediocre" in await table.do(table.bo, "roll", what="Strength")
    assert "1 Knife + 1 Strength − 2 Wither" in await table.do(table.bo, "attack", target="Hex", mod=3)
    await table.next_turn(5)
    assert "Wither ends" in table.board()
    assert "Strength: Good" in await table.do(table.bo, "roll", what="Strength")


@pytest.mark.parametrize("button", ["Fudge +1", "Undo"])
async def test_a_point_or_an_undo_takes_a_waiting_effect_off_again(table, button):
    await table.set("defense_rolls", "player")
    await table.npc("Hex", HEX)
    card = await table.do(table.gm, "attack", who="Hex", target="Ivy", with_="Wither")
    await table.press(table.bo, card, "Dodge")
    assert "Wither" in await table.do(table.bo, "status")
    await table.press(table.gm if button == "Undo" else table.bo, card, button)
    assert "Wither" not in await table.do(table.bo, "status")


async def test_a_hidden_users_effect_is_not_named(table):
    await table.npc("Hex", HEX, hidden=True)
    await table.do(table.gm, "attack", who="Hex", target="Ivy", with_="Wither")
    assert "Altered −2 Strength" in await table.do(table.bo, "board")
    assert "Wither" not in table.public


async def test_a_hero_grows_or_grows_a_friend_unresisted(table):
    await table.register(table.ann, "Titan\nBrawling: Good\nAlteration: Growth, raises Scale 2")
    await table.npc("Thug", "Fair; weapon Bat +2")
    await table.do(table.gm, "fight start")
    panel = await table.press(
        table.ann, await table.press(table.ann, await table.tap(table.ann, "More…"), "Titan"), "Growth"
    )
    assert "Thug" not in panel.buttons
    assert "Growth takes hold of Titan" in await table.press(table.ann, panel, "Titan")
    assert "takes hold of Ivy" in await table.do(table.ann, "attack", target="Ivy", with_="Growth")
    await table.next_turn(2)
    assert "2 Growth" in await table.tap(table.ann, "Thug")
    await table.refused(table.ann, "attack", target="Ivy", because="pvp")


async def test_a_gms_tag_on_damage_capacity_or_scale_counts_in_damage(table):
    await table.refused(table.gm, "tag", who="Ivy", text="Frail", trait="Scale", because="Say by how much")
    await table.do(table.gm, "tag", who="Ivy", text="Frail", trait="Damage Capacity", mod=-2)
    await table.do(table.gm, "tag", who="Ivy", text="Shrunk", trait="Scale", mod=-1)
    await table.do(table.gm, "tag", who="Ivy", text="Dazed", mod=-1)
    card = await table.do(table.gm, "attack", who="Blaze", target="Ivy")
    assert "+ 3 margin − 4 armour + 2 Frail + 1 Shrunk = 8" in card


async def test_midas_must_hit_with_his_fists_and_then_do_nine(table):
    await table.register(table.ann, MIDAS)
    await table.npc("Thug", "Fair")
    card = await table.do(table.ann, "attack", target="Thug", with_="Midas Touch")
    assert "fails to take hold" in card
    assert "Brawling: Good" in await table.press(table.ann, card, "Details")
    table.dice("0000 0000 ++++")
    assert "takes hold of Thug" in await table.do(table.ann, "attack", target="Thug", with_="Midas Touch")
    await table.do(table.gm, "rest", for_="1 week", who="Thug")
    assert "Midas Touch" in await table.do(table.gm, "status", who="Thug")
    assert await table.marks("Thug") == {}
    await table.refused(table.gm, "attack", who="Thug", target="Midas", because="Midas Touch")


async def test_a_tag_on_strength_is_not_taken_for_its_scale(table):
    await table.npc("Thug", "Poor")
    assert "Scale" not in await table.do(table.gm, "tag", who="Thug", text="Weak", trait="Strength", mod=-2)


async def test_an_unreliable_attack_may_fail_and_a_point_saves_it(table):
    await table.register(table.ann, "Zap\nBolt: Fair\nAttack: Bolt +4, unreliable")
    await table.npc("Thug", "Poor")
    table.dice("-000")
    card = await table.do(table.ann, "attack", target="Thug")
    assert all(text in card for text in ("Zap's Bolt fails to work", "Needed Fair"))
    assert await table.marks("Thug") == {}
    assert says.hit("Zap", "Thug") in await table.press(table.ann, card, "Fudge +1")


async def test_an_unreliable_defence_needs_a_roll_to_switch_on(table):
    await table.register(table.ann, "Zap\nDefense: Halo +4, unreliable")
    await table.do(table.ann, "power toggle", name="Halo")
    table.dice("-000")
    assert "fails to work" in await table.do(table.ann, "power toggle", name="Halo")
    assert "switches Halo on" in await table.do(table.ann, "power toggle", name="Halo")


async def test_a_defence_that_takes_a_round_comes_on_at_its_owners_next_turn(fight):
    await fight.register(fight.ann, "Zap\nDefense: Halo +4, takes a round")
    await fight.do(fight.gm, "fight add", who="Zap")
    await fight.do(fight.ann, "power toggle", name="Halo")
    card = await fight.tap(fight.ann, "Raise Halo")
    await fight.refused(fight.ann, "power toggle", name="Halo", because="next turn starts")
    await fight.next_turn()
    assert "Switched off: Halo" in await fight.do(fight.ann, "status")
    await fight.next_turn()
    assert "Zap's Halo comes on" in fight.board()
    assert "Switched off" not in await fight.do(fight.ann, "status")
    asked = await fight.press(fight.gm, card, "Undo")
    if "Only this" in asked.buttons:
        await fight.press(fight.gm, asked, "Only this")
    assert "Switched off: Halo" in await fight.do(fight.ann, "status")


async def test_an_attack_that_takes_a_round_is_charged_once_a_fight(table):
    await table.npc("Mech", "Great; attack Cannon +4, takes a round")
    await table.do(table.gm, "fight start", first="foes")
    assert "Mech powers up Cannon" in await table.tap(table.gm, "Foes attack")
    await table.refused(table.gm, "attack", who="Mech", target="Ivy", because="next turn starts")
    await table.next_turn(2)
    assert "Mech hits" in await table.tap(table.gm, "Foes attack")
    await table.do(table.gm, "fight end")
    assert "Power" not in await table.do(table.gm, "status", who="Mech")
    assert "Mech hits" in await table.do(table.gm, "attack", who="Mech", target="Ivy")


async def test_each_shot_spends_an_arrow_and_a_foe_with_none_draws_its_knife(table):
    await table.register(table.ann, "Wren\nBow: Good\nWeapon: Bow +2, ranged, uses Arrows\nPool: Arrows 1")
    await table.npc("Orc", "Legendary; weapon Sling +1, uses Stones; weapon Knife +0; Pool: Stones 1")
    card = await table.do(table.ann, "attack", target="Orc")
    await table.press(table.ann, card, "Fudge +1")
    assert "Wren's Arrows: 0 left" in card
    await table.refused(table.ann, "attack", target="Orc", because="has none")
    await table.press(table.gm, card, "Undo")
    assert await table.pool("Wren", "Arrows") == 1
    await table.do(table.gm, "attack", who="Orc", target="Ivy", mod=-9)
    await table.do(table.gm, "fight start", first="foes")
    assert "Knife" in await table.tap(table.gm, "Foes attack")
    assert "Stones" not in table.public
