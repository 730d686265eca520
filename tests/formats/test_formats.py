"""What a release wrote must open in every later one. The files beside this are never regenerated."""

import json
import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bot import create_bot
from migrations.copying import copy_database
from migrations.revisions import SCRIPTS
from migrations.upgrade import upgrade
from models.schema import metadata
from models.storage.database import Database
from services.core.caller import Caller, Where
from services.history import cards, fudge_points, log, undo
from services.history.actions import action_in
from services.tables import export, restore
from tests.dice import LoadedDice
from tests.formats.comparing import assert_holds, content_of
from views.cards.card import card_message

HERE = Path(__file__).parent
EXPORT = json.loads((HERE / "format-1.json").read_text(encoding="utf-8"))
SERVER = TABLE = GM = 1
IDS = count(10_000)


def gm(server=SERVER):
    return Caller(next(IDS), 0, GM, server, Where(TABLE, manages=True))


@pytest.fixture
async def stored(tmp_path, database_url):
    source = shutil.copy(HERE / "format-1.sqlite", tmp_path)
    await copy_database(Database(f"sqlite:///{source}"), Database(database_url))
    game = create_bot(database_url=database_url, die=LoadedDice()).game
    yield game
    await game.close()


async def test_a_stored_database_opens_whole(stored):
    assert_holds(json.loads(await stored.look(gm(), export.export_table)), content_of(EXPORT), "the export")

    async def everything(request):
        return await request.ledger.history(TABLE, None, 1_000)

    events = await stored.look(gm(), everything)
    assert len({type(action_in(event.inputs)) for event in events if event.inputs}) == 15
    for event in events:
        assert card_message(await stored.look(gm(), cards.details, event.card_id)).title
    assert (await stored.look(gm(), log.read_log)).older_than


async def test_its_last_card_takes_a_fudge_point_and_all_of_it_can_be_undone(stored):
    newest = (await stored.look(gm(), log.read_log)).entries[0]
    (amended,) = (await stored.change(gm(), fudge_points.spend, newest.id, "plus", 0)).edits
    assert card_message(amended.public).title == "Blaze hits Rime: Stunned, Scratch"
    while json.loads(await stored.look(gm(), export.export_table))["characters"]:
        await stored.change(gm(), undo.undo_latest)


async def test_a_stored_export_imports_whole(stored):
    await stored.change(gm(2), restore.import_table, (HERE / "format-1.json").read_bytes())
    assert_holds(json.loads(await stored.look(gm(2), export.export_table)), content_of(EXPORT), "the export")


async def test_the_migrations_make_what_the_models_describe(database_url):
    database = Database(database_url)
    await upgrade(database)
    async with database.reading() as connection:
        drift = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
        )
    await database.close()
    assert drift == []


@pytest.mark.parametrize("works", [True, False])
async def test_a_migration_follows_a_backup_and_is_all_or_nothing(tmp_path, works):
    scripts = shutil.copytree(SCRIPTS, tmp_path / "scripts")
    head = max(path.name[:4] for path in (scripts / "versions").glob("*.py"))
    (scripts / "versions" / "9999_later.py").write_text(
        f"from alembic import op\nrevision, down_revision = '9999', '{head}'\n"
        f"def upgrade():\n    op.drop_table('sheets')\n    assert {works}\n"
    )
    database = Database(f"sqlite:///{shutil.copy(HERE / 'format-1.sqlite', tmp_path)}")
    try:
        await upgrade(database, scripts)
    except AssertionError:
        assert not works
    await database.close()

    def has_sheets(path):
        with closing(sqlite3.connect(path)) as file:
            return bool(file.execute("SELECT 1 FROM sqlite_master WHERE name = 'sheets'").fetchall())

    assert has_sheets(database.path) != works
    assert [has_sheets(backup) for backup in tmp_path.glob("*.bak")] == [True]
