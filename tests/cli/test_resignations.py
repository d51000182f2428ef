"""What the commands say of a game in which Bob resigned and a bot played his cards on."""

import json

import pytest

import durak
from durak import Game, Rules, fairness
from durak.records import Record, read
from tests.support.games import play, position

NAMES = ("Ann", "Bob", "Cat")


def save(moves, third_hand="6D"):
    game = play(position("7S", "9S", third_hand), moves)
    durak.save(Record(game, NAMES, resignations={1: 1}), "game.durak")


@pytest.mark.parametrize(
    ("third_hand", "verdict"), [("6D", "Bob and Cat are the duraks."), ("", "Bob is the durak.")]
)
def test_replay_gives_the_later_moves_to_the_bot_and_the_loss_to_him(run, third_hand, verdict):
    save("7S 7S/9S", third_hand)
    lines = [line.strip() for line in run("replay game.durak").out.splitlines()]
    at = lines.index("Ann leads 7♠")
    assert lines[at + 1 : at + 3] == [
        "Bob resigns, and has lost. A bot plays those cards on.",
        "Bob's bot covers 7♠ with 9♠",
    ]
    assert "Bob's bot is out" in lines and "Bob is out" not in lines and verdict in lines


def test_review_stops_where_he_resigned_and_calls_it_no_draw(run):
    save("7S 7S/9S", third_hand="")

    def points(seat):
        found = json.loads(run(f"review game.durak --seat {seat} --json").out)["points"]
        return [(point["moves"], point["move"], point["chance"], point["draw"]) for point in found]

    assert points(1) == [(1, None, 0, 0)]
    assert points(0)[-1] == (2, None, 1, 0)
    out = run("review game.durak --seat 1").out
    assert "ends at the resignation" in out and "Bob is the durak." in out


def test_play_goes_on_in_another_seat_and_keeps_the_resignation(run):
    save("7S")
    ran = run("play game.durak --seat 1")
    assert ran.code == 2 and "seat 1 has resigned from this game" in ran.err
    out = run("play game.durak --seat 2 --save on.durak").out
    assert "Bob's bot covers" in out and "Bob and You are the duraks." in out
    record = read("on.durak")
    assert (record.names[1], record.resignations, record.losers) == ("Bob", {1: 1}, (1, 2))


def test_play_gives_you_the_first_seat_that_has_not_resigned(run):
    durak.save(Record(Game(Rules(players=3), seed=1), resignations={0: 0}), "game.durak")
    run("play game.durak --save on.durak")
    assert read("on.durak").tags["Seat"] == "1"


def test_verify_checks_the_deal_as_ever(run):
    rules, secret, entropy = Rules(players=3), "ab" * 32, ("01", "02", "03")
    game = Game.from_deck(rules, fairness.shuffle(rules, secret, entropy))
    tags = fairness.Proof(fairness.commit(secret), secret, entropy).tags()
    durak.save(Record(game, NAMES, tags, resignations={1: 0}), "game.durak")
    assert "The deal checks out" in run("verify game.durak --entropy 02").out
    assert "your randomness was not used" in run("verify game.durak --entropy 04").err
