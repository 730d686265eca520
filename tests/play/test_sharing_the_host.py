"""One server's size is bounded, and costs the others nothing."""

import logging

from sqlalchemy import func, select

from client import out_of_memory
from models.schema import SheetRow
from models.storage import store
from rules import limits
from tests.play.table import Table, is_refusal

TITAN = "Fair; " + "; ".join(f"Lore {number}: Good" for number in range(100))


async def stored_bytes(table):
    async with table.env.bot.game.database.reading() as connection:
        return await connection.scalar(select(func.sum(func.length(SheetRow.sheet))))


async def test_equal_npcs_are_stored_once_and_each_can_still_change(table):
    await table.npc("Titan", TITAN, count=2)
    for_two = await stored_bytes(table)
    await table.do(table.gm, "npc add", name="Titan", count=25)
    assert await stored_bytes(table) - for_two < 25 * 30
    await table.do(table.gm, "sheet set", who="Titan 2", trait="Lore 7", level="Poor")
    await table.do(table.gm, "npc remove", who="Titan 1")
    await table.press(table.gm, await table.do(table.gm, "privacy delete"), "Delete")
    await table.restart()
    levels = [(await table.character(f"Titan {number}"))["traits"]["Lore 7"] for number in (2, 3, 27)]
    assert levels == [-2, 1, 1]


async def test_a_server_over_its_quota_opens_and_plays_but_does_not_grow(table, monkeypatch):
    await table.npc("Titan", TITAN)
    monkeypatch.setattr(limits, "SERVER_BYTES", 5_000)
    await table.restart()
    assert "Dodge" in await table.do(table.ann, "roll", what="Dodge")
    await table.refused(table.gm, "npc add", name="Imp", stats="Fair", because="MB of sheets")
    await table.do(table.gm, "npc remove", who="Titan")
    assert "Added Imp" in await table.npc("Imp", "Fair")


async def test_servers_are_let_go_by_weight_and_come_back_whole(table, monkeypatch):
    monkeypatch.setattr(store, "WEIGHT_KEPT", 10_000)
    await table.restart()
    await table.names()
    abroad = Table(table.env, table.database_url, table.die)
    await abroad.npc("Titan", TITAN, count=3)
    assert len(table.env.bot.game.store._kept) == 1
    assert await table.names() == ["Blaze", "Ivy"]


async def test_a_sheet_of_too_many_lines_is_refused(table):
    for text in (b"Kit\n" + b"x\n" * 2_000, b"Kit\nGifts: " + b"x, " * 1_600):
        await table.refused(table.ann, "sheet import", file=("kit.txt", text), because="A sheet has at most")


async def test_running_out_of_memory_ends_the_process_with_75(monkeypatch):
    statuses = []
    monkeypatch.setattr(out_of_memory.os, "_exit", statuses.append)
    for error in (ValueError(), MemoryError()):
        record = logging.makeLogRecord({"exc_info": (type(error), error, None)})
        out_of_memory.StopsOnExhaustion().handle(record)
    assert statuses == [75]


async def test_a_select_is_drawn_again_after_a_private_answer(table):
    status = await table.do(table.ann, "status", public=True)
    before = status.select("Roll a trait")["id"]
    assert is_refusal(await table.choose(table.bo, status, "Roll a trait", "Dodge"), because="not your")
    assert status.select("Roll a trait")["id"] != before


async def test_a_dialog_with_other_contents_has_another_id(table):
    before = (await table.open(table.ann, "sheet edit")).modal["custom_id"]
    empty = await table.open(table.gm, "table lists")
    await table.gm.submit_modal(empty, {"skills": "Swim"})
    assert (await table.open(table.gm, "table lists")).modal["custom_id"] != empty.modal["custom_id"]
    assert (await table.open(table.ann, "sheet edit")).modal["custom_id"] == before
