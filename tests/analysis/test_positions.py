import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak import Game, NotationError, Rules
from durak.analysis import ImpossiblePosition, Other, Position, advise
from durak.analysis.documents import params_json
from durak.analysis.positions import guess_view, reconstruct_bout
from durak.analysis.turns import with_pass_withdrawn
from durak.rules import Card, Pair, Suit, parse_cards
from tests.support.games import ALL_RULES, any_rules, random_game, seeds


def table(text):
    return tuple(Pair(*parse_cards(pair.replace("/", " "))) for pair in text.split())


DEFENDING = Position(
    Rules(),
    parse_cards("9S JS 6C QD 7H AH"),
    [Other(5, parse_cards("KC"))],
    Suit.HEARTS,
    stock=12,
    trump_card=Card.parse("8H"),
    gone=parse_cards("6S 8S"),
    attacker=1,
    table=table("7S"),
)


def described(view):
    """What the seat to move would enter in the editor."""
    players = view.rules.players
    seats = [(view.seat + step) % players for step in range(players)]
    others = [Other(view.hand_sizes[seat], view.known[seat]) for seat in seats[1:]]
    stock = (view.stock_size, view.trump_card, view.discards)
    bout = (seats.index(view.bout.leader), view.table, view.bout.taking)
    return Position(view.rules, view.hand, others, view.trump, *stock, *bout)


def untold(view, real):
    """The moves barred by what no description tells: a showing, or a first bout with no stock."""
    kinds = {"show"} if real.bout.shown else set()
    if real.transfer_barred and not real.stock_size:
        kinds = {"show", "transfer"}
    return {move for move in view.legal_moves() if move.kind in kinds}


@settings(max_examples=400)
@given(any_rules, seeds, st.integers(0, 150))
def test_a_position_from_a_real_game_is_accepted_and_offers_the_same_moves(rules, seed, moves):
    game = random_game(replace(rules, first_limit="none"), seed, moves)
    if game.outcome is not None:
        game = game.rewound(random.Random(seed).randrange(game.ply))
    movers = [seat for seat in range(rules.players) if game.legal_moves(seat)]
    real = with_pass_withdrawn(game.view(movers[seed % len(movers)]))
    position = described(real)
    view = guess_view(position, reconstruct_bout(position))
    assert (view.hand, view.table, view.stock_size) == (real.hand, real.table, real.stock_size)
    assert (view.unseen, view.bout.limit) == (real.unseen, real.bout.limit)
    assert set(view.legal_moves()) - untold(view, real) == set(real.legal_moves())


def with_many_transfers(rules, rng):
    """The views of all who may move, in a game whose players transfer whenever they can."""
    game = Game(rules, rng.randrange(2**32))
    while game.outcome is None and game.ply < 200:
        movers = [seat for seat in range(rules.players) if game.legal_moves(seat)]
        yield from map(game.view, movers)
        moves = game.legal_moves(seat := rng.choice(movers))
        transfers = [move for move in moves if move.kind in ("transfer", "show")]
        laying = [move for move in moves if move.card and rng.random() < 0.8]
        game.play(rng.choice(transfers or laying or moves), seat)


def test_a_position_is_accepted_though_its_player_names_only_what_he_sees():
    rng, shown, emptied = random.Random(5), 0, 0
    for rules in rng.sample([rules for rules in ALL_RULES if rules.transfer != "no"], 100):
        for real in with_many_transfers(rules, rng):
            has_emptied = not real.hand_sizes[real.bout.opener]
            if real.bout.shown or has_emptied or rng.random() < 0.01:
                position = replace(described(real), gone=())
                position = replace(position, others=[Other(n) for n, _ in position.others])
                view = guess_view(position, reconstruct_bout(position))
                assert (set(view.table), view.hand_sizes) == (set(real.table), position.sizes)
                assert (view.bout.defender + real.seat) % rules.players == real.bout.defender
                shown, emptied = shown + bool(real.bout.shown), emptied + has_emptied
    assert shown > 200 and emptied > 200


def test_an_attack_may_have_come_round_the_table_by_a_trump_that_is_not_named():
    rules, hand = Rules(3, pace="several", transfer="show"), parse_cards("8S 10C 10H KD")
    position = Position(rules, hand, [Other(3), Other(6)], Suit.HEARTS, 12, Card.parse("6H"))
    position = replace(position, table=table("QC/AC QS/8H 8C"))
    assert guess_view(position, reconstruct_bout(position)).known[2] == parse_cards("QH")
    with pytest.raises(ImpossiblePosition, match="no order of play"):
        reconstruct_bout(replace(position, gone=parse_cards("QH 6S")))


