"""Runs the `*.test.js` files of this folder. The Python tests beside them also need the library."""

import re
from pathlib import Path

import pytest

from tests.support.node import run_node

FILES = sorted(Path(__file__).parent.glob("*.test.js"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_it_passes(file):
    assert re.search(r"(?m)^# pass [1-9]", run_node("--test", "--test-reporter=tap", file))
