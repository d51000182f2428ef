import random
from dataclasses import replace

import pytest

from durak import Game, NotationError, Rules
from tests.support.games import (
    MANY_RULES,
    long_game,
    play,
    position,
    random_game,
    random_step,
    texts,
)

WHOLE = "durak1 duel H 6C.7H.9S.JS.QD.AH/8C.10D.QS.KC^.AD 9D.10C.JC.8H 1:7S"
SEEN = "durak1 duel H 6C.7H.9S.JS.QD.AH/?4.KC^ ?3.8H 1:7S seat=0 gone=6S.8S"


def present(view):
    """A view without what only earlier bouts tell."""
    past = dict.fromkeys(["opening", "history", "named_leader", "_carried_over"])
    face_up = view.trump_card if view.stock_size else None
    kept = replace(view, **past, trump_card=face_up, discards=set(view.discards))
    return kept, view.passed, view.transfer_barred


def views(game):
    return [present(game.view(seat)) for seat in range(game.rules.players)]


def test_in_every_variant_a_line_reads_back_with_the_same_future():
    for seed, rules in enumerate(MANY_RULES[:300]):
        rng = random.Random(seed)
        game = random_game(rules, seed, rng.randrange(rng.choice([12, 100])))
        if game.outcome is not None:
            game = game.rewound(game.ply - 1)
        read = Game.from_text(game.to_text())
        assert (read.to_text(), read.stock) == (game.to_text(), game.stock)
        assert views(read) == views(game)
        for _ in range(rng.choice([20, 20, 20, 1000])):
            if game.outcome is None:
                move, seat = random_step(game, rng)
                game.play(move, seat), read.play(move, seat)
                assert read.history[-1] == game.history[-1]
                assert read.legal_moves() == game.legal_moves()
        assert views(read) == views(game)


def test_a_views_line_hides_what_the_view_does_and_reads_back_into_that_view():
    for seed, rules in enumerate(MANY_RULES[300:500]):
        game = random_game(rules, seed, seed % 40)
        if game.outcome is None:
            view = game.view([None, *range(rules.players)][seed % (rules.players + 1)])
            text = view.to_text()
            assert not [card for card in view.unseen if str(card) in text]
            read = Game.from_text(text, seed).view(view.seat)
            assert (present(read), read.to_text()) == (present(view), text)
            assert (
                read.sample(random.Random(seed)).rewound(len(read.history)).view(view.seat) == read
            )


def test_the_lines_in_the_manual():
    game = Game.from_text(WHOLE)
    assert (game.to_text(), game.turn, texts(game.stock)) == (WHOLE, 0, ["9D", "10C", "JC", "8H"])
    assert game.view(0).to_text().startswith(SEEN.removesuffix("6S.8S"))
    assert Game.from_text(SEEN).legal_moves() == game.legal_moves()


def test_the_seed_decides_the_hidden_cards():
    hands = [Game.from_text(SEEN, seed).hand(1) for seed in (1, 1, 2, 3)]
    assert hands[0] == hands[1] and len(set(hands)) == 3
    assert not {"6S", "8S"} & {str(card) for hand in hands for card in hand}


def test_the_draw_by_pick_ups_comes_at_the_same_bout():
    game = long_game(150)
    read = Game.from_text(game.to_text())
    assert read.view(None).pickups > 10
    while game.outcome is None:
        move = game.legal_moves()[-1]
        game.play(move), read.play(move)
    assert read.outcome == game.outcome and game.outcome.reason == "pickups"


def test_a_trump_that_was_shown_can_not_be_shown_again():
    game = play(position("7S 7C KC", "7H 9D AD", transfer="show"), "7S show:7H transfer:7C")
    assert game.to_text() == "durak1 transfer=show H KC/7H^.9D.AD - 0:7S,1:show:7H,0:transfer:7C"
    assert "show:7H" not in texts(Game.from_text(game.to_text()).legal_moves())


def test_a_finished_game_has_no_line():
    with pytest.raises(ValueError, match="the game is over"):
        random_game(Rules(), 1).to_text()


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (SEEN, " ", "begins with durak1"),
        ("durak1", "durak2", "a newer open-durak"),
        (SEEN, "durak1 duel H 7S/8S", "ends before its stock"),
        ("duel", "x" * 2000, "at most 2000 characters"),
        ("duel", "pace=fast", "pace must be one of"),
        ("duel", "table", "need 4 hands, not 2"),
        (" H ", " S ", "names the trump"),
        ("6C", "6X", "'6X' is not a card"),
        ("6C", "2C", "not in the 36-card deck"),
        ("6C", "7S", "7S appears twice"),
        ("?4", "?40", "come to 54"),
        ("?4", "?3", "refilled to 6"),
        ("?3.8H", "?3", "must be named"),
        ("1:7S", "7S", "lacks its seat"),
        ("1:7S", "2:7S", "no seat 2"),
        ("1:7S", "1:7S,0:7S/6D", "can't have 0:7S/6D: 6D can't beat 7S"),
        ("1:7S", "1:7S,0:take,1:done", "1:done ends the bout"),
        ("1:7S", "1:7S,0:show:7D", "its hand must name it"),
        ("seat=0", "seat=0 seat=1", "seat is given twice"),
        ("seat=0", "turn=0", "not 'turn=0'"),
        ("seat=0", "pickups=50", "0 to 49"),
        ("seat=0", "early", "can't be early"),
        ("6S.8S", "?2", "without a"),
    ],
)
def test_a_bad_line_says_what_is_wrong(old, new, reason):
    with pytest.raises(NotationError, match=reason):
        Game.from_text(SEEN.replace(old, new))


def test_a_damaged_line_is_read_or_refused_but_never_crashes():
    rng, read = random.Random(0), 0
    for _ in range(1500):
        cut = rng.randrange(len(SEEN))
        text = SEEN[:cut] + rng.choice(["", *"?^-./:,= 01²H"]) + SEEN[cut + rng.randrange(4) :]
        try:
            assert Game.from_text(text, 0).legal_moves()
            read += 1
        except NotationError:
            continue
    assert 0 < read < 500
