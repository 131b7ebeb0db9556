import asyncio
import os

import discord.http
import pytest
from click.testing import CliRunner

from rummy_bot.cli import main, settings
from tests.loopback import Loopback
from tests.storage.databases import as_typed, sqlite_at


class Host:
    """Runs commands in the test's own process, which is quicker than a real one."""

    def __init__(self, folder):
        self.folder = folder
        self.file = folder / "data" / "rummy.db"
        self.file.parent.mkdir()
        self.url = sqlite_at(self.file)

    async def run(self, *arguments, **given):
        env = {"RUMMY_DATABASE_URL": as_typed(self.url)} | given
        result = await asyncio.to_thread(
            CliRunner().invoke, main, [*map(str, arguments)], env=env, catch_exceptions=False
        )
        return result.exit_code, result.output


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty current folder, and none of the developer's own settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(settings, "user_config_path", lambda *_, **__: tmp_path / "config")
    for name in list(os.environ):
        if name.upper().startswith(("RUMMY_", "DISCORD_TOKEN")):
            monkeypatch.delenv(name)
    return tmp_path


@pytest.fixture
async def stand_in(monkeypatch):
    async with Loopback(deadline=90) as stand_in:
        monkeypatch.setattr(discord.http.Route, "BASE", f"{stand_in.url}/api/v10")
        yield stand_in


@pytest.fixture
def host(folder, stand_in):
    """It needs the stand-in so that no command can reach Discord."""
    return Host(folder)
