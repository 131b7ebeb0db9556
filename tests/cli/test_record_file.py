import codecs

import pytest

from rummy_bot.cli.record_file import record_in
from rummy_bot.engine.records import BadRecord, read_record
from tests.engine.test_records import CLEAN

SUITED = CLEAN.replace("TS TC * 4D", " 10♠,♣10,  Joker, 4♦ ")


def opened(tmp_path, data):
    file = tmp_path / "match.toml"
    file.write_bytes(data)
    return record_in(file)


@pytest.mark.parametrize(
    "data",
    [
        SUITED.encode(),
        SUITED.encode("utf-8-sig"),
        SUITED.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + SUITED.encode("utf-16-be"),
        SUITED.encode("utf-32"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r").encode(),
    ],
    ids=["typed cards", "mark", "Notepad", "big-endian", "UTF-32", "ANSI", "CR"],
)
def test_a_record_is_the_same_however_it_was_saved(tmp_path, data):
    assert opened(tmp_path, data) == read_record(CLEAN)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", "not text"),
        (CLEAN.encode("utf-16")[:-1], "not text"),
        (b"#" * 1_000_001, "1 MB"),
    ],
    ids=["empty", "picture", "cut off", "huge"],
)
def test_a_file_that_is_no_record_says_why(tmp_path, data, cause):
    with pytest.raises(BadRecord, match=cause):
        opened(tmp_path, data)
