"""Dice under a name, on a sheet."""

import pytest

from tests.play.table import is_refusal


@pytest.mark.parametrize(
    "line", ["Roll: Fireball 6d6", "Fireball: 6d6", "roll: Fireball: 6D6", "- **Fireball:** 6d6"]
)
async def test_it_is_rolled_suggested_and_written_back(empty, line):
    await empty.register(empty.ann, f"Kit\nDodge: Good\n{line}")
    empty.dice([1] * 6)
    assert "Total: 8\n“Fireball”" in await empty.do(empty.ann, "roll", what="fireball +2")
    assert "Fireball" in await empty.suggest(empty.ann, "roll", "what", "fi")
    assert "Roll: Fireball: 6d6" in (await empty.do(empty.ann, "sheet export")).file.decode()


async def test_one_named_like_a_trait_is_kept_as_a_note_and_the_reply_says_why(empty):
    reply = await empty.register(empty.ann, "Kit\nSword: 1d8+1\nSword: Good\nZap: 2d6")
    assert "“Sword” names a trait, a level or dice, so its 1d8+1 is only a note" in reply
    await empty.refused(
        empty.ann, "sheet set", trait='"Zap"', level="Good", because="both a trait and a saved"
    )


async def test_save_to_sheet_makes_one_for_the_roller_alone(table):
    card = await table.do(table.ann, "roll", what="(1d6+2)*3 # Big Bang", mod=1)
    assert is_refusal(await table.press(table.bo, card, "Save to sheet"), because="someone else's")
    await table.press(table.ann, card, "Save to sheet")
    assert is_refusal(await table.press(table.ann, card, "Save to sheet"), because="already")
    table.dice([2])
    assert "13" in await table.do(table.ann, "roll", what="I shout [[Big Bang]]")
    named_so = await table.do(table.ann, "roll", what="2d6 # Dodge")
    assert is_refusal(await table.press(table.ann, named_so, "Save to sheet"), because="both a trait")


async def test_an_npcs_are_among_its_private_numbers(table):
    await table.npc("Ogre", "Good; Smash: 3d6+7 crushing")
    for what in ("Smash", "He swings [[Smash]]"):
        await table.do(table.gm, "roll", what=what, who="Ogre")
        assert "crushing" in table.last_public
        assert "3d6" not in table.last_public
        assert "3d6" in await table.press(table.gm, table.last_public, "Details")
