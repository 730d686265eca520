"""Commands and presses that are replayed after an outage, when their tokens are dead."""

import sqlite3
from contextlib import closing

from tests.characters import RIME
from tests.process.limits import text_of
from tests.waiting import eventually


async def late(live, interaction):
    live.discord.expire_next = True
    await interaction


def shown(live):
    return live.discord.standing(live.channel)


def sent_to(live, member):
    direct = live.discord.direct.get(member.id)
    return live.discord.standing(direct) if direct else []


async def test_a_late_card_is_posted_and_can_be_edited_and_the_board_stays_true(live):
    await live.do(live.gm, "npc add", name="Rime", stats=RIME)
    await live.do(live.gm, "fight start")
    await eventually(
        lambda: "Round 1 · the heroes" in text_of(shown(live)[-1]) and "Next" in text_of(shown(live)[-1])
    )
    await late(live, live.do(live.gm, "damage", who="Blaze", amount="hurt"))
    await eventually(lambda: "Hurt −1" in text_of(shown(live)[-1]))
    card = shown(live)[-2]
    assert f"From <@{live.gm.id}>" in text_of(card)
    assert live.gm.id not in card["content"]
    await live.do(live.gm, "undo")
    await eventually(lambda: "Undone" in text_of(card))

    await eventually(lambda: "Hurt" not in text_of(shown(live)[-1]) and "Round" in text_of(shown(live)[-1]))
    board = shown(live)[-1]
    await late(live, live.discord.press(live.gm, live.channel, board, "Next"))
    await live.finished()
    assert board not in shown(live)
    assert "the foes' turn" in text_of(shown(live)[-1])
    assert "Next" in text_of(shown(live)[-1])
    assert not live.discord.direct


async def test_a_late_press_edits_its_card_through_the_channel(live):
    card = await live.do(live.gm, "damage", who="Blaze", amount="hurt")
    await late(live, live.discord.click(live.gm, card, "Undo"))
    await eventually(lambda: "Undone" in card.text)


async def test_expiry_is_noticed_on_a_deferral_too(live):
    await live.restart({"client.responder.DEFER_AFTER": 0.1})
    with closing(sqlite3.connect(live.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await late(live, live.do(live.gm, "damage", who="Blaze", amount="hurt"))
    await eventually(lambda: f"From <@{live.gm.id}>" in "".join(map(text_of, shown(live))))
    await live.finished()
    await late(live, live.do(live.ann, "roll", what="Dodge", secret=True))  # which defers to post apart
    await eventually(lambda: f"From <@{live.ann.id}>" in text_of(shown(live)[-1]))
    assert "Dodge" not in text_of(shown(live)[-1])


async def test_a_late_secret_goes_to_its_caller_alone(live):
    before = len(shown(live))
    await late(live, live.do(live.gm, "npc add", name="Nightjar", stats="Superb", hidden=True))
    await eventually(lambda: sent_to(live, live.gm))
    (copy,) = sent_to(live, live.gm)
    assert "Nightjar" in text_of(copy)
    assert not copy["components"]

    secret = await live.do(live.gm, "damage", who="Nightjar", amount="hurt")
    await late(live, live.discord.click(live.gm, secret, "Undo"))
    await eventually(lambda: "Undone" in text_of(sent_to(live, live.gm)[-1]))

    live.discord.takes_direct = False
    await late(live, live.do(live.gm, "roll", secret=True))
    await eventually(lambda: "could not be answered in a direct message" in live.log.read_text())
    assert len(shown(live)) == before


async def test_what_saved_nothing_is_dropped_but_for_a_paste(live):
    before = len(shown(live))
    await late(live, live.do(live.ann, "board"))
    await late(live, live.do(live.ann, "sheet new"))
    await late(live, live.do(live.ann, "damage", who="Blaze", amount="hurt"))
    await late(live, live.discord.submit(await live.do(live.bo, "sheet new"), "Blaze\nSwim: Good"))
    await eventually(lambda: sent_to(live, live.bo))
    await live.finished()
    assert "Swim: Good" in text_of(sent_to(live, live.bo)[0])
    assert (len(shown(live)), sent_to(live, live.ann)) == (before, [])
    assert "WARNING" not in live.log.read_text().partition("has expired")[2]


async def test_a_late_card_that_the_channel_refuses_goes_to_its_caller(live):
    live.discord.shut_out = True
    await late(live, live.do(live.gm, "damage", who="Blaze", amount="hurt"))
    await eventually(lambda: sent_to(live, live.gm))
    assert "the table hasn't seen it" in text_of(sent_to(live, live.gm)[0])


async def test_a_late_erasure_is_confirmed(live):
    prompt = await live.do(live.ann, "privacy delete")
    await late(live, live.discord.click(live.ann, prompt, "Delete my data"))
    await eventually(lambda: sent_to(live, live.ann))
    assert "Your data is deleted" in text_of(sent_to(live, live.ann)[0])


async def test_an_autocomplete_that_is_answered_late_logs_no_traceback(live):
    await late(live, live.discord.suggest(live.ann, live.channel, "roll", what="dod"))
    assert "Dodge" in (await live.do(live.ann, "roll", what="Dodge")).text
    assert "Traceback" not in live.log.read_text()
