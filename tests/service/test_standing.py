"""The ladder, the feats, what a game did to them, and the score against friends."""

import random
from collections import Counter

import pytest

from durak import Game, Rules, records
from durak.records import Record
from durak.records.views import rules_json
from durak.rules import Rank
from durak.service.history.marks import marks_of
from durak.service.players.ratings import START
from tests.support.clients import strangers
from tests.support.games import MANY_RULES, position, random_game, random_step
from tests.support.one_phone import OWNER, share_phone
from tests.support.past_games import Past, clean_win, lost_by
from tests.support.players import (
    bring,
    erase,
    export,
    history,
    resign,
    restore,
    scores,
    sit_down,
    standing,
    together,
)
from tests.support.tables import replace_game

pytestmark = pytest.mark.both_stores

ANN, BOB, CY = "a" * 32, "b" * 32, "c" * 32


def climbed(server, key=ANN):
    rungs = standing(server, key)["ladder"]
    return {f"{rung['kind']} {rung['level']}": rung["wins"] for rung in rungs if rung["wins"]}


def score(games=0, wins=0, losses=0, **name):
    return {"games": games, "wins": wins, "losses": losses} | name


def feats_by_replay(game, seat):
    ends = [step.end for step in game.history if step.end]
    own = [end for end in ends if end.defender == seat]
    last = game.history[-1].end
    since = max((ply for ply, step in enumerate(game.history[:-1]) if step.end), default=-1)
    his = [step for step in game.history[since + 1 :] if step.seat == seat]
    laid = {step.move.card for step in his if step.move.kind != "show"}
    hung = last.taken and last.defender in game.outcome.losers
    sixes = {card for card, cover in last.table if card.rank == Rank.SIX and cover is None}
    cards = [sum(1 + (cover is not None) for _, cover in end.table) for end in own if end.taken]
    done = {
        "epaulettes": hung and sixes & laid,
        "six-beaten": any(not end.taken and len(end.table) == 6 for end in own),
        "never-took": not cards,
        "no-trumps": all(card.suit != game.deal.trump for card in game.deal.hands[seat]),
        "comeback": max(cards, default=0) >= 10,
    }
    return {feat for feat in done if done[feat]}


def test_the_feats_read_from_a_record_are_those_that_a_replay_shows():
    rng, seen = random.Random(1), Counter()
    for seed, rules in enumerate(MANY_RULES[:250]):
        game = Game(rules, seed=seed)
        while game.outcome is None:  # Long bouts are rare unless cards are preferred.
            steps = [random_step(game, rng) for _ in range(3)]
            game.play(*max(steps, key=lambda step: step[0].card is not None))
        summary = {"outcome": game.outcome._asdict(), "helped": False, "imported": False}
        summary |= {"seats": [{"kind": "human"}] * rules.players, **rules_json(rules)}
        text = records.dumps(Record(game, comments={0: "1. 0:take", game.ply: "} 99. 1:take"}))
        for seat in {*range(rules.players)} - set(game.outcome.losers or range(rules.players)):
            expected = feats_by_replay(game, seat)
            assert {*marks_of(summary, text, seat).split()} == expected, text
            seen.update(expected)
    assert len(seen) == 5 and min(seen.values()) >= 3, seen


def test_a_newcomer_stands_at_the_foot_of_the_ladder(server):
    now = standing(server, ANN, game="no-such-game")
    assert (now["games"], now["rating"], now["game"]) == (0, None, None)
    assert now["next"] == {"kind": "duel", "level": "easy"}
    assert len(now["ladder"]) == 15 and not climbed(server) and not any(now["feats"].values())


def test_a_win_marks_its_level_in_its_kind_of_game(server):
    past = Past(server, ANN)
    past.play([1], "normal")
    past.play([1], "normal", rules={"deck": 24, "pace": "free"})
    past.play([1], "easy", rules={"transfer": "show"})
    past.play([2], "hard", "hard", rules={"transfer": "play"})
    past.play([1], "master", rules={"deck": 52})  # It has no network for these cards.
    assert climbed(server) == {
        "duel normal": 2,
        "duel expert": 1,
        "transfer easy": 1,
        "table hard": 1,
    }


