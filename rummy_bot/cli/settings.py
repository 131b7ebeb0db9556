"""The host's settings, from the environment or a `.env` file in the current folder."""

import codecs
import re
from pathlib import Path

import click
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

ENV_FILE = Path(".env")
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

    @field_validator("discord_token", mode="before")
    @classmethod
    def _as_pasted(cls, token: object) -> object:
        if not isinstance(token, str):
            return token
        return re.sub(r"(?i)^bot\s+", "", token.strip(" \t\r\n\"'“”‘’"))

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value()

    @property
    def database(self) -> URL:
        if text := self.rummy_database_url.get_secret_value().strip():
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
        return url.set(database=str(Path(url.database or "").expanduser().resolve()))
    # Hosting providers hand out libpq's name for this option.
    query = {"ssl" if name == "sslmode" else name: value for name, value in url.query.items()}
    return url.set(query=query)


def load_settings() -> Settings:
    try:
        return Settings(_env_file=ENV_FILE, _env_file_encoding=_encoding())
    except ValidationError as error:
        faults = (f"{str(fault['loc'][0]).upper()}: {fault['msg']}." for fault in error.errors())
        raise click.ClickException(" ".join(faults)) from None
    except (OSError, UnicodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it isn't UTF-8 text"
        raise click.ClickException(f"{ENV_FILE} can't be read: {cause}.") from None


def _encoding() -> str:
    """Notepad adds a byte-order mark, and PowerShell's `>` writes UTF-16."""
    start = ENV_FILE.read_bytes()[:2] if ENV_FILE.is_file() else b""
    return "utf-16" if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
