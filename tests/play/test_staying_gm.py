"""[Stay a GM too], on the card of an appointment that costs its maker the post."""

from tests.play.table import is_refusal

STAY = "Stay a GM too"


async def is_gm(table, member, at=None):
    return not is_refusal(await table.do(member, "npc list", at=at), because="Only a GM")


async def test_the_appointer_stays_a_gm_once_even_after_a_restart(table):
    card = await table.do(table.gm, "table gm", who=table.ann)
    button = card.button(STAY)
    assert not await is_gm(table, table.gm)
    await table.restart()
    stayed = await table.press(table.gm, card, STAY)
    assert not stayed.private
    assert f"<@{table.gm.id}> is now a GM" in stayed.markup
    assert card.button(STAY)["disabled"]
    assert is_refusal(await table.press_stale(table.gm, card, button), because="already")
    assert await is_gm(table, table.gm)
    assert await is_gm(table, table.ann)

    await table.do(table.ann, "table gm", who=table.gm)
    assert is_refusal(await table.press_stale(table.gm, card, button), because="has been used")
    assert not await is_gm(table, table.gm)


async def test_it_is_only_for_the_appointer_while_they_may_appoint(table):
    card = await table.do(table.gm, "table gm", who=table.ann)
    for member in (table.ann, table.bo, table.member("cy", table.managers)):
        assert is_refusal(await table.press(member, card, STAY), because="/table gm")
    table.env.backend.remove_member_role(table.guild.id, table.gm.id, table.managers.id)
    await table.env.settle()
    assert is_refusal(await table.press(table.gm, card, STAY), because="can appoint GMs")
    assert not card.button(STAY)["disabled"]


async def test_it_never_removes_one_who_has_appointed_themselves(table):
    card = await table.do(table.gm, "table gm", who=table.ann)
    assert not (await table.do(table.gm, "table gm", who=table.gm)).buttons
    assert is_refusal(await table.press(table.gm, card, STAY), because="already")
    assert await is_gm(table, table.gm)


async def test_an_appointment_that_costs_nothing_has_no_button(table):
    for who in (table.managers, table.ann, table.ann):
        assert not (await table.do(table.gm, "table gm", who=who)).buttons


async def test_it_works_in_a_forum_post(table):
    post = table.thread(table.guild.create_forum_channel("games"))
    card = await table.do(table.gm, "table gm", who=table.ann, at=post)
    await table.press(table.gm, card, STAY)
    assert await is_gm(table, table.gm, post)
    assert await is_gm(table, table.ann, post)
