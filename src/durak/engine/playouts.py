"""Dealing, and games played out at random or by rule of thumb."""

from durak.engine.bits import (
    ALL_CARDS,
    EVERY_SUIT,
    Dice,
    beaters,
    cheaper_than,
    cheapest,
    dearest,
    lowest,
    roll,
    same_ranks,
    suit_cards,
)
from durak.engine.compiling import Ints, entry, inline, jit
from durak.engine.position import (
    ATTACK,
    COVER,
    DONE,
    TAKE,
    TRANSFER,
    Position,
    lead,
    legal_moves,
    play,
    transfer_room,
)
from durak.rules import HAND_SIZE

# How a seat is taken to play: by the network, always its cheapest card, or with some finesse.
SKILLED, PLAIN, SENSIBLE = range(3)
_TEN, _QUEEN = 8, 10


@jit
def deal(p: Position, deck: Ints, cap: int, dice: Dice) -> None:
    """Shuffle `deck` and start a game under the rules that `p` holds."""
    size = len(deck)
    p.gone = ALL_CARDS
    for i in range(size):
        j = i + roll(dice, size - i)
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
    p.playing, p.cap = (1 << p.players) - 1, cap
    for seat in range(p.players):
        if p.hands[seat] >> first & 1:
            p.opener = seat
    lead(p, p.opener)


@entry
def random_games(p: Position, deck: Ints, games: int, moves: Ints, dice: Dice) -> int:
    """Deal and play whole games of uniformly random moves. Returns the number of moves."""
    made = 0
    for _ in range(games):
        deal(p, deck, 5, dice)
        while not p.over:
            play(p, moves[roll(dice, legal_moves(p, moves))])
            made += 1
    return made


@inline
def _attack(p: Position, finesse: int) -> int:
    hand, plain = p.hands[p.turn], ~suit_cards(p.trump)
    if not p.table:
        card, low = cheapest(hand, p.trump), hand & plain
        if finesse and low:
            pairs = low & same_ranks((low & low >> 16) | (low & low >> 32) | (low & low >> 48))
            pairs &= ((8 << (card & 15)) - 1 & 0x1FFF) * EVERY_SUIT
            if pairs:
                card = cheapest(pairs, p.trump)
        return ATTACK | card
    matches = hand & same_ranks(p.table)
    if p.stock_size:
        matches &= plain
        if finesse and p.stock_size > 6:
            matches &= ((2 << _QUEEN) - 1) * EVERY_SUIT
    return ATTACK | cheapest(matches, p.trump) if matches else DONE


@inline
def _defend(p: Position, finesse: int) -> int:
    hand, plain = p.hands[p.turn], ~suit_cards(p.trump)
    target = dearest(p.uncovered, p.trump)
    covers, matches = hand & beaters(target, p.trump), hand & same_ranks(p.table)
    if finesse and matches and transfer_room(p) > 0 and (matches & plain or not covers):
        return TRANSFER | cheapest(matches, p.trump)
    if not covers:
        return TAKE
    card = cheapest(covers, p.trump)
    if finesse:
        if covers & matches & plain:
            card = lowest(covers & matches & plain)
        elif card >> 4 == p.trump and card & 15 >= _QUEEN and p.stock_size > 12:
            low = cheaper_than(_TEN + 1 + 16 * (p.trump ^ 1), p.trump)
            if p.attacks <= 2 and not p.table & ~low:
                return TAKE
    return COVER | target << 6 | card


@jit
def habit(p: Position, style: int, dice: Dice) -> int:
    """The move of a plain or a sensible player, made from his own cards alone."""
    finesse = roll(dice, 4) if style == SENSIBLE else 0
    return _defend(p, finesse) if p.turn == p.defender else _attack(p, finesse)