def test_no_rung_is_won_falsely(server):
    past, wins = Past(server, ANN), lost_by(1, first_seed=10**6)
    past.play([0], "easy")
    past.play([], "easy")
    past.play([], "easy", unrecorded_resignations=[1])
    past.play([1], "easy", helped=True)
    past.play([1], "easy", imported=True)
    past.play([1], "random")
    past.add(Record(next(wins), tags={"WithoutEngine": "yes"}), "master")
    bring(server, ANN, records.dumps(Record(next(wins), tags={"Seats": "human master"})))
    past.add(Record(next(lost_by(1, players=3)), resignations={0: 1}), "easy", "easy")
    set_up, given_up = position("AH", "6S 7S"), random_game(Rules(), seed=1, moves=4)
    while set_up.outcome is None:
        set_up.play(set_up.legal_moves()[0])
    given_up.resign(1)
    past.add(set_up, "master")
    past.add(given_up, "master")
    assert not any(standing(server, ANN)["feats"].values())

    past.play([1], "easy", "master")
    past.play([1], "master", "Bob")
    past.play([1, 3], "hard", "hard", "hard", rules={"teams": True})
    past.play([1], "easy", rules={"throwers": "none"})
    assert climbed(server) == {}


def test_the_next_rung_is_above_his_highest_in_the_game_that_he_plays(server):
    def after(*game, **rules):
        past.play(*game, rules=rules)
        return " ".join((standing(server, ANN)["next"] or {}).values())

    past = Past(server, ANN)
    assert after([0], "normal") == "duel easy"
    assert after([1], "hard") == "duel expert"
    assert after([0], "hard", transfer="play") == "transfer easy"
    assert after([1], "Bob") == "transfer easy"
    assert after([1], "master", transfer="play") == "duel expert"
    assert after([1], "master") == "table easy"
    assert after([1], "master", "master") == ""


def test_a_game_tells_its_own_change_and_what_it_was_the_first_to_win(server):
    def effect(game):
        return standing(server, ANN, game=game)["game"]

    past = Past(server, ANN)
    clean = (game for game in lost_by(1) if feats_by_replay(game, 0) == {"never-took"})
    games = [past.add(next(clean), "normal"), past.play([0], "normal")]
    games += [past.add(next(clean), "normal"), past.add(next(clean), "hard")]
    ratings = [START, *(game["rating"] for game in history(server, ANN)["rating"]["games"])]
    effects = [effect(game) for game in games]
    assert [one["rating"] for one in effects] == ratings[1:]
    assert [one["rating"] - one["change"] for one in effects] == ratings[:-1]
    assert [(one["rung"] and one["rung"]["level"], one["feats"]) for one in effects] == [
        ("normal", ["never-took"]),
        (None, []),
        (None, []),
        ("hard", []),
    ]
    assert standing(server, ANN)["feats"]["never-took"] == 3
    assert standing(server, BOB, game=games[0])["game"] is None

    server.http.delete(f"/api/history/{games[0]}", headers={"Durak-Player": ANN})
    assert (effect(games[0]), effect(games[2])["feats"]) == (None, ["never-took"])


def test_a_game_that_is_played_here_counts_or_says_why_not(server):
    def effect(view):
        return standing(server, ANN, game=view["game_id"])["game"]

    helped = sit_down(server, ANN)
    helped.send("aid", on=True)
    teams = sit_down(server, ANN, "human", *["easy"] * 3, preset="teams")
    views = [resign(helped), resign(teams), resign(sit_down(server, ANN, "human", "random"))]
    views.append(sit_down(server, ANN, "human", "master").finish())
    assert [(effect(view)["unrated"], effect(view)["change"]) for view in views] == [
        (why, None) for why in ("helped", "teams", "opponents", "without-engine")
    ]
    while (view := sit_down(server, ANN, "human", "easy").finish())["outcome"]["losers"] != [1]:
        assert effect(view)["rung"] is None
    assert effect(view)["rung"] == {"kind": "duel", "level": "easy"} and effect(view)["change"] > 0


