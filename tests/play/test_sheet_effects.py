"""Kinds of damage, effects and lasting pools, as a player registers and sees them."""

from tests.play.table import is_refusal

CINDER = """Cinder
Dodge: Good
Fire jet: Great
Powers:
Attack: Fire jet - +6 Damage Potential, fire damage, Great range (64 meters). (Cost 14 Power Levels)
Defense: Burning Aura - +6 Defense Factors, takes 1 round. (Cost 4 Power Levels; reduced by faults)
Defense: Fireproof +6 vs fire
Gifts: Immune to poison
Faults:
Quick to anger
Takes one level increased damage from cold- or water-based attacks. (taken as a gift)
"""
MIDAS = """Midas
Dodge: Fair
Brawling: Fair
Alteration: Gilding Hand - Fair (8 levels), transform, not against armour.
Alteration: Leaden Limbs - Good, lowers Str 2, 3 rounds
Pool: Gold 50
Pool: Favours 3, lasting
Pool: Poise 2
"""


async def test_a_fiery_hero_is_shown_what_harms_him(table):
    for card in (
        await table.register(table.ann, CINDER),
        await table.do(table.ann, "sheet show", who="Cinder"),
    ):
        assert "Please check" not in card
        for words in ("Vulnerable: cold +1, water +1", "Immune: poison", "fire damage", "vs fire"):
            assert words in card
        assert "takes a round" in card


async def test_midas_is_shown_his_effects_and_which_pools_last(table):
    review = await table.register(table.ann, MIDAS)
    assert "Please check" not in review
    assert "transform, not against armor" in review
    assert "lowers Strength 2, for 3 rounds" in review
    assert "Gold: 50 · lasting\nFavours: 3 · lasting\nPoise: 2 · refills with sleep" in review


async def test_money_can_be_earned_and_other_pools_fill_up(table):
    await table.register(table.ann, MIDAS)
    assert "of 50" not in await table.do(table.ann, "pool", name="Gold", change=30)
    assert (await table.character("Midas"))["pools"]["Gold"] == 80
    assert is_refusal(await table.do(table.ann, "pool", name="Favours", change=1), because="is full")
    status = await table.do(table.ann, "status")
    assert "/50" not in status
    assert "/3" in status


async def test_an_edit_names_the_new_things(table):
    await table.register(table.ann, MIDAS)
    text = MIDAS.replace("Str 2", "Str 3").replace(", lasting", "") + "Immune: poison"
    review = await table.paste(table.ann, await table.open(table.ann, "sheet edit"), text)
    assert "Leaden Limbs effect: lowers Strength 2 → lowers Strength 3" in review
    assert "Immune: none → poison" in review
    assert "Favours mark: lasting → none" in review
