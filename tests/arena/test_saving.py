import errno
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from durak import Rules
from durak.arena import Match, play_match
from durak.arena.games_file import GamesFile
from durak.records import dumps, load_games


def test_each_game_is_saved_with_the_tags_that_find_it(tmp_path):
    match = Match("normal", "random", Rules(3), games=12, seed=5)
    with ThreadPoolExecutor(2) as pool:
        results = play_match(match, pool, 2, save=tmp_path / "games")
    records = list(load_games(tmp_path / "games"))
    assert (tmp_path / "games").read_bytes() == "\n".join(map(dumps, records)).encode()
    saved = {(int(r.tags["Deal"]), int(r.tags["Seat"])): r for r in records}
    assert len(saved) == len(records) == 12
    for deal in results.deals:
        for game in deal.games:
            record = saved[deal.number, game.seat]
            assert (record.game.outcome, record.game.ply) == (game.outcome, game.moves)
            assert record.names.index("normal") == game.seat and record.tags["MatchSeed"] == "5"
            assert record.tags["Seats"].split() == list(record.names)


def test_games_are_on_disk_as_soon_as_they_are_played(tmp_path):
    def check(deal):
        assert len(list(load_games(tmp_path / "games"))) == 2 * (deal.number + 1)
        if deal.number == 2:
            raise KeyboardInterrupt

    results = play_match(Match("easy", "random"), on_deal=check, save=tmp_path / "games")
    assert len(list(load_games(tmp_path / "games"))) == len(results.games) == 6


@pytest.mark.parametrize("error", [KeyboardInterrupt(), OSError(errno.ENOSPC, "full")], ids=repr)
def test_a_write_that_is_cut_short_is_taken_back(tmp_path, error):
    def write_half(data):
        write(data[: len(data) // 2])
        raise error

    with closing(GamesFile(tmp_path / "games")) as file:
        file.add(["one\n", "two\n"])
        write, file._file.write = file._file.write, write_half
        with pytest.raises(type(error)):
            file.add(["three\n"])
    assert (tmp_path / "games").read_bytes() == b"one\n\ntwo\n"
