"""Opening a record that is named on the command line."""

import io
from pathlib import Path

from rummy_bot.engine.records import BadRecord, Record, read_record

LARGEST_RECORD = 1_000_000  # This is in bytes.


def record_in(path: Path) -> Record:
    """Read the record in a file, or raise `BadRecord`."""
    try:
        if path.is_dir():
            raise BadRecord("it is a folder, not a file")
        with path.open("rb") as file:
            data = file.read(LARGEST_RECORD + 1)
    except FileNotFoundError:
        raise BadRecord("there is no such file") from None
    except OSError as error:
        raise BadRecord(f"the file can't be read: {error.strerror}") from None
    if len(data) > LARGEST_RECORD:
        raise BadRecord("the file is too large: a record is at most 1 MB")
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        raise BadRecord("the file is not UTF-8 text: save it as UTF-8") from None
    return read_record(text)
