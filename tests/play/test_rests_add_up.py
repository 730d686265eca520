"""Rests add up for each wound."""

import pytest

from tests.play.test_moving_house import another_server, as_file


@pytest.fixture
async def ward(table):
    await table.register(table.ann, "Kit\nDodge: Good")
    await table.do(table.gm, "damage", who="Kit", amount="very hurt")
    return table


async def rest(table, length):
    return await table.do(table.gm, "rest", for_=length)


async def test_the_remainder_is_carried_on_and_the_card_says_how_far(ward):
    assert "Very Hurt: 3 days rested, 4 days more until it is Hurt" in await rest(ward, "3 days")
    assert "Hurt: 2 days rested, 5 days more until it is gone" in await rest(ward, "6 days")
    assert "mending" not in await rest(ward, "5 days")
    assert await ward.marks("Kit") == {}


async def test_rest_before_a_wound_does_not_count_for_it(ward):
    await rest(ward, "6 days")
    for amount in ("near death", "scratch"):
        await ward.do(ward.gm, "damage", who="Kit", amount=amount)
    await rest(ward, "30 minutes")
    assert await ward.marks("Kit") == {"scratch": 1, "very_hurt": 1, "near_death": 1}
    await rest(ward, "30 minutes")
    await rest(ward, "23 hours")
    assert await ward.marks("Kit") == {"hurt": 1, "near_death": 1}


async def test_an_undone_rest_does_not_count(ward):
    first = await rest(ward, "3 days")
    await rest(ward, "4 days")
    await ward.press(ward.gm, await ward.press(ward.gm, first, "Undo"), "Only this")
    assert await ward.marks("Kit") == {"very_hurt": 1}
    assert "5 days rested" in await rest(ward, "1 day")
    await ward.do(ward.gm, "undo")
    assert "6 days rested" in await rest(ward, "2 days")


async def test_rest_moves_house_with_the_table(ward):
    await rest(ward, "3 days")
    abroad = another_server(ward)
    await abroad.do(abroad.gm, "table import", file=as_file(await ward.export()))
    await rest(abroad, "4 days")
    assert await abroad.marks("Kit") == {"hurt": 1}
