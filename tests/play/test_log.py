"""/table log: its wording, its filter and its file."""

import re

from cogs import tables
from rules import limits
from tests import says
from tests.characters import GOON, PRIEST
from tests.play.table import is_refusal


async def newest(table, member):
    """The log's first line, without its date, and with members by name."""
    line = (await table.do(member, "table log")).text.splitlines()[1]
    for name in ("gm", "ann", "bo"):
        line = line.replace(f"<@{getattr(table, name).id}>", f"@{name}")
    return re.fullmatch(r"<t:\d+:d> <t:\d+:t> (.*)", line)[1]


async def test_every_line_says_who_did_what(table):
    gm, ann = table.gm, table.ann
    await table.npc("Goon", GOON, count=2)
    for member, command, options, line in [
        (gm, "damage", {"who": "Ivy", "amount": "hurt"}, "Ivy takes damage: Hurt · by @gm"),
        (gm, "heal", {"who": "Ivy", "what": "all"}, "Ivy is healed from Hurt to unhurt · by @gm"),
        (gm, "rest", {"for": "8 hours", "who": "Ivy"}, "Ivy rests for 8 hours and is unhurt · by @gm"),
        (ann, "tag", {"who": "Blaze", "text": "Prone"}, "Blaze is tagged Prone"),
        (gm, "tag", {"who": "Blaze", "text": "Prone"}, "Blaze's tag Prone is removed · by @gm"),
        (gm, "award", {"what": "ep", "amount": 9, "who": "Blaze"}, "Blaze is awarded 9 EP · by @gm"),
        (ann, "sheet raise", {"trait": "Dodge"}, "Blaze raises Dodge from Good to Great (+2) for 4 EP"),
        (ann, "pool", {"name": "fudge", "change": -1}, "Blaze spends 1 Fudge point, and has 2"),
        (ann, "roll", {"what": "Dodge", "vs": "Ivy"}, "Blaze · Dodge: Great (+2) · success against Ivy"),
        (ann, "roll", {"what": "Good"}, "From Good (+1) · Good (+1) · by @ann"),
        (gm, "ask", {"trait": "Dodge"}, "A roll of Dodge is asked of Blaze and Ivy · by @gm"),
        (
            gm,
            "attack",
            {"who": "Goon", "target": "Blaze"},
            "Goon 1 misses Blaze; Goon 2 misses Blaze · by @gm",
        ),
        (
            gm,
            "table set",
            {"setting": "pvp", "value": "on"},
            "The rule pvp is changed from off to on · by @gm",
        ),
        (gm, "table gm", {"who": gm}, "@gm is appointed a GM · by @gm"),
        (ann, "sheet lend", {"to": table.bo}, "Blaze is lent out to @bo"),
        (table.bo, "roll", {"what": "Dodge", "who": "Blaze"}, "Blaze · Dodge: Great (+2) · by @bo"),
    ]:
        await table.do(member, command, **options)
        assert await newest(table, table.bo) == line


async def test_a_roll_of_dice_is_logged_with_them(table):
    for typed, told in [
        ("3d6", "3d6 · Total: "),
        ("2d6+3", "2d6 +3 · Total: "),
        ("4d6kh3", "4d6kh3 · Total: "),
    ]:
        await table.do(table.ann, "roll", what=typed)
        assert (await newest(table, table.bo)).startswith(told)


async def test_an_undo_names_a_change_in_the_logs_words(table):
    await table.do(table.gm, "damage", who="Ivy", amount="hurt")
    assert "Ivy takes damage: Hurt" in await table.do(table.gm, "undo")
    assert await newest(table, table.bo) == "Undid: Ivy takes damage: Hurt · by @gm"


async def test_paging_keeps_the_filter_across_a_restart(table):
    for number in range(11):
        await table.do(table.ann, "roll", what=f"Dodge # try {number}.")
        await table.do(table.bo, "roll", what="Dodge")
    log = await table.do(table.bo, "table log", who="Bla")
    await table.restart()
    for button, shown in (("Older", "try 0."), ("Newest", "try 10.")):
        await table.press(table.bo, log, button)
        assert shown in log
        assert "Ivy" not in log


