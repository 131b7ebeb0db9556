"""The daily backups of a SQLite database, and putting one back."""

import asyncio
import logging
import shutil
import tempfile
from datetime import UTC, date, datetime
from glob import escape
from pathlib import Path

from rummy_bot.model.errors import Unavailable
from rummy_bot.storage.migrate import copy_sqlite
from rummy_bot.support.clock import HOUR

log = logging.getLogger(__name__)

SIDE_FILES = ("-wal", "-shm", "-journal")  # SQLite's endings for the other parts of a database
SPARE_BYTES = 100 * 10**6  # that a backup leaves free, because the games need the disk more


async def back_up_daily(file: Path, days: int) -> None:
    """Look every hour, which copes with a failure, a restart and a machine that sleeps."""
    while True:
        try:
            # SQLite copies without Python's lock, and a reader holds up no writer.
            if made := await asyncio.to_thread(back_up, file, days, datetime.now(UTC).date()):
                log.info("Saved the daily backup %s", made)
        except (Unavailable, OSError) as error:
            log.warning("The daily backup failed, and is tried again in an hour: %s", error)
        await asyncio.sleep(HOUR)


def back_up(file: Path, days: int, today: date) -> Path | None:
    """Make today's backup if there is none. Older ones go only once it is whole and sound."""
    target = file.parent / "backups" / f"{file.stem}-daily-{today}.db"
    if target.exists():
        return None
    target.parent.mkdir(mode=0o700, exist_ok=True)
    for left_by_a_crash in target.parent.glob(f"{escape(file.stem)}-daily-*.partial"):
        shutil.rmtree(left_by_a_crash)
    size = sum(part.stat().st_size for part in _parts(file))
    if (free := shutil.disk_usage(target.parent).free) < size + SPARE_BYTES:
        raise Unavailable(f"the disk has only {free // 10**6} MB left")
    copy_sqlite(file, target, checked=True)
    for old in sorted(set(_daily(file)) - {target}, reverse=True)[days - 1 :]:
        old.unlink()
    return target


def backups_of(file: Path) -> list[Path]:
    """The daily ones, and those that a command or a migration saved beside it. Newest first."""
    stem, suffix = escape(file.stem), escape(file.suffix)
    names = (f"{stem}-????????-??????{suffix}", f"{stem}-before-*{suffix}")
    beside = (each for name in names for each in file.parent.glob(name))
    return sorted([*_daily(file), *beside], key=lambda each: each.stat().st_mtime, reverse=True)


def replace_database(file: Path, new: Path) -> Path | None:
    """Move `new` into the place of `file`, and give the place where the old one is kept.

    It is kept as it is, byte for byte, because it may be too damaged for SQLite to copy.
    """
    kept = None
    if file.stat().st_size:
        name = f"replaced-{datetime.now(UTC):%Y%m%d-%H%M%S}-"
        kept = Path(tempfile.mkdtemp(prefix=name, dir=file.parent)) / file.name
        try:
            for part in _parts(file):
                shutil.copy2(part, kept.parent)
        except OSError:
            shutil.rmtree(kept.parent)
            raise
    # SQLite would apply the old log to the new database, and damage it.
    for ending in SIDE_FILES:
        Path(f"{file}{ending}").unlink(missing_ok=True)
    new.replace(file)
    return kept


def _daily(file: Path) -> list[Path]:
    return list(file.parent.glob(f"backups/{escape(file.stem)}-daily-????-??-??.db"))


def _parts(file: Path) -> list[Path]:
    return [part for ending in ("", *SIDE_FILES) if (part := Path(f"{file}{ending}")).exists()]
