import pytest

from rummy_bot.cli.record_file import record_in
from rummy_bot.engine.records import BadRecord, read_record
from tests.engine.test_records import CLEAN
from tests.positions import record_text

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
        SUITED.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode(),
    ],
    ids=["typed cards", "mark", "Notepad", "CR"],
)
def test_a_record_is_the_same_however_it_was_saved(tmp_path, data):
    assert opened(tmp_path, data) == read_record(CLEAN)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", "save it as UTF-8"),
        (CLEAN.encode("utf-16"), "save it as UTF-8"),
        (f"# Rommé\n{CLEAN}".encode("cp1252"), "save it as UTF-8"),
        (b"#" * 1_000_001, "1 MB"),
        (b"# mine\r\nmode = gin\r\n", "line 2 is not valid TOML .*: 'mode = gin'$"),
        (b'mode = "gin"\nmoves = ["draw",\n\n', r"line 2 .* end of the file.*'moves = \["),
        (b"a = [" + b"1, " * 999 + b"oops]", "line 1 .{,120}1, oops]'$"),
    ],
    ids=["empty", "picture", "UTF-16", "ANSI", "huge", "no quotes", "cut off", "long line"],
)
def test_a_file_that_is_no_record_says_why(tmp_path, data, cause):
    with pytest.raises(BadRecord, match=cause):
        opened(tmp_path, data)


@pytest.mark.parametrize("sign", "♠♥♦♣")
def test_a_lone_suit_sign_among_plain_letters_is_read_as_utf8(tmp_path, sign):
    text = record_text(hands=["KS 4H", "3S 9H"], stock="5C 6C", moves=[f"discard  K{sign}"])
    assert opened(tmp_path, text.encode()) == read_record(text)
