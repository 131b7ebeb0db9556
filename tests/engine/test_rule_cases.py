"""The positions of rule-cases.toml, through `rummy-bot replay --json`."""

import json
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from rummy_bot.cli.replay import replay
from tests.positions import record_text

CASES = tomllib.loads(Path(__file__).with_name("rule-cases.toml").read_text("utf-8"))["case"]


def comparable(key, value):
    """A hand has no order."""
    return [sorted(hand.split()) for hand in value] if key == "hands" else value


def tidy_sets(answer):
    def tidy(meld):
        is_set = len({card[0] for card in meld.split()} - {"*"}) == 1
        return " ".join(sorted(meld.split())) if is_set else meld

    return answer | {"table": [tidy(m) for m in answer["table"]]} if "table" in answer else answer


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_a_position_gets_its_right_answer(case, tmp_path):
    file = tmp_path / "case.toml"
    keys = {key: value for key, value in case.items() if key not in ("name", "expect")}
    file.write_text(record_text(**keys), "utf-8")
    answer = tidy_sets(json.loads(CliRunner().invoke(replay, [str(file), "--json"]).stdout))
    for key, value in tidy_sets({"legal": True} | case["expect"]).items():
        assert comparable(key, answer[key]) == comparable(key, value)
