"""The host's settings, from the environment or a `.env` file in the current folder."""

import io
import math
import os
import re
from pathlib import Path
from typing import Any

import click
from charset_normalizer import from_bytes
from dotenv import dotenv_values
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

ENV_FILE = Path(".env")
# Quotes and spaces, with those that a word processor or a chat program puts in their place.
_WRAPPING = " \t\r\n\u00a0\u200b\ufeff\"'`“”„‘’<>"
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        extra="ignore", env_ignore_empty=True, hide_input_in_errors=True
    )

    discord_token: SecretStr = SecretStr("")
    rummy_database_url: SecretStr = SecretStr("")
    rummy_computer_delay: float = Field(1.0, ge=0, le=60, allow_inf_nan=False)
    rummy_metrics_port: int | None = Field(None, ge=1, le=65535)
    rummy_metrics_host: str = "127.0.0.1"

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """The environment wins over the file, whose values are passed in."""
        return env_settings, init_settings

    @field_validator("*", mode="before")
    @classmethod
    def _unwrapped(cls, value: object) -> object:
        return value.strip(_WRAPPING) if isinstance(value, str) else value

    @property
    def token(self) -> str:
        return re.sub(r"(?i)^bot\s+", "", self.discord_token.get_secret_value()).strip(_WRAPPING)

    @property
    def database(self) -> URL:
        if text := self.rummy_database_url.get_secret_value():
            return database_url(text, "RUMMY_DATABASE_URL")
        file = user_data_path("rummy-bot", appauthor=False) / "rummy.db"
        return URL.create(_DRIVERS["sqlite"], database=str(file))


def database_url(text: str, source: str) -> URL:
    """The URL with our driver, and for SQLite with a full path."""
    wanted = f"{source} must look like sqlite:///path/to/rummy.db or postgresql://user:password@host/name."
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise click.ClickException(wanted) from None
    backend = url.get_backend_name()
    if backend not in _DRIVERS or (backend == "sqlite" and url.database in (None, "", ":memory:")):
        raise click.ClickException(wanted)
    url = url.set(drivername=_DRIVERS[backend])
    if backend == "sqlite":
        try:
            return url.set(database=str(Path(url.database or "").expanduser().resolve()))
        except (ValueError, RuntimeError) as error:
            raise click.ClickException(f"The path in {source} can't be used: {error}") from None
    if "@" in f"{url.host}{url.database}":
        # The rest of the password would be taken for the host, and shown.
        raise click.ClickException(f"In {source}, write an @ in the password as %40.")
    return url


def load_settings() -> Settings:
    try:
        saved: dict[str, Any] = {n: v for n, v in _saved().items() if n in Settings.model_fields}
        return Settings(**saved)
    except ValidationError as error:
        faults = (f"{str(fault['loc'][0]).upper()}: {fault['msg']}." for fault in error.errors())
        raise click.ClickException(" ".join(faults)) from None
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it isn't plain text"
        raise click.ClickException(f"{ENV_FILE} can't be read: {cause}.") from None


def misnamed_file() -> Path | None:
    """What an editor made of the name `.env`, if there is no such file."""
    saved = (Path(name) for name in (".env.txt", ".env.rtf", "env", "env.txt"))
    return None if ENV_FILE.exists() else next(filter(Path.is_file, saved), None)


def unknown_settings() -> list[str]:
    """Names that look like ours and aren't, such as a misspelt one."""
    names = {name.upper() for name in (*os.environ, *_saved())}
    known = {name.upper() for name in Settings.model_fields}
    return sorted(name for name in names - known if re.fullmatch(r"RUMMY_[A-Z_]+", name))


def _saved() -> dict[str, str]:
    """The file's settings. Notepad may have saved it as Windows-1252, and PowerShell as UTF-16."""
    data = ENV_FILE.read_bytes() if ENV_FILE.is_file() else b""
    # A file of tokens and paths isn't prose, so no reading is dropped for looking like noise.
    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf).best()
    if text is None:
        raise UnicodeError
    found = dotenv_values(stream=io.StringIO(str(text), newline=None))
    return {name.lower(): value for name, value in found.items() if value}
