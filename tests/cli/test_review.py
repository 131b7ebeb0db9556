import json

import pytest
from click.testing import CliRunner

from rummy_bot.cli import main
from tests.positions import record_text

POSITION = {"hands": ["7H 8H 9H", "3S 9D"], "stock": "KC 6C 2D", "opened": [1]}


@pytest.fixture
def run(tmp_path):
    def run(text, flags="--seat 1 --json"):
        (file := tmp_path / "hand.toml").write_text(text, "utf-8")
        arguments = ["review", str(file), *flags.split()]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return run


def test_the_json_names_the_deal_and_both_lines(run):
    first = record_text(**POSITION, moves=["draw", "meld 7H 8H 9H", "discard KC"])
    second = record_text(**POSITION, moves=["draw", "discard 9H"])
    result = run(first + second[second.index("[[deal]]") :])
    [moment] = json.loads(result.output)["moments"]
    answer = json.loads(result.output)
    assert result.exit_code == 0
    assert 50 <= answer["accuracy"] < 100
    assert [list(turn.values()) for turn in answer["turns"]] == [
        [1, 1, ["draw", "meld 7H 8H 9H", "discard KC"], None, "best"],
        [2, 1, moment["played"], moment["better"], "mistake"],
    ]
    assert list(answer["turns"][0]) == ["deal", "turn", "played", "better", "grade"]
    assert moment.pop("loss") > 0
    assert moment == {
        "deal": 2,
        "turn": 1,
        "played": ["draw", "discard 9H"],
        "better": ["draw", "meld 7H 8H 9H", "discard KC"],
        "certain": True,
        "why": "You could have gone out and ended the hand.",
    }


def test_a_person_is_told_the_same_and_also_when_there_is_nothing(run):
    record = record_text(**POSITION, moves=["draw", "discard 9H"])
    assert "Better  draw; meld 7H 8H 9H; discard KC" in run(record, "--seat 1").output
    assert run(record, "--seat 2").output == "No turn of seat 2 could be judged.\n"
    assert json.loads(run(record, "--seat 2 --json").output) == {
        "moments": [],
        "accuracy": None,
        "turns": [],
    }


def test_the_exit_codes_are_those_of_replay(run):
    illegal = run(record_text(**POSITION, moves=["discard 9H"]))
    assert illegal.exit_code == 1
    assert json.loads(illegal.output) == {"legal": False, "move": 1, "reason": "draw_first"}
    for result in (run("no record"), run(record_text(**POSITION), "--seat 3 --json")):
        assert (result.exit_code, list(json.loads(result.output))) == (2, ["error"])
    assert "the seats are 1 to 2" in run(record_text(**POSITION), "--seat 0").output
