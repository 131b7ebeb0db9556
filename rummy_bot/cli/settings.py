"""The host's settings: from the environment, `.env` in the current folder, and the user's file."""

import os
import re
from contextlib import suppress
from pathlib import Path
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

import click
import yarl
from platformdirs import user_config_path, user_data_path
from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, field_validator
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from rummy_bot.cli.env_file import EnvFile, read_env_file
from rummy_bot.storage.backups import USUAL_DAYS

ENVIRONMENT = "the environment"
# These are stripped from a value: spaces and quotes, also those of word processors and chats.
_WRAPPING = " \t\r\n\u00a0\u200b\ufeff\"'`“”„‘’<>"
# Docker's --env-file leaves a comment in the value. In a path such as `disk #1/a.db` it is none.
_COMMENT = re.compile(r"(^|\s)#(\s.*|[^/\\]*)$", re.DOTALL)
_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}


class HostSettings(BaseModel):
    model_config = ConfigDict(hide_input_in_errors=True)

    discord_token: SecretStr = SecretStr("")
    rummy_database_url: SecretStr = SecretStr("")
    rummy_backup_days: int = Field(USUAL_DAYS, ge=0, le=3650)
    rummy_computer_delay: float = Field(1.0, ge=0, le=60, allow_inf_nan=False)
    rummy_metrics_port: int | None = Field(None, ge=1, le=65535)
    rummy_metrics_host: str = "127.0.0.1"
    https_proxy: SecretStr = SecretStr("")
    no_proxy: str = ""

    @field_validator("*", mode="before")
    @classmethod
    def _unwrapped(cls, value: object) -> object:
        return value.strip(_WRAPPING) if isinstance(value, str) else value

    @property
    def token(self) -> str:
        return plain_token(self.discord_token.get_secret_value())

    @property
    def proxy(self) -> yarl.URL | None:
        """The proxy through which Discord is reached, if there is one."""
        text = self.https_proxy.get_secret_value()
        if not text or proxy_bypass_environment("discord.com", {"no": self.no_proxy}):
            return None
        with suppress(ValueError):
            url = yarl.URL(text if "://" in text else f"http://{text}")
            if url.host and url.scheme in ("http", "https"):
                return url
        raise click.ClickException(
            "HTTPS_PROXY must look like http://host:port or http://user:password@host:port. "
            "To reach Discord without it, set NO_PROXY=discord.com."
        )

    @property
    def database(self) -> URL:
        if text := self.rummy_database_url.get_secret_value():
            return database_url(text, "RUMMY_DATABASE_URL")
        try:
            file = user_data_path("rummy-bot", appauthor=False) / "rummy.db"
        except RuntimeError:
            raise click.ClickException("This user has no home: set RUMMY_DATABASE_URL.") from None
        return URL.create(_DRIVERS["sqlite"], database=str(file))


def plain_token(typed: str) -> str:
    return re.sub(r"(?i)^bot\s+", "", typed.strip(_WRAPPING)).strip(_WRAPPING)


def database_url(text: str, source: str) -> URL:
    """Parse the host's URL, and add the bot's driver and, for SQLite, the full path."""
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


def users_file() -> Path:
    """Where the first run saves the token. It is read from any folder."""
    return user_config_path("rummy-bot", appauthor=False) / "settings.env"


def settings_files() -> list[EnvFile]:
    """List the files, the one that takes precedence first. The user's is listed if it exists."""
    paths = [Path(".env").absolute()]
    with suppress(RuntimeError):  # A service's user may have no home folder.
        if os.access(users_file(), os.F_OK):
            paths.append(users_file())
    return [read_env_file(path) for path in paths]


def load_settings() -> HostSettings:
    _refuse_hidden_database()
    given = _given()
    try:
        return HostSettings.model_validate({name: value for name, (value, _) in given.items()})
    except ValidationError as error:
        faults = ((str(fault["loc"][0]), fault["msg"]) for fault in error.errors())
        raise click.ClickException(
            " ".join(f"{name.upper()} in {given[name][1]}: {fault}." for name, fault in faults)
        ) from None


def source_of(name: str) -> str:
    """The file that gave this setting, or the environment."""
    return _given().get(name.lower(), ("", ENVIRONMENT))[1]


def unknown_settings() -> list[str]:
    """List the names that begin with RUMMY_ but are no setting, such as misspelt ones."""
    names = {name.upper() for name in _given() if name not in HostSettings.model_fields}
    return sorted(name for name in names if re.fullmatch(r"RUMMY_[A-Z_]+", name))


def _given() -> dict[str, tuple[str, str]]:
    """Each name's value, and where it comes from."""
    sources = {str(file.path): file.values for file in reversed(settings_files())}
    sources[ENVIRONMENT] = {name: _uncommented(value) for name, value in os.environ.items()}
    return {
        name.lower(): (value, source)
        for source, values in sources.items()
        for name, value in values.items()
        if value
    }


def _uncommented(value: str) -> str:
    return _COMMENT.sub("", value).strip()


def _refuse_hidden_database() -> None:
    """Refuse to start on a new database while the games are in a file named with the comment."""
    value = os.environ.get("RUMMY_DATABASE_URL", "")
    whole, meant = (
        each.strip(_WRAPPING).partition("sqlite:///")[2] for each in (value, _uncommented(value))
    )
    if whole != meant and os.access(whole, os.F_OK):
        raise click.ClickException(
            f'RUMMY_DATABASE_URL ends in a comment, and your games are in "{whole}", whose name '
            f'includes it. Rename that file to "{meant}", and likewise any beside it that end in '
            "-wal or -shm. Then start again."
        )
