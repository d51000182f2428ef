"""The rules on bitboards. Lockstep tests hold them equal to `durak.rules`.

A move is `kind << 12 | target << 6 | card`, and a set of seats is a mask.
"""

from typing import Annotated

from durak.engine.compiling import Ints, inline, int8, int64, jit
from durak.engine.kernel.bits import count, dearest, lowest, possible_covers, same_ranks, suit_cards
from durak.rules import HAND_SIZE, PICKUP_LIMIT

ATTACK, COVER, TRANSFER, SHOW, TAKE, DONE = (kind << 12 for kind in range(6))
KIND = 7 << 12
NO_TRANSFER, BY_PLAYING, BY_SHOWING = range(3)
MAX_SEATS = 6
MAX_MOVES = 192
# A choice is at most one move for each card, and show, take or done.
MAX_CHOICES = 56


class Position:
    """A whole game at one moment."""

    hands: Annotated[Ints, int64, MAX_SEATS]
    table: int
    uncovered: int
    seen: int  # cards that have been face up
    gone: int  # discarded, or not in the deck
    stock: Annotated[Ints, int8, 40]  # drawn from the end; the face-up trump is first
    stock_size: int
    trump: int

    players: int
    several: int
    free: int
    keeps_cap: int  # the first cap lasts until a bout is beaten off
    neighbours: int
    no_throw_ins: int
    transfer: int
    teams: int
    always_add: int  # the seats whose habit is never to pass as the leader while they have a match

    turn: int
    opener: int
    leader: int
    defender: int
    attackers: int
    attacks: int
    cap: int
    limit: int
    taking: int
    shown: int
    passed: int  # at the free pace, the attackers whose pass stands
    transfer_barred: int  # until this bout ends
    playing: int  # once the game is over, the seats that were in its last bout
    pickups: int
    over: int
    losers: int


@inline
def next_seat(seat: int, seats: int) -> int:
    """The next of these seats, clockwise."""
    later = seats & (-2 << seat)
    return lowest(later if later else seats)


@inline
def side(p: Position, seat: int) -> int:
    return (0b010101 << (seat & 1)) & ((1 << p.players) - 1) if p.teams else 1 << seat


@inline
def next_opponent(p: Position, seat: int) -> int:
    return next_seat(seat, p.playing & ~side(p, seat))


@inline
def set_leader(p: Position, leader: int) -> None:
    defender = next_opponent(p, leader)
    p.turn = p.leader = leader
    p.defender = defender
    p.attackers = p.playing & ~side(p, defender)
    if p.neighbours:
        p.attackers = 1 << leader | 1 << next_seat(defender, p.attackers)
    if p.no_throw_ins:
        p.attackers = 1 << leader
    p.limit = min(p.cap, count(p.hands[defender]))


@inline
def _append_moves(moves: Ints, n: int, kind: int, cards: int) -> int:
    while cards:
        moves[n] = kind | lowest(cards)
        n += 1
        cards &= cards - 1
    return n


@inline
def transfer_room(p: Position) -> int:
    """How many more cards the next defender could be given; negative if a transfer is barred."""
    if p.transfer == NO_TRANSFER or p.transfer_barred or p.table != p.uncovered:
        return -1
    return min(p.cap, count(p.hands[next_opponent(p, p.turn)])) - p.attacks


@inline
def must_add(p: Position) -> bool:
    """Whether the attacker to move has the habit of adding, and is the leader."""
    return p.always_add >> p.turn & 1 != 0 and p.turn == p.leader


@inline
def _moves_covering(p: Position, moves: Ints, targets: int) -> int:
    hand = p.hands[p.turn]
    if p.turn != p.defender:
        n = _append_moves(moves, 0, ATTACK, hand & same_ranks(p.table) if p.table else hand)
        moves[n] = DONE
        may_pass = p.table != 0 and not p.passed >> p.turn & 1
        return n + (may_pass and not (n and must_add(p)))
    n = 0
    while targets:
        target = lowest(targets)
        n = _append_moves(moves, n, COVER | target << 6, hand & possible_covers(target, p.trump))
        targets &= targets - 1
    room = transfer_room(p)
    if room >= 0:
        matches = hand & same_ranks(p.table)
        if room:
            n = _append_moves(moves, n, TRANSFER, matches)
        if p.transfer == BY_SHOWING and not p.shown:
            n = _append_moves(moves, n, SHOW, matches & suit_cards(p.trump))
    moves[n] = TAKE
    return n + 1


