import io
import sys
from typing import NamedTuple

import pytest

from durak.cli import main
from durak.terminal import saved


class Ran(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Run the command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(saved, "folder", lambda: tmp_path / "data")
    monkeypatch.delenv("FORCE_COLOR", raising=False)

    def run(line, typed=""):
        monkeypatch.setattr(sys, "argv", ["durak", *line.split()])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stop:
            main()
        return Ran(stop.value.code, *capsys.readouterr())

    return run
