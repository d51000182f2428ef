from pathlib import Path

import durak
from durak import Rules, records
from tests.support.games import random_game


def test_a_command_takes_one_game_out_of_a_file_of_many(run):
    games = [random_game(Rules(), seed, moves) for seed, moves in [(1, 9), (2, 0)]]
    records.save_games(games, "many.durak")
    durak.save(games[1], "second.durak")
    for command in ("replay", "review --json", "verify"):
        assert run(f"{command} many.durak --game 2") == run(f"{command} second.durak")
        refused = run(f"{command} many.durak")
        assert refused.code == 1
        assert "many.durak holds several games: choose one, like --game 1" in refused.err
    assert run("replay many.durak --game 1").out != run("replay second.durak --game 1").out
    assert "there is no game 3: the file holds 2" in run("replay many.durak --game 3").err
    assert run("replay many.durak --game 0").code == 2
    assert "needs a file of one" in run("play many.durak").err


def test_an_exported_history_is_told_from_a_record(run):
    Path("all.json").write_text('{"format":"durak-history","version":1,"games":[]}')
    for command in ("replay all.json", "verify all.json --game 2"):
        assert "all.json is a whole history" in run(command).err
