"""/privacy delete: in batches, after an interruption, and in the middle of a fight."""

import asyncio
from itertools import count

import pytest

from client import erasures
from models.storage.errors import FULL, Trouble
from models.storage.store import Store
from services.characters import ownership, sheets
from services.privacy import erasure
from tests.play.direct import caller, change
from tests.play.test_privacy import everything_stored


async def erase(table, member):
    return await table.press(member, await table.do(member, "privacy delete"), "Delete")


def fail_from(monkeypatch, failing_save):
    """Every save fails, from the one with this number on."""
    saves, save = count(1), Store.save

    async def failing(store, ledger, deadline):
        if next(saves) >= failing_save:
            raise Trouble(FULL)
        await save(store, ledger, deadline)

    monkeypatch.setattr(Store, "save", failing)


async def test_hundreds_of_retired_characters_go_in_small_transactions(table, monkeypatch):
    for _ in range(335):
        (hero_id,) = (await change(table, table.ann, sheets.register, "Mayfly")).asked.character_ids
        await change(table, table.ann, ownership.retire, hero_id)
    rewritten, save = [], Store.save

    async def counting(store, ledger, deadline):
        rewritten.append(sum("UPDATE events" in write.statement.for_sqlite for write in ledger.writes))
        await save(store, ledger, deadline)

    monkeypatch.setattr(Store, "save", counting)
    assert "336 characters erased" in await erase(table, table.ann)
    assert (sum(rewritten), max(rewritten)) == (671, 200)
    assert "Mayfly" not in await everything_stored(table)


@pytest.mark.parametrize("failing_save", range(1, 7))
async def test_an_erasure_cut_off_at_any_step_is_finished_after_a_restart(table, monkeypatch, failing_save):
    monkeypatch.setattr(erasure, "_EVENTS_AT_ONCE", 2)
    await table.press(table.ann, await table.register(table.ann, "Stillborn"), "Undo")
    await table.do(table.ann, "sheet set", trait="Dodge", level="Superb")
    await table.do(table.gm, "attack", who="Ivy", target="Blaze")
    await table.do(table.ann, "roll", what="Good # my diary")
    await table.do(table.gm, "damage", who="Blaze, Ivy", amount="hurt")
    with monkeypatch.context() as patch:
        fail_from(patch, failing_save)
        assert not (await erasure.erase(table.env.bot.game, caller(table, table.ann))).finished
    assert "Hurt" in await table.do(table.bo, "status")  # the table works meanwhile
    await table.restart()
    await table.env.bot.erasures._finishing
    stored = await everything_stored(table)
    for trace in (str(table.ann.id), "Blaze", "Stillborn", "my diary"):
        assert trace not in stored
    assert await table.marks("Ivy") == {"hurt": 1}


@pytest.mark.parametrize("failing_save", [1, 2])
async def test_a_member_with_nothing_left_in_play_is_erased_after_a_restart_too(
    empty, monkeypatch, failing_save
):
    await empty.press(empty.ann, await empty.register(empty.ann, "Stillborn"), "Undo")
    with monkeypatch.context() as patch:
        fail_from(patch, failing_save)
        assert not (await erasure.erase(empty.env.bot.game, caller(empty, empty.ann))).finished
    await empty.restart()
    await empty.env.bot.erasures._finishing
    assert str(empty.ann.id) not in await everything_stored(empty)


async def test_what_is_left_can_be_exported_meanwhile(table, monkeypatch):
    await table.press(table.ann, await table.do(table.ann, "sheet retire"), "Retire")
    await table.register(table.bo, "Kit")
    with monkeypatch.context() as patch:
        fail_from(patch, 2)
        assert not (await erasure.erase(table.env.bot.game, caller(table, table.ann))).finished
    assert "0 characters and 2 events" in await table.do(table.ann, "privacy export")


async def test_an_erasure_that_the_database_cuts_off_says_so_and_is_tried_again(table, monkeypatch):
    with monkeypatch.context() as patch:
        fail_from(patch, 2)
        retry = asyncio.Event()
        finish_all = erasures.Erasures._finish_all
        patch.setattr(erasures.Erasures, "_finish_later", lambda *_: retry.set())
        assert "not all deleted yet" in await erase(table, table.ann)
    assert retry.is_set()
    await finish_all(table.env.bot.erasures, 0)
    assert "Blaze" not in await everything_stored(table)


async def test_the_turn_passes_if_it_was_theirs_and_the_board_follows(table):
    await table.set("order", "initiative")
    table.dice("++++ ----")
    await table.do(table.gm, "fight start")
    board = table.board()
    assert "Blaze's turn" in board
    await erase(table, table.ann)
    board = table.board()
    assert board.id > table.last_public.id
    assert board.pings == {table.bo.id}
    assert "Ivy's turn" in board
    assert "Blaze" not in board
    assert "Ivy's turn" in table.last_public
    assert str(table.ann.id) not in await everything_stored(table)
    assert "Round 2" in await table.press(table.gm, board, "Next")


async def test_the_board_loses_them_even_if_the_turn_stays(fight):
    posted = len([message for message in fight.messages() if not message.private])
    await erase(fight, fight.ann)
    assert "Blaze" not in fight.board()
    assert "the heroes' turn" in fight.board()
    assert len([message for message in fight.messages() if not message.private]) == posted