def test_the_score_against_a_friend_counts_the_games_that_just_one_of_them_lost(server):
    past = Past(server, ANN)
    past.play([1], "ПЁТР")
    past.play([0], "Петр")
    past.play([], "Пётр")
    past.play([2], "Пётр", "Bob", "easy")
    past.play([3], "Пётр", "Bob", "easy")
    past.play([0, 2], "Bob", "Пётр", "easy", rules={"teams": True})
    past.play([2], "", "")
    past.play([1], "Cy", imported=True)
    past.play([1], "easy")
    assert scores(server, ANN) == {
        "friends": [score(6, 1, 1, name="Пётр"), score(3, 1, 1, name="Bob")],
        "nameless": score(1, 1),
        "strangers": score(),
    }


def test_an_erased_friend_loses_his_name_and_one_who_held_two_seats_counts_once(server):
    resign(together(server, Ann=ANN, Bob=BOB)[1])
    resign(together(server, Ann=ANN, Cy=ANN)[0])
    assert scores(server, ANN)["friends"] == [score(1, 1, name="Bob"), score(1, 0, 1, name="Cy")]
    erase(server, BOB)
    assert scores(server, ANN) == {
        "friends": [score(1, 0, 1, name="Cy")],
        "nameless": score(1, 1),
        "strangers": score(),
    }


def test_on_one_phone_the_score_and_the_feats_are_the_owners(server):
    for winner in (1, 0):
        share_phone(server).send("resign", seat=1 - winner)
        phone = share_phone(server, game=(game := clean_win(winner)).rewound(game.ply - 2))
        for step in game.history[-2:]:
            phone.sync()
            phone.move(str(step.move))
        assert standing(server, OWNER)["feats"]["never-took"] == (winner == 0)
    before = standing(server, OWNER), scores(server, OWNER)
    assert before[1]["friends"] == [score(4, 2, 2, name="Bob")]
    games = export(server, OWNER)["games"]
    erase(server, OWNER)
    assert server.http.get(f"/api/games/{games[0]['game_id']}").status_code == 404
    assert all(restore(server, OWNER, game)["added"] for game in games[::-1])
    assert (standing(server, OWNER), scores(server, OWNER)) == before


def test_no_name_makes_a_shared_game_pass_for_one_on_one_phone(server):
    resign(together(server, **{'", "one_phone": true, "': ANN, "Bob": BOB})[0])
    erase(server, ANN)
    assert scores(server, BOB)["nameless"] == score(1, 1)


@pytest.mark.parametrize("is_away", [False, True])
def test_a_game_that_a_stand_in_has_won_for_him_earns_nothing(server, make_server, is_away):
    table, game = server.create(waits=True), clean_win()
    tokens = [server.sit(table, "", player=key) for key in (ANN, BOB)]
    replace_game(server, table, game.rewound(game.ply - 2))
    bob = server.join(table, tokens[1])
    if is_away:
        bob.send("stand_in", seat=0)
    else:
        server.join(table, tokens[0]).move()
    bob.my_turn()
    assert bob.move("take")["outcome"]["losers"] == [1]
    elsewhere = make_server(on_device=True)
    restore(elsewhere, ANN, *export(server, ANN)["games"])
    for host in (server, elsewhere):
        assert standing(host, ANN)["feats"]["never-took"] == (not is_away)


def test_export_erase_and_restore_give_back_the_same_standing(make_server):
    def all_of(host):
        return [standing(host, ANN, game=game) for game in won], scores(host, ANN)

    server, elsewhere = make_server(strangers=True), make_server(on_device=True)
    past = Past(server, ANN)
    won = [past.play([1], level) for level in ("easy", "easy", "normal", "hard")]
    resign(sit_down(server, ANN))
    won.append(sit_down(server, ANN, "human", "master").finish()["game_id"])  # With no engine.
    resign(together(server, Ann=ANN, Bob=BOB)[1])
    resign(strangers(server, ANN, CY, names=("Ann", "Bob"))[0])
    before, games = all_of(server), export(server, ANN)["games"]
    assert before[1]["friends"] == [score(1, 1, name="Bob")]
    assert before[1]["strangers"] == score(1, 0, 1)
    assert len(climbed(server)) == 3

    erase(server, ANN)
    assert standing(server, ANN) == standing(server, "n" * 32)
    assert scores(server, ANN) == scores(server, "n" * 32)
    for host in (server, elsewhere):
        for game in games[::-1]:
            assert restore(host, ANN, game)["added"]
        assert all_of(host) == before
