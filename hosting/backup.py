"""`fudgebot backup`."""

from pathlib import Path

from hosting.environment import host_database
from models.storage.backup import back_up
from rules.errors import Refusal


def backup(file: Path) -> None:
    database = host_database()
    if not database.sqlite:
        raise Refusal("fudgebot backup copies SQLite. For PostgreSQL, use pg_dump.")
    back_up(database.path, file)
    print(f"Copied {database.path} to {file}")