@pytest.mark.parametrize(
    "line",
    [
        "players=4,transfer=play,teams=true D -/?4/6C.6H/?7 - 0:JH,1:transfer:JC,2:JC/QC seat=2",
        "players=6,deck=52,pace=several,transfer=show D ?6/?6/?5/4C.4S.7S.KS.AH/?5/?6 ?15.10D "
        "2:QS,2:done,3:show:QD,4:QS/7D,3:QD seat=3",
    ],
    ids=["the opener has no cards left", "the shown trump has been thrown in"],
)
def test_a_bout_that_was_transferred_is_found_again(line):
    position = Position.from_text(f"durak1 {line}")
    assert guess_view(position, reconstruct_bout(position)).table == position.table


def test_a_table_from_a_real_game_is_accepted_in_any_order():
    rng, reordered = random.Random(1), 0
    for seed, rules in enumerate(rng.sample(ALL_RULES, 60)):
        game = Game(replace(rules, first_limit="none"), seed)
        while game.outcome is None and game.ply < 100:
            real = game.view(game.turn)
            if len(real.table) > 1 and rng.random() < 0.15:
                shuffled = tuple(rng.sample(real.table, len(real.table)))
                position = replace(described(real), table=shuffled)
                view = guess_view(position, reconstruct_bout(position))
                assert set(view.table) == set(real.table)
                assert set(view.legal_moves()) - untold(view, real) == set(real.legal_moves())
                reordered += view.table != shuffled
            laying = [move for move in game.legal_moves() if move.card]
            game.play(rng.choice(laying if laying and rng.random() < 0.8 else game.legal_moves()))
    assert reordered > 50


@pytest.mark.parametrize("given", ["10D 7S/10S", "7D 7S/10S"], ids=["no match", "out of turn"])
def test_the_uncovered_card_may_be_named_first(given):
    hand = parse_cards("9S JS 6C QD AH")
    position = replace(DEFENDING, hand=hand, others=[Other(4)], table=table(given))
    assert guess_view(position, reconstruct_bout(position)).table == table(given)[::-1]


LED_PAIR = replace(DEFENDING, others=[Other(4)], table=table("7S 7D"))
FOUR = replace(DEFENDING, rules=Rules(4), others=[Other(6), Other(6), Other(6)], stock=8, gone=())


@pytest.mark.parametrize(
    ("position", "problem", "option", "value"),
    [
        (LED_PAIR, "unreachable", "pace", "several"),
        (
            replace(DEFENDING, hand=DEFENDING.hand[1:], table=table("7S 7D")),
            "short-hand",
            "transfer",
            "play",
        ),
        (replace(DEFENDING, gone=parse_cards("2S 3S")), "not-in-deck", "deck", 52),
        (
            replace(
                FOUR,
                rules=Rules(4, throwers="neighbours"),
                others=[Other(5), Other(5), Other(6)],
                table=table("7S/8S"),
            ),
            "unreachable",
            "throwers",
            "all",
        ),
        (
            replace(
                FOUR,
                rules=Rules(4, teams=True),
                others=[Other(5), Other(5), Other(6)],
                table=table("7S/8S"),
            ),
            "not-your-turn",
            "teams",
            False,
        ),
    ],
)
def test_the_rule_that_would_allow_a_position_is_named(position, problem, option, value):
    with pytest.raises(ImpossiblePosition, match=f"with {option}={str(value).lower()}") as caught:
        reconstruct_bout(position)
    params = params_json(caught.value.params)
    assert (caught.value.problem, params["option"], params["value"]) == (problem, option, value)
    assert type(params["value"]) is type(value)
    allowed = replace(position, rules=replace(position.rules, **{option: value}))
    assert guess_view(allowed, reconstruct_bout(allowed)).turn == 0


def test_at_the_free_pace_one_may_throw_in_before_the_defender_answers():
    others = [Other(5), Other(6), Other(6)]
    waiting = replace(FOUR, others=others, table=table("7S"), gone=())
    with pytest.raises(ImpossiblePosition, match="with pace=free"):
        reconstruct_bout(waiting)
    free = replace(waiting, rules=Rules(4, pace="free"))
    assert {str(rating.move) for rating in advise(free).ratings} == {"7H", "done"}


def test_while_the_stock_is_whole_it_is_the_first_bout_and_may_bar_a_transfer():
    rules = Rules(transfer="play", first_transfer=False)
    later = replace(DEFENDING, rules=rules)
    first = replace(later, stock=24, gone=())
    assert "transfer:7H" in [str(rating.move) for rating in advise(later).ratings]
    assert "transfer:7H" not in [str(rating.move) for rating in advise(first).ratings]
    with pytest.raises(ImpossiblePosition, match="with first_transfer=true"):
        reconstruct_bout(
            replace(first, hand=first.hand[1:], table=table("7S 7D 7C"), others=[Other(4)])
        )


