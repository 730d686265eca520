"""A question keeps what was typed until its answer is pressed."""

from tests import says
from tests.play.table import is_refusal


async def test_did_you_mean_keeps_a_long_roll_across_a_restart(table):
    note = "across the ledge " * 9
    offer = await table.do(table.ann, "roll", what=f"dogde +1 # {note}", vs="Good")
    await table.restart()
    card = await table.press(table.ann, offer, "Dodge")
    for text in (says.rolled("Blaze", "Dodge", "success by 1"), note.strip(), "Needed Good"):
        assert text in card


async def test_a_question_is_let_go_after_thirty_days(table):
    offer = await table.do(table.ann, "roll", what="dogde")
    await table.env.advance_time(31 * 24 * 60 * 60)
    await table.do(table.bo, "roll", what="dogde")
    assert is_refusal(await table.press(table.ann, offer, "Dodge"), because="no longer have that question")


async def test_a_question_is_in_its_members_export_and_goes_with_their_data(table):
    await table.do(table.ann, "roll", what="dogde # my diary")
    assert b"dogde # my diary" in (await table.do(table.ann, "privacy export")).file
    await table.press(table.ann, await table.do(table.ann, "privacy delete"), "Delete")
    assert b"my diary" not in (await table.do(table.ann, "privacy export")).file
