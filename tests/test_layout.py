"""The rules of the code's layout that import-linter can't check."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

ROOT = Path(__file__).parents[1]
PACKAGES = ("rummy_bot", "cogs", "renderers")
HOMES_OF_MODES = (
    "rummy_bot/engine/rules.py",
    "rummy_bot/engine/modes/",
    "rummy_bot/computer/",
    "cogs/screens/modes/",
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


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # Sorting raises an error that names the circle, if there is one.
    assert set(TopologicalSorter(imports).static_order()) == graph.modules
