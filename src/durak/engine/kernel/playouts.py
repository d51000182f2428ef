"""Dealing, and games played out at random or by rule of thumb."""

from durak.engine.compiling import Ints, Rng, entry, inline, jit
from durak.engine.kernel.bits import (
    ALL_CARDS,
    EVERY_SUIT,
    cheaper_than,
    cheapest,
    dearest,
    lowest,
    possible_covers,
    random_below,
    same_ranks,
    suit_cards,
)
from durak.engine.kernel.position import (
    ATTACK,
    COVER,
    DONE,
    TAKE,
    TRANSFER,
    Position,
    legal_moves,
    must_add,
    play,
    set_leader,
    transfer_room,
)
from durak.rules import HAND_SIZE

# How a seat is taken to play: by the network, always its cheapest card, or by a few more rules.
SKILLED, PLAIN, SENSIBLE = range(3)
_TEN, _QUEEN = 8, 10


@jit
def deal(p: Position, deck: Ints, cap: int, rng: Rng) -> None:
    """Shuffle `deck` and start a game under the rules that `p` holds."""
    size = len(deck)
    p.gone = ALL_CARDS
    for i in range(size):
        j = i + random_below(rng, size - i)
        deck[i], deck[j] = deck[j], deck[i]
        p.gone ^= 1 << deck[i]
    p.stock_size = size - p.players * HAND_SIZE
    for i in range(p.stock_size):
        p.stock[i] = deck[i]
    p.trump = deck[0] >> 4
    dealt = 0
    for seat in range(p.players):
        p.hands[seat] = 0
        for i in range(HAND_SIZE):
            p.hands[seat] |= 1 << deck[size - 1 - seat * HAND_SIZE - i]
        dealt |= p.hands[seat]
    trumps = dealt & suit_cards(p.trump)
    first = cheapest(trumps if trumps else dealt, p.trump)
    p.seen = 1 << deck[0] | 1 << first
    p.table = p.uncovered = p.attacks = p.taking = p.shown = p.pickups = p.over = p.losers = 0
    p.playing, p.cap, p.passed = (1 << p.players) - 1, cap, 0
    for seat in range(p.players):
        if p.hands[seat] >> first & 1:
            p.opener = seat
    set_leader(p, p.opener)


@entry
def random_games(p: Position, deck: Ints, games: int, moves: Ints, rng: Rng) -> int:
    """Deal and play whole games of uniformly random moves. Returns the number of moves."""
    made = 0
    for _ in range(games):
        deal(p, deck, 5, rng)
        while not p.over:
            play(p, moves[random_below(rng, legal_moves(p, moves))])
            made += 1
    return made


@inline
def _attack(p: Position, sensibly: bool) -> int:
    hand, plain = p.hands[p.turn], ~suit_cards(p.trump)
    if not p.table:
        card, low = cheapest(hand, p.trump), hand & plain
        if sensibly and low:
            pairs = low & same_ranks((low & low >> 16) | (low & low >> 32) | (low & low >> 48))
            pairs &= ((8 << (card & 15)) - 1 & 0x1FFF) * EVERY_SUIT
            if pairs:
                card = cheapest(pairs, p.trump)
        return ATTACK | card
    matches = hand & same_ranks(p.table)
    if p.stock_size and not must_add(p):
        matches &= plain
        if sensibly and p.stock_size > 6:
            matches &= ((2 << _QUEEN) - 1) * EVERY_SUIT
    return ATTACK | cheapest(matches, p.trump) if matches else DONE


@inline
def _defend(p: Position, sensibly: bool) -> int:
    hand, plain = p.hands[p.turn], ~suit_cards(p.trump)
    target = dearest(p.uncovered, p.trump)
    covers, matches = hand & possible_covers(target, p.trump), hand & same_ranks(p.table)
    if sensibly and matches and transfer_room(p) > 0 and (matches & plain or not covers):
        return TRANSFER | cheapest(matches, p.trump)
    if not covers:
        return TAKE
    card = cheapest(covers, p.trump)
    if sensibly:
        if covers & matches & plain:
            card = lowest(covers & matches & plain)
        elif card >> 4 == p.trump and card & 15 >= _QUEEN and p.stock_size > 12:
            low = cheaper_than(_TEN + 1 + 16 * (p.trump ^ 1), p.trump)
            if p.attacks <= 2 and not p.table & ~low:
                return TAKE
    return COVER | target << 6 | card


@inline
def habitual_move(p: Position, sensibly: bool) -> int:
    """The cheapest move, or the one that a few more rules give."""
    return _defend(p, sensibly) if p.turn == p.defender else _attack(p, sensibly)


@jit
def rule_of_thumb_move(p: Position, style: int, rng: Rng) -> int:
    """The move of a plain or a sensible player, made from his own cards alone."""
    return habitual_move(p, style == SENSIBLE and random_below(rng, 4) > 0)
