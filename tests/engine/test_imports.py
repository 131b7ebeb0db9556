import ast
import sys
from pathlib import Path

from rummy_bot import engine


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_the_engine_imports_only_the_standard_library_and_never_random():
    files = Path(engine.__file__).parent.rglob("*.py")
    names = {name for file in files for name in imported_by(file)}
    outside = {name.split(".")[0] for name in names if not name.startswith(engine.__name__)}
    assert outside
    assert outside <= sys.stdlib_module_names - {"random", "secrets", "time"}
