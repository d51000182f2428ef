import json
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

import durak
from durak import Customs, Game, Rules, durak_of, fairness
from durak.records import Record, read
from durak.rules.customs import needs_redeal
from durak.terminal.typed_moves import read_moves
from tests.support.games import EVERY_ENTRY, play, position, texts

RESIGN = "resign\ny\n"


@pytest.mark.parametrize(
    ("flags", "rules"),
    [
        ("--pace free --players 3", Rules(3, pace="free")),
        ("--throwers none", Rules(throwers="none")),
        ("--transfer play --no-first-transfer", Rules(transfer="play", first_transfer=False)),
    ],
)
def test_the_commands_take_the_new_options(run, flags, rules):
    assert run(f"play {flags} --seed 1 --save game.durak", EVERY_ENTRY * 60).code == 0
    game = durak.load("game.durak")
    assert game.outcome and (game.rules, game.deal) == (rules, Game(rules, seed=1).deal)
    figures = json.loads(run(f"match normal easy {flags} --games 6 --jobs 1 --json").out)
    assert (Rules(**figures["rules"]), figures["games"]) == (rules, 6)


@pytest.mark.parametrize(("lead", "step"), [("at-durak", -1), ("after-durak", 1)])
def test_a_series_keeps_its_customs_and_score_also_when_resumed(run, lead, step):
    line = f"play --players 3 --lead {lead} --seed 1 --save evening.durak"
    assert "--resume evening-2.durak" in run(line, EVERY_ENTRY * 60 + "q\n").out
    loser = durak_of(durak.load("evening.durak").view(None))
    assert durak.load("evening-2.durak").turn == (loser + step) % 3

    out = run("play --resume evening-2.durak", RESIGN + "\n").out
    assert f"After game 2, times durak: You ({1 + (loser == 0)})" in out
    third = read("evening-3.durak")
    assert third.tags["EarlierResults"] == f"durak {loser}; durak 0"
    assert (third.game.deal.attacker, third.customs) == (step % 3, Customs(lead))


def test_one_game_is_all_unless_a_series_is_asked_for(run):
    assert "next game" not in run("play --redeal --epaulettes hung", RESIGN + "\n").out
    assert len(list(Path("data").iterdir())) == 1


def test_a_series_overwrites_no_file_and_names_a_bad_score(run):
    Path("a-2.durak").write_text("mine")
    run("play --series --save a.durak", RESIGN)
    assert Path("a-2.durak").read_text() == "mine"
    Path("b.durak").write_text(Path("a-3.durak").read_text().replace("durak 0", "won"))
    assert "in the tag EarlierResults, 'won' is not a result" in run("play b.durak").err
    assert run("play a-3.durak --redeal").code == 2


def test_five_of_a_suit_are_dealt_again(run):
    seed = next(seed for seed in count() if needs_redeal(Game(seed=seed).deal.hands))
    assert "Redeals for five" in run(f"play --redeal --seed {seed} --save game.durak").out
    assert not needs_redeal(durak.load("game.durak").deal.hands)


def test_at_the_free_pace_a_line_may_lay_several_cards_but_none_of_the_defenders():
    game = position("7S 7C KS", "9S 9C 9D", pace="free")
    assert texts(read_moves(game, "7s 7c d")) == ["7S", "7C", "done"]
    with pytest.raises(ValueError, match="9S is not in seat 0's hand"):
        read_moves(game, "7s 9s")


def test_a_replay_tells_who_moved_and_follows_the_custom_of_epaulettes(run):
    game = play(position("6S", "8S AD", "6D", pace="free"), "6S 2>done 2>6D take")
    for custom, why in ("held", "being left with a six"), ("hung", "picking up a six"):
        durak.save(Record(game, ["A", "B", "C"], customs=Customs(epaulettes=custom)), "game.durak")
        out = run("replay game.durak").out
        assert "  A leads 6♠\n  C passes early\n  C adds 6♦\n  B takes\n" in out
        assert f"B gets epaulettes, for {why}" in out


def test_verify_follows_a_redeal_and_says_what_it_cannot_prove_of_the_leader(run):
    rules, secret = Rules(), "ab" * 32
    entropy = next(e for n in count() if fairness.redeals(rules, secret, e := (f"{n:x}", "")))
    proof = fairness.Proof(fairness.commit(secret), secret, entropy)
    game = Game.from_deck(rules, fairness.shuffle(rules, secret, entropy, redeal=True), 1)
    fair = Record(game, tags=proof.tags(redeal=True), customs=Customs("at-durak", redeal=True))
    durak.save(fair, "game.durak")
    out = run("verify game.durak").out
    assert "checks out" in out and "five or six of a suit: 1" in out
    assert "Seat 1 was named to lead" in out and "can't prove" in out

    other_deck = Game.from_deck(rules, fairness.shuffle(rules, secret, entropy), 1)
    for forged, error in [
        (replace(fair, game=other_deck), "but the shuffle gives it"),
        (replace(fair, customs=Customs()), "without the redeal shuffles by durak-deal-1"),
        (replace(fair, game=other_deck, tags=proof.tags()), "shuffles by durak-deal-2"),
    ]:
        durak.save(forged, "game.durak")
        ran = run("verify game.durak")
        assert ran.code == 1 and error in ran.err
