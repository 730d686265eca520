"""Databases that last for one test. There are hundreds, so nothing is done twice or made to last."""

import asyncio
import os
import shutil
import uuid
from contextlib import asynccontextmanager, closing

import asyncpg
import pytest
from sqlalchemy import Engine, event, make_url

from migrations.upgrade import upgrade
from models.storage.database import Database, prepare_sqlite

POSTGRES = os.environ.get("TEST_POSTGRES_URL")


@asynccontextmanager
async def on_postgres():
    """The URL of an empty database, which is dropped afterwards."""
    if not POSTGRES:
        pytest.skip("needs a PostgreSQL server: set TEST_POSTGRES_URL")
    name, server = f"test_{uuid.uuid4().hex}", await asyncpg.connect(POSTGRES)
    await server.execute(f"CREATE DATABASE {name}")
    yield f"{POSTGRES.rsplit('/', 1)[0]}/{name}"
    await server.execute(f"DROP DATABASE {name} WITH (FORCE)")
    await server.close()


def sqlite_url(folder):
    return f"sqlite+aiosqlite:///{folder / 'game.db'}"


def migrate_blank(path):
    asyncio.run(upgrade(Database(f"sqlite:///{path}")))


def start_from(template, database_url):
    """A SQLite database begins as a copy of the template. Any other is left for the bot to migrate."""
    url = make_url(database_url)
    if url.get_backend_name() == "sqlite":
        shutil.copy(template, url.database)


def never_wait_for_the_disk(monkeypatch):
    """No test cuts the power, and a busy disk can take seconds over one fsync."""

    def prepare(connection, _=None):
        prepare_sqlite(connection)
        with closing(connection.cursor()) as cursor:
            cursor.execute("PRAGMA synchronous=OFF")

    monkeypatch.setattr("models.storage.database.prepare_sqlite", prepare)
    monkeypatch.setattr("models.storage.writers.prepare_sqlite", prepare)


def read_without_a_thread(monkeypatch):
    """For a long test that makes one call at a time, and without simcord, which then idles between steps."""

    async def at_once(connection, function, *arguments, **options):
        return function(*arguments, **options)

    monkeypatch.setattr("aiosqlite.Connection._execute", at_once)


class SharedStatements(dict):
    """Compiled SQL for every SQLite engine. A key begins with one engine's own dialect, which is left off."""

    def get(self, key):
        return super().get(key[1:])

    def __setitem__(self, key, compiled):
        super().__setitem__(key[1:], compiled)


def compile_each_statement_once():
    statements = SharedStatements()

    @event.listens_for(Engine, "engine_connect")
    def share(connection):
        if connection.dialect.name == "sqlite":
            connection.execution_options(compiled_cache=statements)
