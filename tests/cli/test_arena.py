import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from rummy_bot.cli import main

MANUAL = Path(__file__).parents[2] / "docs" / "computers.md"
QUICK = "--rule length=hand --matches 4 --jobs 1"


def arena(arguments):
    return CliRunner().invoke(main, ["arena", *arguments.split()])


def results(arguments):
    """The JSON, but for the times, which differ from run to run."""
    report = json.loads(arena(f"{arguments} --json").stdout)
    for player in report["players"]:
        del player["turn_ms"]
    return report


@pytest.mark.parametrize("mode", ["romme", "basic", "gin", "robber"])
def test_equal_players_tie_exactly_on_mirrored_deals(mode):
    report = results(f"normal normal --mode {mode} {QUICK}")
    assert report["matches"] == 4
    for player in report["players"]:
        assert player["won"]["low"] < player["won"]["mean"] == 0.5 < player["won"]["high"]
        assert player["points"]["mean"] == 0


def test_the_seed_decides_the_results_and_the_processes_do_not():
    first = results(f"hard easy {QUICK}")
    assert results(f"hard easy {QUICK} --jobs 2") == first
    assert results(f"hard easy {QUICK} --seed 1")["players"] != first["players"]


def test_matches_are_rounded_up_to_whole_rounds_under_the_chosen_rules():
    report = results(f"easy normal hard {QUICK} --rule tapping=true --rule opening=30")
    assert report["matches"] == 6
    assert [player["level"] for player in report["players"]] == ["easy", "normal", "hard"]
    assert sum(player["won"]["mean"] for player in report["players"]) == pytest.approx(1)
    assert report["rules"].items() >= {"tapping": True, "opening": 30, "length": "hand"}.items()


def test_the_table_names_the_rules_and_gives_intervals():
    lines = arena(QUICK).stdout.splitlines()
    assert lines[0].startswith("romme, length=hand, seed 0: 4 matches")
    assert [line.split()[0] for line in lines[3:]] == ["hard", "normal"]
    assert all(line.count(" to ") == 2 for line in lines[3:])


def test_one_round_gives_points_no_interval():
    assert results(f"{QUICK} --matches 1")["players"][0]["points"]["low"] is None
    assert arena(f"{QUICK} --matches 1").stdout.splitlines()[3].count(" to ") == 1


def test_the_manual_explains_every_key():
    report = json.loads(arena(f"{QUICK} --json").stdout)
    player = report["players"][0]
    manual = MANUAL.read_text("utf-8")
    keys = (*report, *player, *player["won"], *player["turn_ms"])
    assert [key for key in keys if f"`{key}`" not in manual] == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("hard", "romme takes 2 to 6 levels"),
        ("easy easy easy --mode gin", "gin takes 2 levels"),
        ("hard clever", "'clever' is not one of"),
        ("--mode poker", "'poker' is not one of"),
        ("--rule opening", "NAME=VALUE"),
        ("--rule openin=30", "did you mean opening?"),
        ("--rule opening=31", "it is one of 0, 30"),
        ("--rule tapping=1", "it is one of false, true"),
        ("--mode gin --rule jokers=2", "doesn't apply to gin"),
        ("--matches 0", "--matches"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    result = arena(arguments)
    assert result.exit_code == 2
    assert message in result.stderr
