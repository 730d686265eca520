"""Rolls as a table says them: with a Scale or a weight, a level and a name, or other Fudge dice."""

import pytest

from tests import says
from tests.play.table import is_refusal

TITAN = "Titan\nStrength: Fair\nScale: 4\nDodge: Fair"


async def test_a_difficulty_takes_a_scale(empty):
    await empty.register(empty.ann, TITAN)
    card = await empty.do(empty.ann, "roll", what="Strength vs Mediocre Scale 8")
    assert "failure by 3" in card
    assert "Needed Legendary+3 (+7) for Mediocre at Scale 8" in card
    assert "Legendary+3 (+7)" in await empty.do(empty.bo, "roll", what="Mediocre Scale 8")


async def test_a_roll_against_a_weight_says_what_it_lifted(empty):
    await empty.register(empty.ann, TITAN)
    card = await empty.do(empty.ann, "roll", what="Strength", vs="600 kg")
    assert "failure by 1" in card
    assert "for 600 kg\nLifts only 506.3 kg" in card
    await empty.press(empty.ann, card, "Fudge +1")
    assert "for 600 kg\nLifts up to 759.4 kg" in card
    asked = await empty.do(empty.gm, "ask", trait="Strength vs 2 tons")
    await empty.press(empty.ann, asked, "Roll")
    assert "needing Legendary+4 (+8) for 2 tons" in asked
    assert "Lifts only 506.3 kg" in asked
    await empty.refused(empty.ann, "roll", what="2d6 vs 2 tons", because="a trait or Fudge dice")
    await empty.refused(empty.ann, "roll", what="Strength vs 1.500 kg", because="such as 200 kg")


async def test_what_an_npc_or_a_blind_roll_lifts_is_secret(table):
    await table.npc("Ogre", "Strength: Superb")
    await table.do(table.gm, "roll", who="Ogre", what="Strength vs 200 kg")
    await table.do(table.gm, "ask", trait="Strength vs 200 kg", blind=True)
    await table.press(table.ann, table.last_public, "Roll")
    assert "kg" not in table.public


async def test_a_level_and_a_name_are_rolled_with_wounds_and_saved_by_one_press(table):
    await table.do(table.gm, "damage", who="Blaze", amount="hurt")
    card = await table.do(table.ann, "roll", what="Great Stealth")
    assert says.rolled("Blaze", "Stealth", "Good (+1)") in card
    assert is_refusal(await table.press(table.bo, card, "Save to sheet"), because="not your character")
    await table.restart()
    saved = await table.press(table.ann, card, "Save to sheet")
    assert (await table.character("Blaze"))["traits"]["Stealth"] == 2
    assert is_refusal(await table.press(table.ann, card, "Save to sheet"), because="already")
    assert "Save to sheet" not in (await table.do(table.ann, "roll", what="Stealth: Great")).buttons
    await table.press(table.ann, saved, "Undo")
    assert "Stealth" not in (await table.character("Blaze"))["traits"]


async def test_a_member_with_no_sheet_starts_one_from_a_roll(empty):
    card = await empty.do(empty.ann, "roll", what="Stealth: Good")
    assert is_refusal(await empty.press(empty.bo, card, "Save to sheet"), because="someone else's")
    await empty.fill_in(empty.ann, card, "Save to sheet", name="Pip")
    assert (await empty.character("Pip"))["traits"] == {"Stealth": 1}


@pytest.mark.parametrize(
    ("label", "shown"),
    [
        ("Dodge: Good", "Dodge: Good (+1)"),
        ("Dodge: Superb", "Dodge: Superb (+3)"),
        ("Dodge vs Superb", "failure by 2"),
    ],
)
async def test_a_level_that_differs_from_the_sheets_is_asked_about(table, label, shown):
    asked = await table.refused(table.ann, "roll", what="Superb Dodge", because="Blaze has Dodge at Good")
    assert shown in await table.press(table.ann, asked, label)


async def test_a_trait_of_that_very_name_wins(empty):
    await empty.register(empty.ann, "Odo\nGreat Axe: Poor")
    for what in ("Great Axe", "great a"):
        assert "Great Axe: Poor" in await empty.do(empty.ann, "roll", what=what)
    await empty.refused(empty.ann, "roll", what="Great Axxe", because="Odo has Great Axe at Poor")


async def test_both_sides_roll_the_same_fudge_dice(table):
    table.dice("++ --")
    card = await table.do(table.ann, "roll", what="2dF+Dodge vs Ivy")
    assert all(text in card for text in ("Good (+1) [+][+] =", "Fair [-][-] =", "Blaze wins by 5"))
    assert "11.1% to succeed" in await table.do(table.ann, "odds", what="Dodge+2dF vs Superb")
    asked = await table.do(table.gm, "ask", trait="2dF+Dodge")
    table.dice("+-")
    await table.press(table.ann, asked, "Roll")
    assert "Good (+1) [+][-] =" in asked


async def test_a_secret_sheet_is_never_asked_about_and_the_card_has_the_text(table):
    await table.npc("Thief", "Stealth: Legendary; Stealth in Cities: Terrible; Climb: Legendary")
    for trait, winner in [
        ("Stealth in the dark", "Thief"),
        ("Stealth in cities at night", "Blaze"),
        ("Climbing", "Thief"),
        ("Juggling in the dark", "Blaze"),
    ]:
        card = await table.do(table.ann, "roll", what="Dodge", vs=f"Thief: {trait}")
        assert card.text.endswith(f"{winner} wins\nAgainst Thief: {trait}")
    for slip in ("Stelth", "Jugling"):
        await table.refused(table.ann, "roll", what="Dodge", vs=f"Thief: {slip}", because="Did you mean")


async def test_a_gm_is_told_that_an_npc_would_roll_untrained(table):
    await table.npc("Thief", "Sneaking: Superb")
    asked = await table.refused(
        table.gm, "roll", who="Ivy", what="Dodge vs Thief: Dodge", because="untrained"
    )
    card = await table.press(table.gm, asked, "Sneaking")
    assert says.rolled("Ivy", "Dodge") in card
    assert "Thief wins" in card
