"""Commands whose standard streams are closed or full."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import durak
from durak.terminal.screen import Screen

SERVED = Path(__file__).parents[1] / "records/released-1.0.0/served.durak"
FULL = "Error: can't write the output: No space left on device"

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


def shell(line, folder, **options):
    command = ["sh", "-c", f'exec "$0" -m durak {line}', sys.executable, SERVED]
    options |= {"stdin": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    done = subprocess.run(command, cwd=folder, text=True, timeout=60, **options)
    return done.returncode, done.stderr.strip()


@pytest.mark.parametrize(
    ("line", "code", "message"),
    [
        ("--help >/dev/full", 1, FULL),
        ('replay "$1" >/dev/full', 1, FULL),
        ('verify "$1" >/dev/full', 1, FULL),
        ('verify "$1" >/dev/full 2>&1', 1, ""),
        ("match easy easy --games 2 >/dev/full", 1, FULL),
        ("serve --port 0 --data . --no-browser --workers 0 >/dev/full", 1, FULL),
        ("play --save g >/dev/full", 1, f"{FULL}; the game is saved in g"),
        ("play --save g <&-", 1, "Error: standard input is closed, so no move could be typed"),
        ("play --save g 0>/dev/null", 0, ""),
        ("play --save g >&- 2>&-", 0, ""),
        ('replay "$1" --step <&-', 0, ""),
    ],
)
def test_there_is_a_reason_and_no_traceback(line, code, message, tmp_path):
    assert shell(line, tmp_path) == (code, message)


def test_a_reader_who_has_left_the_pipe_gets_no_message(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing) as pipe:
        assert shell('verify "$1"', tmp_path, stdout=pipe) == (1, "")


def test_a_move_is_saved_though_the_disk_fills_as_it_is_shown(run, monkeypatch):
    with Path("/dev/full").open("w") as full:
        step = Screen.step

        def step_on_a_full_disk(*arguments):
            monkeypatch.setattr(sys.stdout, "_stream", full)
            step(*arguments)

        monkeypatch.setattr(Screen, "step", step_on_a_full_disk)
        durak.save(durak.Game.from_position(durak.Rules(), ["7S 8S", "9S"], trump="H"), "start")
        ran = run("play start --save g", "7s\n")
    assert ran.code == 1 and FULL in ran.err
    assert [str(step.move) for step in durak.load("g").history] == ["7S"]


@pytest.mark.parametrize(
    ("encoding", "told"), [("utf-8-sig", "the durak"), ("cp1251", "save it as UTF-8")]
)
def test_moves_from_a_file_are_utf8_whatever_the_locale(encoding, told, tmp_path):
    (tmp_path / "moves").write_bytes("сдаюсь\r\nда\r\n".encode(encoding))
    locale = os.environ | {"PYTHONIOENCODING": "cp1251"}
    assert shell("play --seed 1 --save g <moves >out", tmp_path, env=locale) == (0, "")
    assert told.encode() in (tmp_path / "out").read_bytes()
    assert (durak.load(tmp_path / "g").outcome is None) == (encoding == "cp1251")