async def test_a_hidden_name_is_an_unknown_one_for_a_player(table):
    unknown = await table.do(table.ann, "table log", who="Nightjar")
    await table.npc("Nightjar", "Superb; attack Umbra +1", hidden=True)
    await table.do(table.gm, "attack", who="Nightjar", target="Blaze")
    assert (await table.do(table.ann, "table log", who="Nightjar")).text == unknown.text
    assert await table.suggest(table.ann, "table log", "who", "Night") == []
    await table.do(table.gm, "npc reveal", who="Nightjar")
    assert "Blaze" not in await table.do(table.ann, "table log", who="Nightjar")
    assert says.hit("Nightjar", "Blaze") in await table.do(table.gm, "table log", who="Nightjar")


async def test_a_page_is_not_turned_for_one_who_has_been_hidden_since(table):
    await table.npc("Rime", "Fair")
    for _ in range(11):
        await table.do(table.gm, "tag", who="Rime", text="Prone")
    log = await table.do(table.ann, "table log", who="Rime")
    await table.do(table.gm, "npc hide", who="Rime")
    assert is_refusal(await table.press(table.ann, log, "Older"), because="no longer here")


async def test_a_long_search_stops_and_can_go_on(table, monkeypatch):
    monkeypatch.setattr(limits, "LOG_PAGE_EVENTS", 3)
    for _ in range(3):
        await table.do(table.bo, "roll", what="Dodge")
    log = await table.do(table.bo, "table log", who="Blaze")
    assert "I searched 3 events" in log
    await table.press(table.bo, log, "Older")
    assert "Blaze joins" in log
    assert list(log.buttons) == ["Newest"]


async def test_the_file_is_plain_dated_oldest_first_and_each_readers_own(table):
    await table.npc("Nightjar", "Fair", hidden=True)
    await table.do(table.ann, "roll", what=f"Dodge # first, for <@{table.bo.id}>")
    await table.do(table.ann, "roll", what="Fair # whisper", at=table.thread(private=True))
    await table.env.advance_time(2 * 24 * 3600)
    await table.do(table.gm, "award", what="ep", amount=1, why="second")
    reply = await table.do(table.bo, "table log", file=True)
    text = reply.file.decode()
    assert reply.private
    assert len(re.findall(r"^## \d{4}-\d\d-\d\d$", text, re.M)) == 2
    assert text.index(f"first, for member {table.bo.id} (you)") < text.index(
        f"second · by member {table.gm.id}"
    )
    assert [part for part in ("<", "\u200b", "Nightjar", "whisper") if part in text] == []
    gms = (await table.do(table.gm, "table log", file=True)).file
    assert b"Nightjar" in gms
    assert b"whisper" in gms
    assert b"Blaze joins" not in (await table.do(table.bo, "table log", file=True, who="Ivy")).file


async def test_a_file_that_is_cut_short_keeps_the_newest_and_says_so(table, monkeypatch):
    for setting in ((limits, "LOG_FILE_EVENTS", 1), (tables, "ROOM_FOR_LINES", 40)):
        with monkeypatch.context() as patched:
            patched.setattr(*setting)
            reply = await table.do(table.bo, "table log", file=True)
        assert "Cut short" in reply
        assert b"Ivy joins" in reply.file
        assert b"Blaze" not in reply.file


async def test_a_page_of_the_longest_lines_fits(table):
    await table.npc("_" * 60 + "Ogre", "Fair", count=9)
    for _ in range(10):
        await table.do(table.gm, "award", what="ep", amount=1, who="foes", why="*" * 200)
    log = await table.do(table.gm, "table log")
    assert log.text.count("by <@") == 10
    assert not log.stored.attachments


async def test_a_supplement_has_its_own_words_for_the_log(empty):
    await empty.register(empty.ann, PRIEST)
    await empty.do(empty.ann, "magic miracle")
    assert (await newest(empty, empty.bo)).startswith("Maud's plea for a miracle")
