import random
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from durak import Game, Rules
from durak.engine.convert import card_code, mask
from durak.engine.root import SearchRoot
from durak.engine.trials import Trials
from durak.rules.sampling import most_undealt_held, undealt_cards
from tests.support.games import any_rules, play, position, random_game, seeds


def guessed_deals(view, count, network):
    root = SearchRoot(view, random.Random(1), network)
    root.read_opponents()
    for _ in range(count):
        root.try_out(Trials(root.moves[:1]), 1)
        p = root._positions[0]
        yield p["hands"][: view.rules.players].tolist(), p["stock"][: view.stock_size].tolist()


@given(any_rules, seeds, st.integers(0, 60), st.booleans())
def test_guessed_deals_agree_with_the_view(rules, seed, ply, network):
    game = random_game(rules, seed, ply)
    if game.outcome is not None:
        return
    view = game.view(game.turn)
    for hands, stock in guessed_deals(view, 5, network):
        assert hands[view.seat] == mask(view.hand)
        assert tuple(hand.bit_count() for hand in hands) == view.hand_sizes
        assert stock[:1] == [card_code(card) for card in game.stock[-1:]]
        held = sum(mask(game.hand(seat)) for seat in range(rules.players))
        assert sum(hands) + sum(1 << card for card in stock) == held + mask(game.stock)
        late = mask(undealt_cards(view).intersection(view.unseen))
        for hand, known, room in zip(hands, view.known, most_undealt_held(view), strict=True):
            assert hand & mask(known) == mask(known)
            assert (hand & late).bit_count() <= room


def test_without_a_network_every_possible_card_is_as_likely():
    game = Game(seed=3)
    view = game.view(game.turn)
    possible = set(view.unseen) - undealt_cards(view)
    held = Counter()
    for hands, _ in guessed_deals(view, 3000, network=False):
        held.update(card for card in view.unseen if hands[1 - view.seat] & mask([card]))
    assert set(held) == possible
    assert all(abs(times / 3000 - 6 / len(possible)) < 0.04 for times in held.values())


def test_master_doubts_that_a_player_who_picked_up_holds_that_suit():
    hands = ["7S 8C 9D JC QD KC", "6C 6D 7D 8D 10C AD"]
    stock = [card for card in Rules().cards if str(card) not in " ".join(hands).split()]
    stock.sort(key=lambda card: str(card) == "6H")
    view = play(position(*hands, stock=stock), "7S take done").view(0)
    spades = mask(card for card in view.unseen if str(card.suit) == "S" and card.rank > 7)

    def spades_held(network):
        return sum(
            (hands[1] & spades).bit_count() for hands, _ in guessed_deals(view, 300, network)
        )

    assert spades_held(network=True) < 0.7 * spades_held(network=False)
