"""Who may control a mind, and how long a control lasts."""

import pytest

from tests.play.minds import copy_of, seat_minds, tags


@pytest.fixture
async def table(empty):
    return await seat_minds(empty)


async def control_joe(table, who="Flayer"):
    await table.do(table.gm, "mind control", who=who, target="Joe")
    assert await tags(table, "Joe") == ["Controlled"]


@pytest.mark.parametrize(
    ("command", "options"),
    [("damage", {"amount": "incapacitated"}), ("damage", {"amount": "unconscious"}), ("npc remove", {})],
)
async def test_control_ends_with_a_controller_who_stays_unnamed(table, command, options):
    await table.npc("Lurker", "Fair", hidden=True)
    await control_joe(table, "Lurker")
    await table.do(table.gm, "damage", who="Lurker", amount="stunned")
    assert await tags(table, "Joe") == ["Controlled"]
    await table.do(table.gm, command, who="Lurker", **options)
    assert await tags(table, "Joe") == []
    assert ("Joe is free" in table.public) == (command == "damage")  # a hidden NPC is removed in private
    await table.do(table.gm, "undo")
    assert await tags(table, "Joe") == ["Controlled"]
    assert "Lurker" not in table.public


async def test_a_point_that_keeps_the_controller_up_keeps_the_control(table):
    await control_joe(table, "Seer")
    await table.do(table.gm, "attack", who="Ogre", target="Seer", with_="Fair +7", vs="Fair")
    card = table.last_public
    assert "Joe is free" in card
    await table.press(table.bo, card, "Soften")
    assert "Joe is free" not in card
    assert await tags(table, "Joe") == ["Controlled"]


async def test_control_ends_when_its_controller_leaves(table):
    await control_joe(table, "Seer")
    await table.do(table.bo, "table leave", who="Seer")
    assert await tags(table, "Joe") == []


async def test_a_control_by_nobody_stays(table):
    await table.do(table.gm, "mind control", target="Joe")
    await table.do(table.gm, "npc remove", who="Flayer")
    assert await tags(await copy_of(table), "Joe") == ["Controlled"]


@pytest.mark.parametrize("command", ["mind resist", "mind break"])
async def test_a_controller_who_retired_elsewhere_costs_nothing_to_shake_off(table, command):
    await control_joe(table, "Seer")
    tavern = table.guild.create_text_channel("tavern")
    await table.press(table.bo, await table.do(table.bo, "sheet retire", who="Seer", at=tavern), "Retire")
    assert "Joe is free" in await table.do(table.ann, command)
    assert (await tags(table, "Joe"), await table.pool("Joe", "Ité")) == ([], 1)


async def test_a_lack_of_ite_says_how_to_get_some(table):
    await control_joe(table)
    await table.do(table.ann, "mind break")
    await table.refused(table.ann, "mind break", because="/pool")
    await table.do(table.gm, "mind control", who="Flayer", target="Ogre")
    await table.refused(table.gm, "mind break", who="Ogre", because="/sheet set Ité")


@pytest.mark.parametrize("skill", [None, "Great", "Mind Blank", "Wisdom", "Charm Person"])
async def test_a_player_needs_the_skill_or_the_spell(table, skill):
    options = {"skill": skill} if skill else {}
    await table.refused(table.bo, "mind control", target="Ogre", because="no skill or spell", **options)
    assert "takes control" in await table.do(table.gm, "mind control", who="Seer", target="Ogre")


async def test_a_player_rolls_no_more_than_the_sheet_gives(table):
    await table.register(table.ann, "Mesmer\nHypnosis: Good\nFire Control: Superb\nMind: Superb")
    for skill, cause in [
        ("Great", "gives Good"),
        ("Hypnosis +2", "gives Good"),
        ("Fire Control", "Name Hypnosis"),
        ("Mind", "Name Hypnosis"),
    ]:
        await table.refused(table.ann, "mind control", target="Ogre", skill=skill, because=cause)
    await table.refused(table.ann, "mind control", target="Ogre", because="Name Hypnosis")
    for skill in ("hypno", "Good"):
        assert "Good (+1)" in await table.do(table.ann, "mind control", target="Ogre", skill=skill)


@pytest.mark.parametrize("line", ["Mind Control: Superb", "Alteration: Mind Control Superb"])
async def test_mind_control_on_the_sheet_needs_no_naming(table, line):
    await table.register(table.ann, f"Mesmer\n{line}")
    assert "Superb (+3)" in await table.do(table.ann, "mind control", target="Ogre")


async def test_a_memorised_spell_is_spent_once_at_great(table):
    await table.register(table.ann, "Mage\nWisdom: Good\nPool: Charm Person 1\nPool: Domination 1")
    await table.set("pvp", "on")
    await table.set("defense_rolls", "player")
    await table.refused(table.ann, "mind control", target="Seer", because="Charm Person or Domination")
    await table.refused(table.ann, "mind control", target="Seer", skill="Superb", because="gives Great")
    card = await table.do(table.ann, "mind control", target="Seer", skill="charm")
    table.dice("++00")
    await table.press(table.bo, card, "Mind Magic Resistance")
    assert "fails to control" in card
    await table.press(table.ann, card, "Fudge +1")
    assert all(text in card for text in ("takes control", "casts Charm Person"))
    assert await table.pool("Mage", "Charm Person") == 0
    assert "casts Domination" in await table.do(table.ann, "mind control", target="Ogre")
    await table.refused(table.ann, "mind control", target="Ogre", because="has 0 Charm Person")
    await table.do(table.gm, "undo")
    assert await table.pool("Mage", "Domination") == 1
