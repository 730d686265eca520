"""The settings and the database of the folder that a subcommand is run from."""

from pathlib import Path

from models.storage.database import Database
from settings import Settings, load_settings


def host_settings() -> Settings:
    return load_settings(Path(".env"))


def host_database() -> Database:
    return Database(host_settings().database_url.get_secret_value())
