"""A table is offered only what it plays, and a confused command's refusal offers the right one."""

import pytest

from tests import says
from tests.characters import SEER


async def topics_for(table):
    page = await table.do(table.ann, "help", topic="rolls")
    listed = {option["value"] for option in page.select("All topics")["options"]}
    assert listed == set(await table.suggest(table.ann, "help", "topic", ""))
    return listed


async def test_fadad_is_offered_once_someone_here_uses_it(table):
    assert "psionics" not in await topics_for(table)
    assert await table.suggest(table.gm, "rest", "how", "") == ["sleeping"]
    assert "PSP" in await table.do(table.ann, "help", topic="psionics")
    await table.register(table.member("cy"), SEER)
    assert "psionics" in await topics_for(table)


async def test_no_stun_is_offered_where_it_is_off(empty):
    await empty.do(empty.gm, "table preset", name="core")
    offered = [
        *await empty.suggest(empty.gm, "damage", "amount", ""),
        *await empty.suggest(empty.gm, "damage", "amount", "5"),
        *await empty.suggest(empty.gm, "heal", "what", ""),
    ]
    for topic in await topics_for(empty):
        offered.append((await empty.do(empty.gm, "help", topic=topic)).text)
    assert [text for text in offered if "stun" in text.lower()] == []
    assert "stun_boxes" not in await empty.suggest(empty.gm, "table set", "setting", "stun")


@pytest.mark.parametrize(
    ("amount", "command", "options", "label", "left"),
    [
        ("hurt", "aid", {"who": "Ivy"}, "/treat Ivy", {}),
        ("hurt", "heal", {"who": "Ivy", "what": "all"}, "/treat Ivy", {}),
        ("unconscious", "treat", {"who": "Ivy"}, "/aid Ivy", {"stunned": 1}),
    ],
)
async def test_a_refusal_offers_the_command_that_fits(table, amount, command, options, label, left):
    doc = table.member("doc")
    await table.register(doc, "Doc\nFirst Aid: Great")
    await table.do(table.gm, "damage", who="Ivy", amount=amount)
    await table.press(doc, await table.do(doc, command, **options), label)
    assert await table.marks("Ivy") == left


async def test_a_player_who_asks_for_a_rest_is_offered_a_recovery(table):
    await table.do(table.gm, "damage", who="Ivy", amount="shocked")
    await table.press(table.bo, await table.do(table.bo, "rest", for_="1 hour"), "/recover Ivy")
    assert await table.marks("Ivy") == {}


async def test_mind_control_by_a_mental_alteration_offers_the_attack(table):
    await table.register(table.ann, "Hush\nAlteration: Mental influence Great, effect")
    await table.npc("Goon", "Fair")
    refusal = await table.refused(table.ann, "mind control", target="Goon", because="/attack uses")
    assert "takes hold of Goon" in await table.press(table.ann, refusal, "/attack with Mental influence")


async def test_a_headings_aside_is_no_part_of_the_first_traits_name(empty):
    await empty.register(
        empty.ann, "Moth\nAttributes: (3 free levels, 5 taken) Body: Good (1) Wits: Great (2)"
    )
    assert says.rolled("Moth", "Body", "Good") in await empty.do(empty.ann, "roll", what="Body")
