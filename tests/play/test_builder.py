"""/sheet build, from the first press to a hero who fights."""

import pytest

from client import responder
from tests.characters import RIME
from tests.play.table import is_refusal

STALE = "That builder is out of date"


async def begin(table, start="Blank", member=None, at=None):
    member = member or table.ann
    page = await table.do(member, "sheet build", at=at)
    if start in page.buttons:
        return await table.press(member, page, start)
    return await table.choose(member, page, "archetype", start)


async def walk(table, page, *steps):
    """Ann presses each label, and chooses each pair of a select and an option."""
    for step in steps:
        if isinstance(step, str):
            reply = await table.press(table.ann, page, step)
        else:
            reply = await table.choose(table.ann, page, *step)
        assert reply.id == page.id, reply
    return page


async def finish(table, page, name="Kit"):
    return await table.fill_in(table.ann, page, "Finish", name=name)


@pytest.mark.parametrize(
    ("preset", "start"),
    [
        ("supers", "Firebrand"),
        ("supers", "Random"),
        ("core", "Sleuth"),
        ("core", "Blank"),
        ("fadad", "Pilgrim priest"),
        ("fadad", "Random"),
    ],
)
async def test_a_built_hero_can_attack_and_defend(empty, preset, start):
    await empty.do(empty.gm, "table preset", name=preset)
    page = await begin(empty, start)
    assert page.private
    assert "Left to spend" in page
    assert ("Powers" in page.buttons) == (preset == "supers")
    await finish(empty, page)
    assert "Kit joins the table" in page
    assert "Please check" not in page
    assert "not on the sheet" not in page
    assert not page.selects
    await empty.npc("Rime", RIME)
    assert "Kit" in await empty.do(empty.ann, "attack", target="Rime")
    await empty.do(empty.gm, "attack", who="Rime", target="Kit")
    assert "Kit" in empty.last_public


async def test_every_part_can_be_changed_and_each_page_counts_in_its_own_unit(empty):
    page = await walk(empty, await begin(empty), "Attributes", ("attribute", "Strength"))
    assert page.select("Level")["options"][2]["description"] == "Costs 2 attribute levels"
    await walk(empty, page, ("Level", "Great (+2)"))
    assert "Left to spend: 25 attribute levels and 2 skill levels" in page
    assert "Take 1 more fault" in page
    await walk(empty, page, "On to skills", ("a skill", "Bluff"), ("Level", "Good (+1)"))
    assert "Left to spend: 74 skill levels" in page
    await walk(empty, page, ("a skill", "Climbing"), ("Level", "Fair (0)"), ("a skill", "Climbing"), "Remove")
    await walk(empty, page, ("a skill", "Dodge"))
    assert "Remove" not in page.buttons
    await walk(
        empty, page, "Back", "On to gifts", ("gift", "Lucky"), ("gift", "Patron"), ("gift", "Remove Lucky")
    )
    await walk(empty, page, "On to faults", ("fault", "Curious"), "On to gear", ("gear", "Pistol"))
    await walk(empty, page, ("Skill level", "Great (+2)"), "Done", ("gear", "Padded jacket"), "On to powers")
    await walk(
        empty, page, ("Add a power", "Attack"), ("Which attack", "Fire Bolt"), ("Rank", "Rank 6: Great")
    )
    await walk(empty, page, ("Range", "16 m (rank 4)"), ("Area", "2 m radius (rank 2)"), ("Faults", "Tiring"))
    assert "(costs 16)" in page
    await walk(empty, page, "Done", ("Add a power", "Sense"), ("Which sense", "Radar"), "Remove")
    await finish(empty, page)
    kit = await empty.character("Kit")
    assert (kit["gifts"], kit["faults"]) == (["Patron"], ["Curious"])
    changed = {name: level for name, level in kit["traits"].items() if level}
    assert changed == {"Strength": 2, "Bluff": 1, "Firearms": 2}
    assert [power["name"] for power in kit["sheet"]["powers"]] == ["Fire Bolt", "Pistol", "Padded jacket"]


async def test_a_draft_survives_a_restart_and_a_dismissed_message(empty):
    page = await walk(empty, await begin(empty, "Bulwark"), "Gifts")
    await empty.restart()
    await walk(empty, page, ("gift", "Lucky"))
    again = await begin(empty, "Continue")
    assert "Lucky" in again
    assert is_refusal(await empty.press(empty.ann, page, "Summary"), because=STALE)
    assert "Continue" not in (await empty.do(empty.bo, "sheet build")).buttons
    elsewhere = empty.guild.create_text_channel("tavern")
    assert "Continue" not in (await empty.do(empty.ann, "sheet build", at=elsewhere)).buttons


