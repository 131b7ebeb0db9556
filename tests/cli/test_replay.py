import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from rummy_bot.cli import main
from rummy_bot.cli.replay import REASONS
from rummy_bot.engine.levels import Level
from rummy_bot.engine.notation import write_move
from rummy_bot.engine.records import EndedDeal, write_record
from rummy_bot.engine.refusal import RuleCode
from rummy_bot.engine.rules import REVISION, Mode, Rules
from tests.positions import record_text
from tests.random_play import random_play

MANUAL = Path(__file__).parents[2] / "docs" / "records.md"
GIN = ["7H 8H 9H KS KC KD 2C 3C 4C 5D", "6H 5H QS QC QD 9S TS JS AD 2D"]


def romme(*moves, **keys):
    position = {"hands": ["7H 8H 4S KD", "3S 9D"], "stock": "5C 6C", "pile": "9H 2D", "opened": [1]}
    return record_text(**position | keys, moves=moves)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs the command on records given as text, and on paths as they are."""
    monkeypatch.chdir(tmp_path)

    def run(*records, flags=""):
        files = [r if isinstance(r, Path) else Path(f"{n}.toml") for n, r in enumerate(records, 1)]
        for file, record in zip(files, records, strict=True):
            if isinstance(record, str):
                file.write_text(record, "utf-8")
        arguments = ["replay", *map(str, files), *flags.split()]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return run


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_a_record_that_ends_in_mid_turn_shows_the_draft(run):
    result = run(romme("take", "meld 7H 8H 9H"), flags="--json")
    position = {"hands": ["4S KD", "3S 9D"], "table": ["7H 8H 9H"], "pile": "2D", "stock": 2}
    match = {"turn": 1, "scores": [], "totals": [0, 0], "winners": []}
    assert (result.exit_code, answers(result)) == (0, [{"legal": True} | position | match])


def test_an_export_with_no_deals_has_no_cards_and_no_turn(run):
    result = run(write_record(Rules.of(Mode.GIN), 2, []), flags="--json --next easy")
    [answer] = answers(result)
    assert (answer["hands"], answer["turn"], answer["next"]) == (["", ""], None, [])


@pytest.mark.parametrize(("move", "reason"), [("draw", "already_drew"), ("drow", "unknown_move")])
def test_an_illegal_move_replaces_the_rest(run, move, reason):
    result = run(romme("draw", move), flags="--json --next easy")
    assert answers(result) == [{"legal": False, "move": 2, "reason": reason}]
    assert result.exit_code == 1


def test_a_bad_file_stops_no_other_and_decides_the_exit_code(run):
    files = Path("missing.toml"), Path(), "#" * 2**21, romme("undo"), romme()
    result = run(*files, flags="--json")
    *bad, illegal, legal = answers(result)
    assert bad == [
        {"error": "there is no such file"},
        {"error": "it is a folder, not a file"},
        {"error": "the file is too large: a record is at most 1 MB"},
    ]
    assert (illegal["legal"], legal["legal"], result.exit_code) == (False, True, 2)


def test_a_person_is_told_which_file_is_bad_on_standard_error(run):
    result = run('mode = "gim"')
    assert result.stderr == "1.toml: there is no mode 'gim'; did you mean gin?\n"
    assert (result.stdout, result.exit_code) == ("", 2)


def test_a_person_is_told_why_a_move_is_illegal(run):
    told = run(romme("take", "meld 7H 8H 9H", "discard KD", opened=[])).stdout
    assert "Seat 1 is to move, and in the draft takes 9H, melds 7H 8H 9H." in told
    assert "Move 3, 'discard KD', is illegal (opening_too_low)." in told
    assert "The melds make 24 points, and opening takes 40." in told


def test_a_person_is_shown_gins_layoffs_and_bonuses(run):
    keys = {"totals": [0, 77], "hands_won": [0, 3], "moves": ["draw", "knock JC"]}
    told = run(record_text("gin", hands=GIN, stock="JC 8C 9D 4D", **keys)).stdout
    assert "lays off 6H 5H / deadwood AD 2D (worth 3)" in told
    assert "(104 + 100 + 4 × 25) × 2 = 608\nTotals: 0, 608\nSeat 2 wins the match." in told


@pytest.mark.parametrize("mode", Mode)
def test_a_whole_deal_is_told_in_every_mode(run, mode):
    steps = list(random_play(0, mode))
    deal, moves = steps[-1].after, tuple(write_move(step.move) for step in steps)
    ended = EndedDeal(REVISION, deal.match.dealer, deal.seed, moves, deal.result.score.points)
    result = run(write_record(deal.rules, deal.match.seats, [ended]))
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "Every move is legal.")


def test_a_terminal_without_suit_signs_still_gets_its_answer(tmp_path):
    file = tmp_path / "signs.toml"
    file.write_text(romme("discard 7♥"), "utf-8")
    result = CliRunner(charset="cp1252").invoke(main, ["replay", str(file)], catch_exceptions=False)
    assert "draw_first" in result.stdout


def test_a_plain_replay_loads_neither_the_computers_nor_discord():
    script = "import sys, rummy_bot.cli.replay; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"discord", "sqlalchemy", "PIL", "rummy_bot.computer"} & set(loaded)


def test_every_reason_has_a_sentence_and_is_in_the_manual():
    assert set(REASONS) == set(RuleCode)
    assert set(RuleCode) <= set(re.findall(r"`(\w+)`", MANUAL.read_text("utf-8")))


def test_the_manuals_example_prints_what_the_manual_says(run):
    manual = MANUAL.read_text("utf-8")
    Path("example.toml").write_text(re.search("```toml\n(.*?)```", manual, re.DOTALL)[1], "utf-8")
    for flags in ("", "--json"):
        assert f"{flags}\n{run(Path('example.toml'), flags=flags).stdout}```" in manual


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("mode", Mode)
def test_next_plays_out_the_turn_whatever_the_other_seat_holds(run, mode, level, caplog):
    def record(other, *moves):
        return record_text(mode, hands=[GIN[0], other], stock="JC 8C 9D 4D", moves=moves)

    unseen = "AS 2S 3S 4S 5S 6S 7S 8S AC AH"
    one, other = answers(run(record(GIN[1]), record(unseen), flags=f"--json --next {level}"))
    [after] = answers(run(record(GIN[1], *one["next"]), flags="--json"))
    assert one["next"] == other["next"]
    assert after["turn"] in (2, None)
    assert not caplog.records


def test_next_is_empty_once_the_hand_has_ended(run):
    ended = romme("take", "meld 7H 8H 9H", hands=["7H 8H", "3S"])
    [answer] = answers(run(ended, flags="--json --next hard"))
    assert (answer["turn"], answer["next"]) == (None, [])


@pytest.mark.parametrize("mode", ["romme", "rum500"])
def test_next_says_so_where_a_position_has_no_way_on(run, mode, errors_logged):
    stuck = record_text(mode, hands=["7H KD", "3S"], stock="", pile="2C")
    assert json.loads(run(stuck, flags="--json --next normal").stdout)["next"] == []
    assert "finds no way" in run(stuck, flags="--next normal").stdout
    errors_logged.clear()
