"""However a bot is stopped, the processes that it started end with it."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from durak.arena import Match, play_match
from durak.arena.custom_bots import Forfeit
from durak.arena.entrants import Entrant
from tests.support.games import position
from tests.support.serving import wait_for

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no process groups")

PARENT = f"{Path(__file__).with_name('faulty_bots.py')}:StartsProcesses"
SHELL = (
    """exec:sh -c 'read start; sleep 600 & echo $$ $! >> pids; echo {\\"name\\":\\"Sh\\"}; wait'"""
)


@pytest.fixture(autouse=True)
def _in_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    Path("pids").touch()


def has_ended(pid):
    try:
        return psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def wait_until_all_have_ended():
    pids = Path("pids").read_text().split()
    assert len(pids) > 1
    wait_for(lambda: all(map(has_ended, pids)), "the bot's processes to end")


@pytest.mark.parametrize("spec", [PARENT, SHELL], ids=["Python", "program"])
def test_after_a_timeout(spec):
    bot = Entrant.parse_custom(spec).custom_bot(limit_s=0.1)
    with pytest.raises(Forfeit, match="no answer"):
        bot.choose(position("7S", "9S").view(0))
    wait_until_all_have_ended()


def test_after_a_match():
    results = play_match(Match(f"{PARENT},hangs=false", "easy", games=2))
    assert not any(game.forfeited for game in results.games)
    wait_until_all_have_ended()


@pytest.mark.parametrize(("stop", "jobs"), [("SIGKILL", 1), ("SIGINT", 2)])
def test_after_the_command_is_stopped_in_mid_move(stop, jobs):
    line = ["match", PARENT, "easy", "--move-limit=600", f"--jobs={jobs}"]
    with subprocess.Popen([sys.executable, "-m", "durak", *line]) as match:
        try:
            wait_for(Path("thinking").exists)
            match.send_signal(getattr(signal, stop))
            match.wait(60)
        finally:
            match.kill()
    wait_until_all_have_ended()
