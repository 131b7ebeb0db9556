"""Making a deletion outlive a restore.

A restore is needed most when the database is lost, so the people who deleted their data are listed
in a file outside it. The file holds only the random id that the database gave each of them, which
says nothing about a person unless one also has a backup from before the deletion.
"""

import logging
import os
from collections.abc import Collection
from contextlib import aclosing
from pathlib import Path
from random import SystemRandom

from platformdirs import user_data_path
from sqlalchemy import URL

from rummy_bot.model.channels import Shards
from rummy_bot.storage.checkup import deleted_in, still_named_in
from rummy_bot.storage.migrate import sqlite_file
from rummy_bot.storage.store import Store
from rummy_bot.support.clock import Clock
from rummy_bot.tables.services.profiles import Profiles
from rummy_bot.tables.services.table_service import TableService

log = logging.getLogger(__name__)


class DeletedPeople:
    def __init__(self, url: URL) -> None:
        """`url` is that of the database that the bot runs on."""
        self._url = url

    def ids(self) -> set[int]:
        try:
            return {int(word) for word in self._file().read_bytes().split() if word.isdigit()}
        except (FileNotFoundError, RuntimeError):
            return set()
        except OSError as error:
            log.warning("The list of deleted people can't be read: %s", error)
            return set()

    def add(self, person_ids: Collection[int]) -> None:
        """Add a deleted person to the list.

        A failure is harmless, because each start adds whoever is missing.
        """
        if not person_ids:
            return
        try:
            (file := self._file()).parent.mkdir(parents=True, exist_ok=True)
            file.touch(mode=0o600)
            with file.open("a", encoding="ascii") as lines:
                # The line break comes first, so that no id joins one that a crash has cut short.
                lines.writelines(f"\n{each}" for each in person_ids)
                lines.flush()
                os.fsync(lines.fileno())
        except (OSError, RuntimeError) as error:
            log.warning("The list of deleted people can't be written: %s", error)

    async def update(self) -> None:
        """Add those whom only the database knows to be deleted."""
        self.add(await deleted_in(self._url) - self.ids())

    async def back_in(self, url: URL) -> list[int]:
        """Return the Discord ids of the listed people whom this database has brought back."""
        return await still_named_in(url, ids) if (ids := self.ids()) else []

    async def delete_again(self, url: URL) -> None:
        """Delete the listed people again. The database must have this release's schema."""
        async with aclosing(Store(url)) as store:
            profiles = Profiles(TableService(store, Clock(), SystemRandom(), Shards(), pace=0))
            for user_id in await self.back_in(url):
                await profiles.forget(user_id)

    def _file(self) -> Path:
        """Raises `RuntimeError` for PostgreSQL if the bot's user has no home."""
        if file := sqlite_file(self._url):
            return Path(f"{file}.deleted")
        return user_data_path("rummy-bot", appauthor=False) / "postgresql.deleted"
