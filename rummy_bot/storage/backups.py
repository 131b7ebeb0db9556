"""The copies that the bot makes of a SQLite database, their removal, and putting one back."""

import asyncio
import logging
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from datetime import UTC, date, datetime
from glob import escape
from pathlib import Path

from rummy_bot.model.errors import Unavailable
from rummy_bot.storage.migrate import copy_sqlite
from rummy_bot.support.clock import HOUR

log = logging.getLogger(__name__)

SIDE_FILES = ("-wal", "-shm", "-journal")  # SQLite's helper files have these endings.
SPARE_BYTES = 100 * 10**6  # A backup leaves this much free, because the games need the disk more.
USUAL_DAYS = 7


async def back_up_daily(file: Path, days: int) -> None:
    """Check every hour whether a backup is due, which copes with failures, restarts and sleep."""
    while True:
        try:
            # SQLite copies without Python's lock, and a reader holds up no writer.
            if made := await asyncio.to_thread(back_up, file, days, datetime.now(UTC).date()):
                log.info("Saved the daily backup %s", made)
        except (Unavailable, OSError) as error:
            log.warning("The daily backup failed, and is tried again in an hour: %s", error)
        await asyncio.sleep(HOUR)


def back_up(file: Path, days: int, today: date) -> Path | None:
    """Make today's backup if there is none, and remove the bot's copies that are `days` old.

    With 0 days no backup is made, and the copies from upgrades and restores last the usual time.
    """
    target = file.parent / "backups" / f"{file.stem}-daily-{today}.db"
    try:
        if not days or target.exists():
            return None
        target.parent.mkdir(mode=0o700, exist_ok=True)
        size = sum(part.stat().st_size for part in _parts(file))
        if (free := shutil.disk_usage(target.parent).free) < size + SPARE_BYTES:
            raise Unavailable(f"the disk has only {free // 10**6} MB left")
        copy_sqlite(file, target, checked=True)
        return target
    finally:
        _remove_unfinished(file)
        _remove_expired(file, days, today)


def _remove_unfinished(file: Path) -> None:
    """Remove the half-made copies that a crash left behind."""
    stem = escape(file.stem)
    for name in (f"backups/{stem}-daily-*", f"{stem}-before-*", f"{escape(file.name)}????????"):
        for folder in file.parent.glob(f"{name}.partial"):
            shutil.rmtree(folder)


def _remove_expired(file: Path, days: int, today: date) -> None:
    ages = {copy: (today - made).days for copy, made in _own_copies(file).items()}
    limit = days or USUAL_DAYS
    expired = {copy for copy, age in ages.items() if age >= limit}
    # A copy that is dated ahead was made under another clock, so its age is unknown. It is old
    # enough once there are backups from as many other days as are kept.
    if sum(0 <= ages.get(copy, -1) < limit for copy in _daily(file)) >= limit:
        expired |= {copy for copy, age in ages.items() if age < 0}
    if not expired:
        return
    newest_first = sorted(ages, key=lambda copy: (copy in expired, ages[copy]))
    # A host who wants no backups has the database itself as the good copy, while it is sound.
    candidates = newest_first if days else [file, *newest_first]
    spared = next(filter(_is_good, candidates), newest_first[0])
    for copy in expired - {spared}:
        for part in _parts(copy):
            part.unlink()
        if copy.parent not in (file.parent, file.parent / "backups"):
            with suppress(OSError):  # The host may have put other files into the folder.
                copy.parent.rmdir()


def _own_copies(file: Path) -> dict[Path, date]:
    """Each copy that the bot made by itself, and the day on which it did."""
    stem, suffix = escape(file.stem), escape(file.suffix)
    before_upgrades = file.parent.glob(f"{stem}-before-0[0-9][0-9][0-9]{suffix}")
    made = {c: datetime.fromtimestamp(c.stat().st_mtime, UTC).date() for c in before_upgrades}
    named = {copy: copy.stem[-10:] for copy in _daily(file)}
    for copy in file.parent.glob(f"replaced-????????-??????-*/{escape(file.name)}"):
        named[copy] = copy.parent.name.split("-")[1]
    for copy, day in named.items():
        with suppress(ValueError):  # A name with no real date in it is the host's.
            made[copy] = date.fromisoformat(day)
    return made


def _is_good(file: Path) -> bool:
    """Whether a copy is intact and has people in it.

    A bot that has lost its data would back up an empty database.
    """
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as database:
            sound = database.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
            return sound and bool(database.execute("SELECT 1 FROM people LIMIT 1").fetchall())
    except sqlite3.Error:
        return False


def backups_of(file: Path) -> list[Path]:
    """List the daily backups and those saved beside the database, the newest first."""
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