@pytest.mark.parametrize("changes", [{"stock": 24}, {"table": table("7S/10S 9D")}])
def test_no_rule_is_offered_for_a_miscount_or_a_stray_card(changes):
    with pytest.raises(ImpossiblePosition) as caught:
        reconstruct_bout(replace(DEFENDING, **changes))
    assert "option" not in caught.value.params


@pytest.mark.parametrize(
    ("problem", "message", "changes"),
    [
        ("not-in-deck", "2S is not in the 36", {"gone": parse_cards("2S")}),
        ("card-twice", "KC is named twice", {"gone": parse_cards("KC")}),
        ("seat-count", "for 3 players", {"rules": Rules(players=3)}),
        ("no-seat", "no seat 2", {"attacker": 2}),
        ("no-trump-card", "face up", {"trump_card": None}),
        ("trump-mismatch", "spades can't be", {"trump": Suit.SPADES}),
        ("empty-hand", "no cards", {"hand": ()}),
        ("no-opponent", "no opponent", {"others": [Other(0)], "stock": 0, "attacker": 0}),
        ("attacker-out", "seat 1 can't", {"others": [Other(0)], "table": ()}),
        ("too-many-known", "only 1", {"others": [Other(1, parse_cards("KC KD"))]}),
        ("too-many-cards", "come to 38", {"stock": 24}),
        ("odd-discards", "number 13", {"stock": 11}),
        ("short-hand", "seat 1 holds too few", {"others": [Other(3)]}),
        ("bad-cover", "6D doesn't beat 7S", {"table": table("7S/6D"), "stock": 11}),
        ("no-match", "9D can't", {"table": table("7S/10S 9D")}),
        ("over-limit", "given 1", {"hand": parse_cards("AH"), "table": table("7S 7D"), "stock": 0}),
        ("nothing-to-take", "uncovered", {"table": (), "stock": 11, "taking": True}),
        ("bout-over", "full", {"others": [Other(1)], "attacker": 0, "taking": True, "stock": 0}),
        ("not-your-turn", "not your move", {"table": (), "stock": 11}),
        ("unreachable", "no order", {"table": table("7S 7D"), "stock": 11}),
    ],
)
def test_an_impossible_position_says_what_is_wrong(problem, message, changes):
    with pytest.raises(ImpossiblePosition, match=message) as caught:
        reconstruct_bout(replace(DEFENDING, **changes))
    assert caught.value.problem == problem


def test_advice_to_a_defender():
    found = advise(DEFENDING)
    moves = [str(rating.move) for rating in found.ratings]
    assert sorted(moves) == ["7S/7H", "7S/9S", "7S/AH", "7S/JS", "take"]
    assert moves.index("7S/9S") < moves.index("7S/AH")


def test_advice_is_exact_only_when_the_other_hand_follows_from_what_was_named():
    hand, his = parse_cards("7S AH"), parse_cards("8S 9D")
    gone = tuple(card for card in Rules().cards if card not in hand + his)
    counted = advise(Position(Rules(), hand, [Other(2)], Suit.HEARTS, gone=gone))
    assert counted.ratings[0].exact
    seen = advise(Position(Rules(), hand, [Other(2, his)], Suit.HEARTS))
    assert seen.ratings == counted.ratings
    vague = advise(Position(Rules(), parse_cards("KS QD"), [Other(2)], Suit.HEARTS))
    assert not any(rating.exact for rating in vague.ratings)
    assert 0.05 < vague.chance < 0.95
    assert vague.reason.code == "best-odds"


def test_a_line_gives_the_position_of_its_seat_or_else_of_the_one_on_turn():
    for seed, rules in enumerate(random.Random(2).sample(ALL_RULES, 60)):
        game = random_game(rules, seed, seed)
        if game.outcome is None:
            other = game.view(seed % rules.players)
            for text, view in (game.to_text(), game.view(game.turn)), (other.to_text(), other):
                position, real = Position.from_text(text), described(view)
                face_up = view.trump_card if view.stock_size else None
                assert position == replace(real, gone=tuple(sorted(real.gone)), trump_card=face_up)


def test_a_spectators_line_has_no_hand_to_advise_on():
    with pytest.raises(NotationError, match="its hand has hidden cards"):
        Position.from_text(Game(seed=1).view(None).to_text())


def test_advice_does_not_take_forgotten_cards_for_gone():
    position = Position.from_text("durak1 duel H ?1/8S.9S.JD.AH - 0:6S seat=1")
    scores = [one.score for one in advise(position).ratings]
    assert scores[0] > max(scores) - 0.01
    assert scores[-1] == min(scores)