async def test_an_old_start_page_cannot_replace_a_newer_draft(empty):
    old = await empty.do(empty.ann, "sheet build")
    page = await begin(empty, "Blur")
    assert is_refusal(await empty.press(empty.ann, old, "Blank"), because=STALE)
    assert "Sonic Boom" in await walk(empty, page, "Start over", "Continue")
    assert "Sonic Boom" not in await walk(empty, page, "Start over", "Blank")


async def test_a_second_finish_creates_nothing(empty):
    page = await begin(empty)
    button = page.button("Finish")
    second_box = await empty.click(empty.ann, page, "Finish")
    await finish(empty, page)
    assert is_refusal(
        empty.reply_to(await empty.ann.submit_modal(second_box, {"name": "Kat"})), because=STALE
    )
    assert is_refusal(await empty.press_stale(empty.ann, page, button), because=STALE)
    assert await empty.names() == ["Kit"]


async def test_nobody_can_use_anothers_draft(empty):
    anns, bos = await begin(empty), await begin(empty, member=empty.bo)
    assert is_refusal(await empty.press_stale(empty.bo, bos, anns.button("Skills")), because=STALE)
    await walk(empty, anns, "Skills")


@pytest.mark.parametrize(
    ("name", "because"), [("Ivy", "already has"), ("A, B", "comma"), (" ", "needs a name")]
)
async def test_a_refused_name_loses_nothing(table, name, because):
    page = await begin(table, "Warden")
    assert is_refusal(await finish(table, page, name), because=because)
    await finish(table, page)
    assert "Frost Ray" in (await table.character("Kit"))["traits"]


async def test_a_random_hero_can_be_undone_by_its_player(empty):
    page = await begin(empty, "Random")
    await finish(empty, page)
    await empty.press(empty.ann, page, "Undo")
    assert await empty.names() == []


async def test_a_slow_finish_in_a_fight_still_leaves_the_review(fight, monkeypatch):
    page = await begin(fight)
    box = await fight.click(fight.ann, page, "Finish")
    monkeypatch.setattr(responder, "DEFER_AFTER", 0)
    await fight.ann.submit_modal(box, {"name": "Kit"})
    assert "Kit joins the table" in page
    assert "Kit" in fight.board()


async def test_the_tables_own_ladder_and_budget_are_used_and_never_block(empty):
    await empty.set("ladder", "Awful, Weak, Meh, Plain, Fine, Grand, Epic, Mythic")
    await empty.set("budget", "3 attributes, 20 skills, 2 gifts, 24 powers, 1 fault")
    page = await begin(empty, "Prowler")
    assert "Over budget by 10 skill levels" in page
    assert "Awful < Weak < Meh < Plain" in page
    await walk(empty, page, "Faults", ("fault", "Blunt"), ("fault", "Curious"))
    assert "Left to spend: 0 gifts and 2 skill levels" in page
    await walk(empty, page, ("fault", "Remove Blunt"), "Summary")
    await finish(empty, page)
    assert "Razor Claws: Grand (+2)" in page


async def test_a_paste_with_no_traits_is_filled_in(empty):
    review = await empty.register(empty.ann, "Wisp\nGifts: Tiny hands\nNote: sneaky teenage thief")
    page = await empty.press(empty.ann, review, "Build it")
    await walk(empty, page, ("archetype", "Prowler"))
    box = await empty.click(empty.ann, page, "Finish")
    assert "'value': 'Wisp'" in str(box.modal)
    await empty.ann.submit_modal(box, {"name": "Wisp"})
    wisp = await empty.character("Wisp")
    assert await empty.names() == ["Wisp"]
    assert wisp["sheet"]["notes"] == ["sneaky teenage thief"]
    assert wisp["gifts"] == ["Tiny hands", "Night vision", "Contacts"]
    assert "Build it" not in page.buttons
    assert is_refusal(await empty.press(empty.ann, review, "Build it"), because="has traits now")
    await empty.do(empty.ann, "undo")
    assert (await empty.character("Wisp"))["traits"] == {}


async def test_traits_that_were_set_meanwhile_are_not_overwritten(empty):
    page = await empty.press(empty.ann, await empty.register(empty.ann, "Wisp"), "Build it")
    await walk(empty, page, "Blank")
    await empty.do(empty.ann, "sheet set", trait="Dodge", level="Superb")
    assert is_refusal(await finish(empty, page, "Wisp"), because="already has")
    assert "Finish makes a new one" in await walk(empty, page, "Skills", "Summary")


async def test_an_npc_is_not_offered_the_builder(empty):
    assert "Build it" not in (await empty.npc("Goon", "Fair")).buttons


async def test_sheet_set_suggests_the_characters_own_traits_and_then_others(table):
    offered = await table.suggest(table.ann, "sheet set", "trait", "")
    own = list((await table.character("Blaze"))["traits"])
    assert set(offered[: len(own)]) == set(own)
    assert len(set(offered)) == 25
    assert (await table.suggest(table.ann, "sheet set", "trait", "lock"))[0] == "Lockpicking"
