"""/table lists, and what the builder and autocomplete make of them."""

import json

from tests.play.table import Table, is_refusal
from tests.play.test_builder import begin, finish, walk
from tests.play.test_erasing import erase

SKILLS = [f"Craft {number:03}" for number in range(200)]


async def set_lists(table, at=None, **texts):
    box = await table.open(table.gm, "table lists", at=at)
    return table.reply_to(await table.gm.submit_modal(box, texts))


async def test_the_builder_offers_the_campaigns_lists_a_page_at_a_time(empty):
    card = await set_lists(empty, attributes="Grace, Grit", skills="\n".join(SKILLS), gifts="Sea legs")
    assert "2 attributes, 200 skills, 1 gift and the usual faults" in card
    page = await walk(empty, await begin(empty, "Firebrand"), "Attributes")
    assert page.options("attribute") == ["Grace", "Grit"]
    await walk(empty, page, "On to skills", ("More skills", "Page 9"), ("a skill", "Craft 199"))
    await walk(empty, page, ("Level", "Good (+1)"), "On to gifts", ("gift", "Sea legs"), "Summary")
    await finish(empty, page)
    traits = (await empty.character("Kit"))["traits"]
    assert traits == {"Grace": 0, "Grit": 0, "Fire Bolt": 2, "Dodge": 2, "Craft 199": 1, "Flight": -1}
    assert (await empty.suggest(empty.ann, "sheet set", "trait", "craft 05"))[0] == "Craft 050"
    assert "Craft 050" in await empty.suggest(empty.gm, "ask", "trait", "craft 05")


async def test_a_sheet_of_many_long_names_stays_within_discords_limits(empty):
    names = "\n".join(f"*_{number:03}_" + "🜁" * 3 + "w" * 9 for number in range(200))
    await set_lists(empty, skills=names, gifts=names, faults=names)
    await empty.set("budget", "90 attributes, 900 skills, 50 gifts, 200 powers, 200 faults")
    page = await begin(empty, "Random")
    assert "Finish" in page.buttons
    assert "Summary" in (await walk(empty, page, "Faults")).buttons
    assert not page.stored.attachments
    await finish(empty, await walk(empty, page, "Summary"))
    assert len((await empty.character("Kit"))["faults"]) == 200


async def test_a_choice_that_has_left_the_lists_is_refused(empty):
    page = await walk(empty, await begin(empty), "Gifts")
    await set_lists(empty, gifts="Sea legs")
    assert is_refusal(await empty.choose(empty.ann, page, "gift", "Lucky"), because="no longer on offer")
    assert (await walk(empty, page, "Summary", "Gifts")).options("gift") == ["Sea legs"]


async def test_the_box_holds_the_lists_and_a_refusal_hands_them_back(empty):
    await set_lists(empty, skills="Sail, Row")
    assert "Sail\\nRow" in str((await empty.open(empty.gm, "table lists")).modal)
    refusal = await set_lists(empty, attributes="Sail", skills="Sail, Row, Swim")
    assert is_refusal(refusal, because="both an attribute and a skill")
    assert "Sail, Row, Swim" in refusal
    assert (await empty.export())["lists"] == {"skills": ["Sail", "Row"]}


async def test_lists_are_undone_emptied_and_kept_by_a_preset(empty):
    await set_lists(empty, skills="Sail")
    await empty.do(empty.gm, "table preset", name="core")
    card = await set_lists(empty, skills="")
    export = await empty.export()
    assert "lists" not in export
    await empty.press(empty.gm, card, "Undo")
    assert (await empty.export())["lists"] == {"skills": ["Sail"]}
    assert "lists are set" in await empty.do(empty.gm, "table log")


async def test_lists_go_with_an_export_a_split_and_a_forum(empty):
    await set_lists(empty, faults="Seasick")
    export = await empty.export()
    assert export["format"] == 4
    abroad = Table(empty.env, empty.database_url, empty.die)
    await abroad.do(abroad.gm, "table import", file=("table.json", json.dumps(export).encode()))
    assert await abroad.export() == export

    thread = empty.thread()
    await empty.do(empty.gm, "table split", at=thread)
    assert (await empty.export(thread))["lists"] == export["lists"]

    forum = empty.guild.create_forum_channel("games")
    first, second = empty.thread(forum), empty.thread(forum)
    await set_lists(empty, at=first, gifts="Sea legs")
    await empty.do(empty.gm, "table forum", at=first)
    assert (await empty.export(second))["lists"] == {"gifts": ["Sea legs"]}
    await empty.do(empty.gm, "table set", at=second, setting="pvp", value="on")
    assert (await empty.export(second))["lists"] == {"gifts": ["Sea legs"]}


async def test_the_campaigns_own_attribute_is_one_wherever_it_is_added(table):
    await table.gm.submit_modal(await table.open(table.gm, "table lists"), {"attributes": "Grace, Grit"})
    await table.register(table.ann, "Kit\nGrace: Good")
    assert "a new attribute" in await table.do(table.ann, "sheet set", trait="Grit", level="Great")
    assert "Attribute levels: 3" in await table.do(table.ann, "sheet audit")


async def test_a_draft_is_its_own_members_data(table):
    await table.press(table.ann, await table.do(table.ann, "sheet build"), "Blank")
    assert (
        "Dodge: Fair"
        in json.loads((await table.do(table.ann, "privacy export")).file)["servers"][0]["drafts"][0]
    )
    await erase(table, table.bo)
    assert "Continue" in (await table.do(table.ann, "sheet build")).buttons
    await erase(table, table.ann)
    assert "Continue" not in (await table.do(table.ann, "sheet build")).buttons
