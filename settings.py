"""The environment and `.env`, validated. `.env.example` explains each setting."""

import io
from pathlib import Path
from typing import Annotated, Any, Self

from dotenv import dotenv_values
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, PydanticBaseSettingsSource, SettingsConfigDict

from parsing.sheets.files import decode
from rules.errors import Refusal
from rules.text.names import plain


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", env_ignore_empty=True, hide_input_in_errors=True)

    discord_token: SecretStr = SecretStr("")
    database_url: SecretStr = SecretStr("sqlite+aiosqlite:///fudgebot.db")
    commands_per_minute: int = Field(120, ge=0)
    shard_count: int | None = Field(None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        *_: Any,
        **__: Any,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings  # `.env` comes in as arguments, and the environment wins

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: Any) -> Any:
        return value.strip("[]").replace(",", " ").split() if isinstance(value, str) else value

    @model_validator(mode="after")
    def _shards_agree(self) -> Self:
        if self.shard_ids is None:
            return self
        shards = range(self.shard_count or 0)
        if not self.shard_ids or any(shard_id not in shards for shard_id in self.shard_ids):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each id must be below it")
        return self


def load_settings(env_file: Path | None = None) -> Settings:
    """Without a file, this reads only the environment."""
    try:
        return Settings(**_read(env_file) if env_file and env_file.is_file() else {})
    except ValidationError as error:
        faults = []
        for fault in error.errors():
            setting = f"{fault['loc'][0]}: ".upper() if fault["loc"] else ""
            faults.append(setting + fault["msg"])
        raise Refusal(f"A setting is wrong. {'. '.join(faults)}. See .env.example.") from None


def _read(env_file: Path) -> dict[str, Any]:
    """Read `.env`, allowing for the byte-order marks and curly quotes that editors put in."""
    content = env_file.read_bytes()
    is_blank = not content.strip(b"\xef\xbb\xbf\xff\xfe\0 \r\n")
    text = "" if is_blank else decode(content, "Save .env as plain text.")
    values = dotenv_values(stream=io.StringIO("\n".join(map(plain, text.splitlines()))), interpolate=False)
    return {
        name.lower(): value
        for name, value in values.items()
        if value and name.lower() in Settings.model_fields
    }
