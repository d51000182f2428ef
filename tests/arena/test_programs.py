import json
import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from durak import Game, Rules, bots
from durak.arena import Match, play_match
from durak.arena.custom_bots import Forfeit
from durak.arena.programs import Program, view_message
from durak.rules import cards_text
from tests.support.games import position

EXAMPLE = Path(__file__).parents[2] / "examples" / "counting_bot.mjs"
STARTS = """read start; echo '{"name": "Shell"}'; read view; """

needs_shell = pytest.mark.skipif(os.name == "nt", reason="the bot is a shell script")


def script(folder, text):
    (folder / "a bot.sh").write_text(text)
    return f"exec:sh '{folder}/a bot.sh'"


@pytest.mark.skipif(not shutil.which("node") and not os.environ.get("CI"), reason="needs Node")
def test_the_example_in_javascript_beats_random():
    rules = Rules(3, transfer="show")
    results = play_match(Match(f'exec:node "{EXAMPLE}"', "random", rules, games=12, seed=1))
    assert not any(game.forfeited for game in results.games)
    assert results.durak_rate.value < 0.1


def test_a_view_has_the_whole_game_and_no_hidden_card():
    game, bot = Game(Rules(3), seed=2), bots.create("normal")
    while len(game.stock) > 4:
        game.play(bot.choose(game.view(game.turn)))
    view = game.view(game.turn)
    message = json.loads(json.dumps(view_message(view)))
    assert sum(step["end"] is not None for step in message["steps"]) > 2
    assert [step["move"] for step in message["steps"]] == [str(s.move) for s in game.history]
    assert message["aid"]["gone"] == cards_text(sorted(view.discards)).split()
    assert len(message["aid"]["unseen"]) > 4
    assert view_message(view.sample().view(view.seat)) == view_message(view)


@needs_shell
@pytest.mark.parametrize(
    ("fault", "reason", "words"),
    [
        ("echo 'Hmm...'; sleep 600", "illegal", """wrote 'Hmm...' instead of a line like {"move"""),
        ("""echo '{"move": 7}'""", "illegal", "instead of a line like"),
        ("printf '\\377\\n'", "illegal", "instead of a line like"),
        ("printf '%060000d\\n' 0 | tr 0 '['", "illegal", "instead of a line like"),
        ("cat /dev/zero", "illegal", "a line of more than 64 KiB"),
        ("""echo '{"move": "8S"}'; sleep 600""", "illegal", "8S is not in seat 0's hand"),
        ("exit 3", "exited", "exited with code 3"),
        ("sleep 600 & exit 3", "exited", "exited with code 3"),
        ("exec >&-; sleep 600", "exited", "closed its standard output"),
        ("""printf '{"move": "7S"}'; sleep 600""", "timeout", "a newline and a flush"),
    ],
)
def test_a_fault_gets_its_cause_and_the_program_starts_afresh(tmp_path, fault, reason, words):
    view = position("7S", "9S").view(0)
    with closing(Program(script(tmp_path, STARTS + fault), 60)) as bot:
        bot.limit_s = 0.2 if reason == "timeout" else 60
        with pytest.raises(Forfeit) as caught:
            bot.choose(view)
        assert caught.value.reason == reason and words in str(caught.value)
        script(tmp_path, STARTS + """echo '{"move": "7S"}'""")
        bot.limit_s = 60
        assert (str(bot.choose(view)), bot.name) == ("7S", "Shell")


@needs_shell
@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ("exec:", "must be followed by a command"),
        ("exec:sh 'a", "No closing quotation"),
        ("exec:./nowhere", "exec:./nowhere can't be loaded: it could not be started: No such file"),
        ("exec:false", "exited with code 1"),
        ("exec:echo Welcome", "wrote 'Welcome' instead of a line like"),
        ("""exec:echo '{"name": "<b>"}'""", "gave the name '<b>'"),
        ("exec:sleep 600", "does it read line by line"),
    ],
)
def test_a_program_that_cannot_start_stops_the_match(spec, words, monkeypatch):
    if "sleep" in spec:
        monkeypatch.setattr("durak.arena.programs.START_LIMIT_S", 0.1)
    with pytest.raises(ValueError, match=words):
        play_match(Match(spec, "easy", move_limit_s=0.1))


@needs_shell
def test_each_game_starts_with_a_seed_that_any_language_can_hold(tmp_path):
    spec = script(tmp_path, f"head -n 1 >> '{tmp_path}/heard'; echo '{{\"name\": \"Shell\"}}'")
    for _ in "12":
        play_match(Match(spec, "easy", games=2, seed=1))
    heard = list(map(json.loads, (tmp_path / "heard").read_text().splitlines()))
    assert heard[0] == {"type": "start", "protocol": 1, "seed": None}
    assert heard[:3] == heard[3:] and heard[1] != heard[2] and 0 <= heard[1]["seed"] < 2**31