@inline
def legal_moves(p: Position, moves: Ints) -> int:
    """Write every legal move into `moves`, and return how many there are."""
    return _moves_covering(p, moves, p.uncovered)


@jit
def distinct_moves(p: Position, moves: Ints) -> int:
    """Like `legal_moves`, but the dearest open card is covered first.

    Nothing is lost: nobody moves between two covers, so their order changes no result.
    """
    return _moves_covering(p, moves, 1 << dearest(p.uncovered, p.trump) if p.uncovered else 0)


@inline
def _draw(p: Position, seat: int) -> None:
    hand, size = p.hands[seat], p.stock_size
    for _ in range(min(HAND_SIZE - count(hand), size)):
        size -= 1
        hand |= 1 << p.stock[size]
    p.hands[seat], p.stock_size = hand, size


@jit
def _end_bout(p: Position) -> None:
    defender, taken = p.defender, p.taking
    if taken:
        p.hands[defender] |= p.table
        p.pickups += 1
    else:
        p.gone |= p.table
        p.pickups = 0
    p.table = p.uncovered = p.attacks = p.taking = p.shown = p.passed = p.transfer_barred = 0

    if p.stock_size:
        seat = p.opener
        for _ in range(p.players):
            if seat != defender:
                _draw(p, seat)
            seat = next_seat(seat, p.playing)
        _draw(p, defender)

    playing = p.playing
    if not p.stock_size:
        playing = 0
        for seat in range(p.players):
            playing |= (p.hands[seat] != 0) << seat
        if not playing or not playing & ~side(p, lowest(playing)):
            p.over, p.losers = 1, side(p, lowest(playing)) if playing else 0
            return
    p.playing = playing
    if p.pickups == PICKUP_LIMIT:
        p.over = 1
        return

    if not (taken and p.keeps_cap):
        p.cap = 6
    if taken:
        p.opener = next_opponent(p, defender)
    elif playing >> defender & 1:
        p.opener = defender
    else:
        p.opener = next_seat(defender, playing & side(p, defender) if p.teams else playing)
    set_leader(p, p.opener)


@jit
def _play_freely(p: Position, move: int) -> None:
    kind, card, seat = move & KIND, 1 << (move & 63), p.turn
    if kind == DONE:
        p.passed |= 1 << seat
    elif kind == TAKE:
        p.taking, p.passed = 1, 0
    else:
        if kind in (TRANSFER, SHOW):
            set_leader(p, seat)
            p.passed = 0
        elif kind == COVER and not same_ranks(p.table) & card:
            p.passed = 0
        p.seen |= card
        if kind == SHOW:
            p.shown = 1
        else:
            p.hands[seat] ^= card
            p.table |= card
            p.uncovered ^= 1 << (move >> 6 & 63) if kind == COVER else card
            p.attacks += kind != COVER

    if p.uncovered and not p.taking:
        p.turn = p.defender
        return
    if p.attacks < p.limit:
        seat = p.leader
        for _ in range(count(p.attackers)):
            if p.hands[seat] and not p.passed >> seat & 1:
                p.turn = seat
                return
            seat = next_seat(seat, p.attackers)
    _end_bout(p)


@inline
def play(p: Position, move: int) -> None:
    """Make a legal move for `p.turn`. At the free pace, set that first to move out of turn."""
    if p.free:
        _play_freely(p, move)
        return
    kind, card, seat = move & KIND, 1 << (move & 63), p.turn
    from_leader = kind in (COVER, TAKE)
    if kind == COVER:
        p.hands[seat] ^= card
        p.table |= card
        p.seen |= card
        p.uncovered ^= 1 << (move >> 6 & 63)
        if p.uncovered:
            return
    elif kind == TAKE:
        p.taking = 1
    else:
        if kind != DONE:
            p.seen |= card
            if kind != ATTACK:
                set_leader(p, seat)
                if kind == SHOW:
                    p.shown, p.turn = 1, p.defender
                    return
            p.hands[seat] ^= card
            p.table |= card
            p.uncovered |= card
            p.attacks += 1
            if (p.taking or p.several) and p.hands[seat] and p.attacks < p.limit:
                return
        if p.uncovered and not p.taking:
            p.turn = p.defender
            return

    if p.attacks < p.limit and not p.no_throw_ins:
        seat = p.leader if from_leader else next_seat(seat, p.attackers)
        while from_leader or seat != p.leader:
            if p.hands[seat]:
                p.turn = seat
                return
            seat, from_leader = next_seat(seat, p.attackers), False
    _end_bout(p)
