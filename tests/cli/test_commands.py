import json
import os
import re
import shutil
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
import typer.main

import durak
from durak.arena.bench import readable_duels
from durak.cli import app
from durak.records import Record, load_games
from tests.support.games import play, position

COMMANDS = list(typer.main.get_command(app).commands)
FAULTY = Path(__file__).parent.parent / "arena" / "faulty_bots.py"


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_has_an_example(run, command):
    ran = run(f"{command} --help")
    assert ran.code == 0 and f"Example: durak {command}" in ran.out


def test_version(run):
    assert run("--version") == (0, f"durak {durak.__version__}\n", "")


def test_the_shell_completes_commands_and_bots(run, monkeypatch):
    monkeypatch.setenv("_DURAK_COMPLETE", "complete_bash")
    for words, wanted in ("durak lad", "ladder"), ("durak match ma", "master"):
        monkeypatch.setenv("COMP_WORDS", words)
        monkeypatch.setenv("COMP_CWORD", str(words.count(" ")))
        assert run("").out.split() == [wanted]


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("match mister easy", 2, "there is no bot called 'mister'"),
        ("match hard,depth=3 easy", 2, "'depth=3' is not a setting"),
        ("match easy easy --games 0", 2, "at least one game"),
        ("match easy easy --players 5 --deck 24", 2, "24 cards are enough for 4 players"),
        ("match easy,think_ms=inf easy", 2, "think_ms must be zero or more"),
        ("match easy easy --dask tcp://127.0.0.1:port", 1, "can't reach the Dask scheduler"),
        ("match master,weights=no.npz easy", 2, "can't read the weights 'no.npz'"),
        ("match easy easy --jobs 1 --save no/games", 1, "can't save to no/games"),
        ("play --level exec:./nowhere", 2, "could not be started"),
        ("ladder --only easy", 2, "at least two"),
        ("play --seat 2", 2, "there is no seat 2"),
        ("play --resume", 1, "no unfinished game"),
        (f"play --save {os.devnull}/x", 1, "can't save to"),
        ("replay nothing.durak", 1, "can't read nothing.durak"),
        ("replay .", 1, "can't read ."),
    ],
)
def test_a_mistake_gets_a_reason_and_an_exit_code(run, line, code, words):
    ran = run(line)
    assert (ran.code, ran.out) == (code, "") and words in ran.err


def test_a_match_as_text_and_as_json(run):
    line = "match normal random --preset table --games 40 --seed 1 --jobs 1"
    report = json.loads(run(f"{line} --json").out)
    assert report["wins"] + report["draws"] + report["losses"] == report["games"] == 40
    assert report["durak_rate"]["value"] == pytest.approx(report["losses"] / 40)
    assert f"normal is durak in {report['losses'] / 40:.1%}" in run(line).out


def test_a_ladder_puts_the_better_bot_first(run):
    ran = run("ladder --only random baseline easy --games 60 --seed 1 --jobs 1 --json")
    assert list(json.loads(ran.out)["ratings"]) == ["baseline", "easy", "random"]
    assert "baseline   1000" in run("ladder --only baseline random --games 2 --jobs 1").out


def test_bench_puts_the_readable_rules_beside_the_engine(run, monkeypatch):
    monkeypatch.setattr("durak.engine.speed.measure", lambda: {"kernel": 250_000.0})
    monkeypatch.setattr("durak.arena.bench.readable_duels", partial(readable_duels, 20))
    readable, kernel = run("bench").out.splitlines()
    assert re.fullmatch(r"readable rules, random duels +[1-9][\d,]* a second", readable)
    assert kernel.split() == ["kernel", "250,000", "a", "second"]


def test_a_forfeit_is_reported_and_saved(run):
    shutil.copy(FAULTY, "mine.py")
    ran = run("match mine.py:Raises easy --games 2 --seed 1 --jobs 1")
    assert ran.code == 0 and "forfeits in seat 0: it raised KeyError" in ran.err
    [path] = Path("forfeits").iterdir()
    assert str(path) in ran.err and durak.load(path).outcome.resigned == 0


@pytest.mark.skipif(os.name == "nt", reason="signals a process group")
def test_ctrl_c_prints_the_results_so_far(tmp_path):
    line = ["match", f"{FAULTY}:Cheats", "easy", "--games=1000000", "--jobs=2", "--json"]
    line += ["--save=games.durak"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-m", "durak", *line]
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True, **pipes) as match:
        try:
            assert "forfeits" in match.stderr.readline()  # So a deal has been played.
            os.killpg(match.pid, signal.SIGINT)
            out, err = match.communicate(timeout=60)
        finally:
            match.kill()  # Or a failure would wait for a million games.
    report = json.loads(out)
    assert match.returncode == 130 and "Traceback" not in err
    assert report["interrupted"] and 0 < report["games"] < 1000000
    assert len(list(load_games(tmp_path / "games.durak"))) == report["games"]


def test_saving_a_match_overwrites_nothing(run):
    line = "match easy random --games 4 --jobs 1 --save games.durak"
    assert run(line).code == 0
    saved = Path("games.durak").read_bytes()
    assert run(line) == (1, "", "Error: can't save to games.durak: it exists already\n")
    assert saved and Path("games.durak").read_bytes() == saved


def test_replay_tells_the_game_and_keeps_names_harmless(run):
    game = play(position("7S", "9S 6D"), "7S 7S/9S")
    durak.save(Record(game, ["[red]Ann\x1b[2J", "Bob"], comments={1: "bold"}), "game.durak")
    out = run("replay game.durak").out
    for line in (
        r"[red]Ann\u001b[2J leads 7♠",
        "{bold}",
        "Bob covers 7♠ with 9♠",
        "Bob is the durak",
    ):
        assert line in out
    assert "6♦" in out and "6♦" not in run("replay game.durak --seat 0").out


def test_replay_names_the_file_and_line_at_fault(run):
    Path("bad.durak").write_text('[Rules "duel"]\n[Hand0 "7S 7S"]')
    assert run("replay bad.durak").err.startswith("Error: bad.durak: line 2: 7S appears twice")


def test_a_server_is_not_given_two_places_for_its_games(run, monkeypatch):
    monkeypatch.setattr("durak.server.run.serve", lambda *_: pytest.fail("it has started"))
    ran = run("serve --data games --database postgresql://127.0.0.1/durak")
    assert ran.code == 2 and "--data or in --database" in ran.err
