"""Tests and benchmarks share code only through `tests/support/`."""

import ast
from pathlib import Path

ROOT = Path(__file__).parents[1]


def imported_names(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = "tests." * bool(node.level) + (node.module or "")
            yield from (f"{package}.{alias.name}" for alias in node.names)


def test_no_test_or_conftest_is_imported():
    shared = [
        (str(path.relative_to(ROOT)), name)
        for path in (*ROOT.glob("tests/**/*.py"), *ROOT.glob("benchmarks/*.py"))
        for name in imported_names(path)
        if name.startswith("tests.")
    ]
    assert shared
    assert [(path, name) for path, name in shared if not name.startswith("tests.support.")] == []
