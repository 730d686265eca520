"""Which servers count as gone, and deleting them."""

from types import SimpleNamespace

import pytest

from migrations.copying import copy_database
from models.storage import pruning, removals
from models.storage.database import Database
from rules.errors import Refusal
from services.characters import ownership
from services.membership import Membership
from tests.hosting.servers import award, caller, days_ago, fill, recorded, row_counts
from tests.process.table import fudgebot

KEPT, GONE = 100, 200


async def leave(game, server_id, days=40):
    await fill(game, server_id, days + 1)
    await removals.record(game.database, server_id, days_ago(days))


async def due(game):
    return await pruning.gone_servers(game.database, days_ago(0))


def between_batches(monkeypatch, happening):
    monkeypatch.setattr(pruning, "BATCH", 2)
    monkeypatch.setattr(pruning, "asyncio", SimpleNamespace(sleep=happening))


async def test_only_a_server_that_has_been_gone_and_quiet_for_30_days_is_due(game):
    for server_id, days in ((100, 29), (200, 30), (300, 90)):
        await leave(game, server_id, days)
    await award(game, 300, days=80)
    assert [(server.id, server.characters, server.sheets, server.events) for server in await due(game)] == [
        (200, 1, 2, 4)
    ]


async def test_a_server_with_no_data_is_not_recorded(game):
    await Membership(game).removed(GONE)
    assert await recorded(game.database) == {}


async def test_a_guild_list_speaks_only_for_its_shard_and_for_quiet_servers(game):
    present, quiet, active, back, used, earlier = (number << 23 for number in range(1, 7))
    other_shard, other_shards_gone = 1 << 22, 3 << 22
    for server_id, days in ((present, 50), (quiet, 50), (active, 29), (other_shard, 50)):
        await fill(game, server_id, days, awards=0)
    for server_id in (back, used, earlier, other_shards_gone):
        await leave(game, server_id)
    await award(game, used, days=5)
    before = await recorded(game.database)
    await Membership(game).compare({present, back}, shard_id=0, shard_count=2)
    after = await recorded(game.database)
    assert after.keys() == {quiet, earlier, other_shards_gone}
    assert after[earlier] == before[earlier]
    assert after[quiet] > days_ago(1)


async def test_the_command_deletes_only_when_asked_and_a_running_game_forgets(game, database_url):
    await fill(game, KEPT, 50)
    only_kept = await row_counts(game.database)
    await leave(game, GONE)
    both = await row_counts(game.database)
    unfilled = [table for table in both if both[table] == only_kept[table]]
    assert unfilled == ["erasures"]  # the only table whose rows belong to no server

    listing = await fudgebot("prune", DATABASE_URL=database_url)
    assert f"{GONE}  since 20" in listing
    assert "1 character, 2 sheet versions, 4 events" in listing
    assert await row_counts(game.database) == both
    assert await game.look(caller(GONE), ownership.list_heroes)

    assert f"Deleted {GONE}" in await fudgebot("prune", "--yes", DATABASE_URL=database_url)
    assert await row_counts(game.database) == only_kept
    with pytest.raises(Refusal):  # there is nobody left to award
        await award(game, GONE)
    assert not await game.look(caller(GONE), ownership.list_heroes)
    assert await game.look(caller(KEPT), ownership.list_heroes)


async def test_the_command_creates_no_database(tmp_path):
    assert "no database" in await fudgebot("prune", "--yes", DATABASE_URL=f"sqlite:///{tmp_path}/none.db")
    assert not list(tmp_path.iterdir())


async def test_a_prune_that_is_interrupted_after_every_batch_still_finishes(game, monkeypatch):
    async def interrupt(_):
        raise InterruptedError

    between_batches(monkeypatch, interrupt)
    await leave(game, GONE)
    runs = 0
    while servers := await due(game):
        assert await game.look(caller(GONE), ownership.list_heroes)
        with pytest.raises(InterruptedError):
            await pruning.prune(game.database, servers[0])
        runs += 1
    assert runs == 5
    assert not any((await row_counts(game.database)).values())


@pytest.mark.parametrize("how", ["added", "used"])
async def test_a_server_that_comes_back_in_mid_prune_keeps_its_game(game, monkeypatch, how):
    async def come_back(_):
        if (await row_counts(game.database))["events"] < 4:
            await (Membership(game).returned(GONE) if how == "added" else award(game, GONE))

    between_batches(monkeypatch, come_back)
    await leave(game, GONE)
    assert not await pruning.prune(game.database, *await due(game))
    assert await game.look(caller(GONE), ownership.list_heroes)
    await award(game, GONE)


async def test_a_copy_carries_the_removals(game, tmp_path):
    await leave(game, GONE)
    copy = Database(f"sqlite:///{tmp_path}/copy.db")
    await copy_database(game.database, copy)
    assert (await recorded(copy)).keys() == {GONE}
    await copy.close()
