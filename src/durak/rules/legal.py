"""The moves that the rules allow."""

from functools import cache

from durak.rules.cards import FULL_DECK, Card, Suit, beats
from durak.rules.moves import DONE, TAKE, Move
from durak.rules.seating import next_opponent
from durak.rules.state import State

_ATTACKS = {card: Move("attack", card) for card in FULL_DECK}


@cache
def _covers(attack: Card, trump: Suit) -> dict[Card, Move]:
    return {card: Move("cover", card, attack) for card in FULL_DECK if beats(card, attack, trump)}


def legal_moves(state: State) -> tuple[Move, ...]:
    """What the seat on turn may do."""
    if state.outcome is not None:
        return ()
    if state.turn == state.bout.defender:
        return _defences(state)
    if not state.table:
        return tuple([_ATTACKS[card] for card in state.hands[state.turn]])
    return (*_throw_ins(state, state.turn), DONE)


def moves_out_of_turn(state: State, seat: int) -> tuple[Move, ...]:
    """What another seat may do. At the free pace an attacker needn't wait to be asked."""
    if state.rules.pace != "free" or state.outcome is not None:
        return ()
    if seat not in state.bout.attackers or not state.hands[seat]:
        return ()
    if not 0 < len(state.table) < state.bout.limit:
        return ()
    cards = _throw_ins(state, seat)
    return tuple(cards) if seat in state.passed else (*cards, DONE)


def _throw_ins(state: State, seat: int) -> list[Move]:
    ranks = {card.rank for pair in state.table for card in pair if card}
    return [_ATTACKS[card] for card in state.hands[seat] if card.rank in ranks]


def _defences(state: State) -> tuple[Move, ...]:
    hand = state.hands[state.turn]
    moves = []
    for attack, cover in state.table:
        if cover is None:
            covers = _covers(attack, state.trump)
            moves += [covers[card] for card in hand if card in covers]
    if state.rules.transfer != "no" and not state.transfer_barred:
        moves += _transfers(state)
    return (*moves, TAKE)


def _transfers(state: State) -> list[Move]:
    if any(cover for _, cover in state.table):
        return []
    receiver = next_opponent(state.turn, state.playing, state.rules.teams)
    room = min(state.bout.cap, len(state.hands[receiver])) - len(state.table)
    matches = [card for card in state.hands[state.turn] if card.rank == state.table[0].attack.rank]
    moves = [Move("transfer", card) for card in matches if room >= 1]
    if state.rules.transfer == "show" and state.bout.shown is None and room >= 0:
        moves += [Move("show", card) for card in matches if card.suit == state.trump]
    return moves
