"""The rules of the code's layout that import-linter can't check."""

import ast
from graphlib import TopologicalSorter
from inspect import signature
from pathlib import Path

import grimp
import pytest

from rummy_bot.computer import players
from rummy_bot.engine.rules import Mode, Rules
from rummy_bot.review.coaching import Coach, coach_of

ROOT = Path(__file__).parents[1]
PACKAGES = ("rummy_bot", "cogs", "renderers")
HOMES_OF_MODES = (
    "rummy_bot/engine/modes/",
    "rummy_bot/computer/",
    "cogs/tables/screens/modes/",
)


def mode_comparisons(source):
    """The lines that compare something with a member of Mode, or match it against one."""
    return {
        node.lineno
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Compare | ast.MatchValue)
        for part in ast.walk(node)
        if isinstance(part, ast.Attribute) and getattr(part.value, "id", None) == "Mode"
    }


@pytest.mark.parametrize(
    "source",
    ["m is Mode.GIN", "Mode.GIN != m", "m in (Mode.GIN,)", "match m:\n case Mode.GIN: pass"],
)
def test_each_way_of_comparing_a_mode_is_noticed(source):
    assert mode_comparisons(source)


def test_only_the_homes_of_modes_ask_which_mode_it_is():
    files = [file for package in PACKAGES for file in (ROOT / package).rglob("*.py")]
    found = [
        f"{name}:{line}"
        for file in files
        if not (name := file.relative_to(ROOT).as_posix()).startswith(HOMES_OF_MODES)
        for line in mode_comparisons(file.read_text("utf-8"))
    ]
    assert files
    assert found == []


@pytest.mark.parametrize("mode", Mode)
def test_each_part_of_a_mode_has_the_functions_of_its_protocol(mode):
    """The parts are found by name, so mypy can't check this."""
    rules = Rules.of(mode)
    parts = {players.Strategy: players.strategy_of, Coach: coach_of}
    if rules.lays_melds:
        parts[players.Completer] = players.completer_of
    if rules.tapping or "tapping" in rules.game.house_rules:
        parts[players.Claimer] = players.claimer_of
    for protocol, part_of in parts.items():
        for name in (name for name in vars(protocol) if not name.startswith("_")):
            wanted = signature(getattr(protocol, name))
            found = signature(getattr(part_of(mode), name))
            expected = list(wanted.parameters.values())[1:]
            assert list(found.parameters.values())[: len(expected)] == expected, name
            assert found.return_annotation == wanted.return_annotation, name


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph(*PACKAGES, cache_dir=None, exclude_type_checking_imports=True)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # Sorting raises an error that names the circle, if there is one.
    assert set(TopologicalSorter(imports).static_order()) == graph.modules
