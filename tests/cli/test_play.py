import builtins
import shutil
from pathlib import Path

import pytest

import durak
from durak.records import Record, read
from durak.rules import PRESETS
from durak.terminal.typed_moves import read_moves
from tests.support.games import EVERY_ENTRY, play, position, texts


@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_game_in_a_pipe(run, preset):
    ran = run(f"play --preset {preset} --seed 1 --save game.durak", EVERY_ENTRY * 60)
    assert ran.code == 0 and "\x1b" not in ran.out
    assert durak.load("game.durak").outcome is not None
    assert "the durak" in ran.out or "A draw" in ran.out


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("7s", "7S"),
        (" 7♠️ ", "7S"),
        ("7 s", "7S"),
        ("10h", "10H"),
        ("th", "10H"),
        ("7s, 7c D", "7S 7C done"),
        ("7s в", "7S done"),
        ("7п 7к пас", "7S 7C done"),
        ("семёрка пик, 7 крестей бито", "7S 7C done"),
        ("♥ 10", "10H"),
    ],
)
def test_entries_are_forgiving(line, moves):
    game = position("7S 7C 10H", "9S 9C 9D", pace="several")
    assert texts(read_moves(game, line)) == moves.split()


def test_a_card_with_two_uses_is_never_guessed():
    game = play(position("7S 8C 9C", "7H 9S", transfer="play"), "7S")
    with pytest.raises(ValueError, match="7S/7H or transfer:7H"):
        read_moves(game, "7h")
    assert texts(read_moves(game, "transfer 7h")) == ["transfer:7H"]
    assert texts(read_moves(game, "7s / 7h")) == ["7S/7H"]
    assert texts(read_moves(game, "9s")) == ["7S/9S"]
    assert texts(read_moves(game, "перевод 7 червей")) == ["transfer:7H"]
    assert texts(read_moves(game, "7 пик / 7 черви")) == ["7S/7H"]


def test_the_letter_that_takes_is_an_ace_before_a_suit():
    game = play(position("7S 8C", "AS AC 10D"), "7S")
    assert [texts(read_moves(game, line)) for line in ("т", "т п")] == [["take"], ["7S/AS"]]
    for line, cause in ("t d", "a card or two commands"), ("tп", "could be a ten"):
        with pytest.raises(ValueError, match=cause):
            read_moves(game, line)


def test_an_entry_never_moves_for_the_opponent():
    with pytest.raises(ValueError, match="your turn would end with 7S"):
        read_moves(position("7S 8C", "9S 6D"), "7s 9s")


def test_a_wrong_entry_says_why_and_asks_again(run):
    durak.save(play(position("6S 9S", "7S 8C", attacker=1), "7S"), "set-up.durak")
    before = Path("set-up.durak").read_bytes()
    out = run("play set-up.durak", "6s\nas\nwhat\n9s\n").out
    for words in "6S is too low", "AS is not in your hand", "'what' is not", "You cover 7♠ with 9♠":
        assert words in out
    assert Path("set-up.durak").read_bytes() == before


def test_the_end_of_input_saves_and_resume_goes_on(run):
    first = run("play --seed 3 --level easy --seat 1", EVERY_ENTRY)
    [path] = Path("data").iterdir()
    left = durak.load(path)
    assert first.code == 0 and "--resume" in first.out and left.ply and left.outcome is None
    run("play --resume", "resign\ny\n")
    record = read(path)
    assert record.game.history == left.history and record.game.outcome.resigned == 1
    assert record.names == ("Easy", "Player")


def test_ctrl_c_saves(run, monkeypatch):
    def interrupt(prompt):
        raise KeyboardInterrupt

    monkeypatch.setattr(builtins, "input", interrupt)
    assert run("play --seed 1 --save game.durak").code == 130
    assert durak.load("game.durak").turn == 0


def test_a_saved_game_is_not_overwritten_by_a_new_one(run):
    run("play --save game.durak")
    assert "game.durak exists" in run("play --save game.durak").err


def test_a_record_cannot_name_code_to_run(run):
    Path("trap.py").write_text("open('sprung', 'w')")
    durak.save(Record(durak.Game(seed=1), tags={"Level": "trap.py:Bot"}), "game.durak")
    ran = run("play game.durak")
    assert ran.code == 0 and not Path("sprung").exists()
    assert "Normal plays in place of trap.py:Bot" in ran.out


def test_colour_on_a_terminal_unless_it_is_turned_off(run, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "31m" in run("play --seed 3").out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "31m" not in run("play --seed 3").out


def test_a_game_saved_by_the_first_release_goes_on(run):
    shutil.copy(Path(__file__).parents[1] / "records/released-1.0.0/terminal.durak", "old.durak")
    before = read("old.durak")
    assert run("play old.durak", EVERY_ENTRY * 60).code == 0
    after = read("old.durak")
    assert after.game.outcome is not None and after.game.history[:21] == before.game.history
    assert (after.names, after.tags) == (before.names, before.tags)


@pytest.mark.parametrize("typed", [EVERY_ENTRY, "q\n", "resign\ny\n"], ids=["on", "quit", "resign"])
def test_a_second_terminal_leaves_alone_a_game_that_the_first_has_finished(run, monkeypatch, typed):
    run("play --seed 1 --save game.durak", "q\n")
    finished, lines = durak.load("game.durak"), iter(typed.split())
    while finished.outcome is None:
        finished.play(finished.legal_moves()[0])

    def after_the_first_has_finished(_):
        durak.save(finished, "game.durak")
        return next(lines)

    monkeypatch.setattr(builtins, "input", after_the_first_has_finished)
    ran = run("play --resume game.durak")
    assert ran.code == 1 and "game.durak has changed, perhaps in another terminal" in ran.err
    assert durak.load("game.durak").history == finished.history
