"""Double Pain, from taking hold to waking up."""

import pytest

from tests.play.minds import PSIONICIST, copy_of, next_round, only_this, seat_minds, tags
from tests.play.table import is_refusal


@pytest.fixture
async def table(empty):
    return await seat_minds(empty)


async def pain(table, target="Joe", who="Flayer"):
    return await table.do(table.gm, "psi use", who=who, power="Double Pain", target=target)


async def club(table, damage, target="Joe"):
    """A blow that would do this much to one with no defence."""
    return await table.do(table.gm, "attack", who="Ogre", target=target, with_=f"Fair +{damage}", vs="Fair")


async def lift(table, who="Joe"):
    return await table.do(table.gm, "tag", who=who, text="Double Pain")


async def test_joe_is_clubbed_for_4_feels_7_and_lies_out_cold_with_a_hurt(table):
    await table.do(table.gm, "fight start")
    card = await pain(table)
    assert "Flayer's Double Pain takes hold of Joe" in card
    assert "+ 3 Double Pain = 7" in await club(table, 4)
    assert await table.marks("Joe") == {"incapacitated": 1}
    await next_round(table, 10)
    await table.restart()
    abroad = await copy_of(table)
    for game in (table, abroad):
        await game.next_turn()
        assert "the wounds ease: now Hurt" in game.board()
        assert "wakes in 5 minutes" in game.board()
        assert (await game.marks("Joe"), await tags(game, "Joe")) == ({"hurt": 1}, ["Passed out"])
    assert "Passed out, to round 61" in await table.do(table.ann, "status")
    await table.refused(table.ann, "attack", target="Ogre", because="Passed out")
    await table.do(table.gm, "undo")
    assert (await table.marks("Joe"), await tags(table, "Joe")) == ({"incapacitated": 1}, ["Double Pain"])


async def test_the_victim_opposes_at_minus_2_and_either_may_spend_a_point(table):
    table.dice("0000 ++00")
    card = await pain(table)
    assert await tags(table, "Joe") == ["Double Pain"]
    await table.press(table.ann, card, "Fudge +1")
    assert "fails to take hold" in card
    assert await tags(table, "Joe") == []
    table.dice("0000 +++0")
    card = await table.do(table.bo, "psi use", power="Double Pain", target="Ogre")
    await table.press(table.bo, card, "Fudge +1")
    assert (await tags(table, "Ogre"), await table.pool("Seer", "psp")) == (["Double Pain"], 35)


async def test_the_helpless_do_not_oppose_and_a_second_dose_does_not_add(table):
    await table.npc("Lurker", PSIONICIST, hidden=True)
    await table.do(table.gm, "damage", who="Joe", amount="stunned")
    table.dice("0000 ++++")
    await pain(table)
    assert table.die.drawn == 4
    table.dice("")
    await pain(table, who="Lurker")
    assert await tags(table, "Joe") == ["Altered"]
    assert "Something takes hold of Joe" in table.public
    assert "Lurker" not in table.public


async def test_it_needs_one_living_target_whom_the_player_may_attack(table):
    await table.npc("Door", "Fair; object")
    for target, cause in [("Ogre, Flayer", "one target"), ("Joe", "pvp"), ("Door", "feels no pain")]:
        await table.refused(table.bo, "psi use", power="Double Pain", target=target, because=cause)
    await table.refused(table.bo, "psi use", power="Double Pain", because="one target")


async def test_it_waits_for_the_victims_player(table):
    await table.set("defense_rolls", "player")
    card = await pain(table)
    assert "Waiting for Joe" in card
    assert is_refusal(await table.press(table.bo, card, "Willpower"), because="waits for Joe")
    await table.restart()
    await table.press(table.ann, card, "Willpower")
    assert (await tags(table, "Joe"), await table.pool("Flayer", "psp")) == (["Double Pain"], 35)
    await table.do(table.gm, "undo")
    assert await tags(table, "Joe") == []


async def test_each_wound_eases_by_its_own_damage_and_older_ones_stay(table):
    await table.do(table.gm, "damage", who="Joe", amount="scratch")
    await pain(table)
    await club(table, 0)
    await table.do(table.gm, "attack", who="Ogre", target="Joe", with_="Great +2", vs="Fair")  # 2 + 2 - 0
    assert await table.marks("Joe") == {"scratch": 1, "hurt": 1, "incapacitated": 1}
    table.dice([9])
    card = await lift(table)
    assert await table.marks("Joe") == {"scratch": 1, "hurt": 1}
    assert "wakes in 9 minutes" in card
    await table.do(table.gm, "rest", for_="10 minutes")
    assert await tags(table, "Joe") == []


async def test_one_who_would_have_fallen_anyway_only_stays_incapacitated(table):
    await table.do(table.gm, "fight start")
    await pain(table)
    await club(table, 7)
    assert "now Incapacitated" in await table.do(table.gm, "fight end")
    assert await tags(table, "Joe") == []


async def test_a_minion_gets_up(table):
    await table.npc("Goon", "Fair", minion=True)
    await pain(table, "Goon")
    assert "down" in await club(table, 1, "Goon")
    assert "now Scratch ·" in await lift(table, "Goon")
    assert "Goon" in await table.do(table.gm, "attack", who="Goon", target="Joe")
    assert "can't" not in table.last_public


@pytest.mark.parametrize(
    ("damage", "length", "left"),
    [(4, "5 minutes", {"hurt": 1}), (4, "1 week", {}), (2, "1 hour", {}), (6, "1 week", {"hurt": 1})],
)
async def test_a_rest_ends_it_and_heals_from_the_true_wound(table, damage, length, left):
    await pain(table)
    await club(table, damage)
    await table.do(table.gm, "rest", for_=length)
    assert (await table.marks("Joe"), await tags(table, "Joe")) == (left, [])


async def test_a_guest_heals_from_the_true_wound_too(table):
    elsewhere = table.guild.create_text_channel("elsewhere")
    await table.register(table.member("cy"), "Pilgrim\nWillpower: Fair", at=elsewhere)
    await pain(table, "Pilgrim")
    await club(table, 4, "Pilgrim")
    await table.do(table.gm, "rest", for_="1 week", who="Pilgrim")
    assert await table.marks("Pilgrim") == {}


async def test_an_earlier_blow_can_be_taken_out_and_the_later_one_still_eases(table):
    await pain(table)
    first = await club(table, 0)
    await club(table, 2)
    await only_this(table, first)
    assert await table.marks("Joe") == {"very_hurt": 1}
    await lift(table)
    assert await table.marks("Joe") == {"scratch": 1}
