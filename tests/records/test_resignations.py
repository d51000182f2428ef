"""A player resigns, and a bot plays his cards on."""

import pickle
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import durak
from durak import NotationError, Rules
from durak.records import Record, dumps, loads, read
from tests.support.games import any_rules, play, position, random_game, seeds

SAMPLE = """\
[Format "2"]
[Rules "players=3"]
[Result "durak 1 2"]
[Start "position"]
[Hand0 "7S"]
[Hand1 "9S"]
[Hand2 "6D"]
[Stock ""]
[Trump "H"]
[Attacker "0"]

1. 0:7S {Enough} 1:resign-to-bot 1:7S/9S
"""


def test_he_has_lost_though_the_bot_gets_his_cards_out():
    record = loads(SAMPLE)
    assert record.resignations == {1: 1}
    assert (record.game.outcome.losers, record.losers) == ((2,), (1, 2))
    assert dumps(record) == SAMPLE


@pytest.mark.parametrize(
    ("game", "resignations", "losers", "result"),
    [
        (play(position("7S", "9S", "6D"), "7S 7S/9S"), {2: 0}, (2,), "durak 2"),
        (play(position("7S", "9S", ""), "7S 7S/9S"), {}, (), "draw"),
        (play(position("7S", "9S", ""), "7S 7S/9S"), {1: 1}, (1,), "durak 1"),
        (play(position("7S", "9S", "6D"), "7S"), {1: 1}, (), "unfinished"),
        (
            play(position("7S", "9S 6D", "", "", teams=True), "7S 7S/9S"),
            {0: 0},
            (0, 1, 3),
            "durak 0 1 3",
        ),
    ],
)
def test_who_has_lost(game, resignations, losers, result):
    text = dumps(Record(game, resignations=resignations))
    assert loads(text).losers == losers and f'[Result "{result}"]' in text
    assert text.startswith('[Format "2"]' if resignations else '[Format "1"]')


@settings(max_examples=40)
@given(any_rules, seeds, st.sampled_from([1, 7, 40, 10_000]), st.booleans(), st.data())
def test_any_resignations_survive(rules, seed, moves, resign, data):
    game = random_game(rules, seed, moves)
    plies = st.integers(0, game.ply - (game.outcome is not None))
    if resign and game.outcome is None:
        game.resign(0)
    resignations = data.draw(st.dictionaries(st.integers(0, rules.players - 1), plies))
    text = dumps(Record(game, resignations=resignations))
    back = loads(text)
    assert (back.resignations, back.game.outcome) == (resignations, game.outcome)
    assert dumps(back) == text


def test_the_game_counts_for_a_player_until_he_resigns():
    game = random_game(Rules.preset("teams"), 1)
    record = Record(game, resignations={3: 4})
    assert record.game_for(0) is record.game_for(1) is game
    counted = record.game_for(3)
    assert (counted.history, counted.outcome.resigned) == (game.history[:4], 3)


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('Format "2"', 'Format "1"', 'line 12: resign-to-bot needs the tag [Format "2"]'),
        ("durak 1 2", "durak 2", 'given as "durak 2", but the moves give "durak 1 2"'),
        ("1:resign", "resign", "line 12: say which seat resigns"),
        ("1:resign", "3:resign", "line 12: there is no seat 3"),
        ("1. ", "1. 1:resign-to-bot ", "line 12: seat 1 has already resigned"),
        ("7S/9S", "7S/9S 2:resign-to-bot", "line 12: seat 2 can't resign: the game is over"),
    ],
)
def test_a_fault_gets_its_line_and_reason(old, new, error):
    with pytest.raises(NotationError, match=re.escape(error)):
        loads(SAMPLE.replace(old, new))


@pytest.mark.parametrize("resignations", [{3: 0}, {1: 2}, {1: 3}, {1: -1}, {"1": 0}])
def test_what_could_not_be_read_back_is_not_written(resignations):
    with pytest.raises(ValueError, match="seat"):
        dumps(Record(loads(SAMPLE).game, resignations=resignations))


def test_load_and_save_lose_nothing(tmp_path):
    extras = '[TableCustoms "lead=at-durak"]\n[Name0 "Аня"]\n[Name1 "Б"]\n[Name2 ""]\n[Result'
    text = SAMPLE.replace("[Result", extras).replace("\n\n", '\n[Event "Дача"]\n\n{First}\n')
    (path := tmp_path / "game.durak").write_bytes(text.encode())
    game = durak.load(path)
    for same in (game, game.copy(), pickle.loads(pickle.dumps(game))):
        durak.save(same, path)
        assert path.read_bytes().decode() == text


def test_a_record_of_a_loaded_game_changes_only_what_it_is_given(tmp_path):
    first = Record(loads(SAMPLE).game, ["A", "B", "C"], {"Event": "Дача"}, {0: "a"}, {1: 0})
    durak.save(first, path := tmp_path / "game.durak")
    renamed = loads(dumps(Record(durak.load(path), ["X", "Y", "Z"], comments={})))
    assert (renamed.names, renamed.comments) == (("X", "Y", "Z"), {})
    assert (renamed.tags, renamed.resignations) == ({"Event": "Дача"}, {1: 0})
    assert renamed.losers == first.losers


def test_a_loaded_game_keeps_what_was_said_of_the_moves_that_still_stand(tmp_path):
    game = play(position("7S 8C", "9S 9C", "6D"), "7S 7S/9S")
    record = Record(game, ["A", "B", "C"], comments={0: "a", 1: "b"}, resignations={1: 0, 2: 2})
    durak.save(record, path := tmp_path / "game.durak")
    loaded = durak.load(path)
    durak.save(play(loaded, "done"), path)
    assert (read(path).game.ply, read(path).resignations) == (3, {1: 0, 2: 2})
    durak.save(play(loaded.rewound(0), "8C 8C/9C"), path)
    other = read(path)
    assert (other.names, other.comments, other.resignations) == (("A", "B", "C"), {0: "a"}, {1: 0})
