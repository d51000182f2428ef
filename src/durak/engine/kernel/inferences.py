"""What a player's moves suggest about his hidden cards: he picked up, so he lacks that suit.

Each hidden card has a mask of what it probably isn't, oldest card first. A card that is drawn
starts with a clean mask, so old inferences fade as the hand turns over. All of this is public.
"""

from typing import Annotated

from durak.engine.compiling import Ints, entry, inline, int8, int64, jit
from durak.engine.kernel.bits import (
    ALL_CARDS,
    cheaper_than,
    count,
    lowest,
    possible_covers,
    same_ranks,
    suit_cards,
)
from durak.engine.kernel.position import ATTACK, COVER, DONE, KIND, MAX_SEATS, TAKE, Position, play
from durak.rules import HAND_SIZE

LEADING, COVERING, DECLINING, TRANSFERRING = range(4)
MOVE_KINDS = 4


class Inferences:
    """For each seat, what its moves so far suggest."""

    # What each hidden card isn't, or a plain player (weak) or anyone (strong) would have played it.
    weak: Annotated[Ints, int64, (MAX_SEATS, HAND_SIZE)]
    strong: Annotated[Ints, int64, (MAX_SEATS, HAND_SIZE)]
    # How many of its moves of each kind a plain player would not have made.
    departures: Annotated[Ints, int8, (MAX_SEATS, MOVE_KINDS)]
    moves: Annotated[Ints, int64, MAX_SEATS]


@inline
def hidden_cards(p: Position, seat: int) -> int:
    """How many masks a seat has in use."""
    return min(count(p.hands[seat] & ~p.seen), HAND_SIZE)


@jit
def start_inferences(p: Position, inferred: Inferences, earned: bool) -> None:
    """Before the first move. If the lead was `earned`, nobody holds a lower trump than it took."""
    trumps = p.hands[p.turn] & p.seen & suit_cards(p.trump)
    lower = suit_cards(p.trump) & ((trumps & -trumps) - 1) if earned else 0
    for seat in range(MAX_SEATS):
        for i in range(HAND_SIZE):
            excluded = lower if i < hidden_cards(p, seat) else 0
            inferred.weak[seat, i] = inferred.strong[seat, i] = excluded
        for i in range(MOVE_KINDS):
            inferred.departures[seat, i] = 0
        inferred.moves[seat] = 0


@inline
def _passed_over(p: Position, move: int) -> tuple[int, int, int]:
    """The cards that a plain player, and that almost anyone, would have played instead."""
    kind, card, plain = move & KIND, move & 63, ~suit_cards(p.trump)
    if kind == ATTACK:
        allowed = same_ranks(p.table) if p.table else ALL_CARDS
        return allowed & cheaper_than(card, p.trump), 0, LEADING
    if kind == COVER:
        cheaper = possible_covers(move >> 6 & 63, p.trump) & cheaper_than(card, p.trump)
        return cheaper, cheaper & plain if card >> 4 == p.trump else 0, COVERING
    if kind == DONE:
        matches = same_ranks(p.table)
        return matches & plain if p.stock_size else matches, matches & plain, DECLINING
    if kind == TAKE:
        covers, targets = ALL_CARDS, p.uncovered
        while targets:
            covers &= possible_covers(lowest(targets), p.trump)
            targets &= targets - 1
        return covers, covers & plain if covers & plain else covers, DECLINING
    return 0, 0, TRANSFERRING


@jit
def play_and_infer(p: Position, inferred: Inferences, move: int) -> None:
    """Make a move, and note what it suggests."""
    seat, hidden = p.turn, hidden_cards(p, p.turn)
    weak, strong, kind = _passed_over(p, move)
    if kind == TRANSFERRING or weak & p.hands[seat] & p.seen:
        inferred.departures[seat, kind] = min(inferred.departures[seat, kind] + 1, 9)
    card = 1 << (move & 63)
    if move < TAKE and not card & p.seen:
        # It was the oldest hidden card that it can have been.
        which = 0
        while which < hidden and inferred.weak[seat, which] & card:
            which += 1
        if which == hidden:
            which -= 1
            departure = DECLINING if inferred.strong[seat, which] & card else LEADING
            inferred.departures[seat, departure] = min(inferred.departures[seat, departure] + 1, 9)
        hidden -= 1
        for i in range(which, hidden):
            inferred.weak[seat, i] = inferred.weak[seat, i + 1]
            inferred.strong[seat, i] = inferred.strong[seat, i + 1]
        inferred.weak[seat, hidden] = inferred.strong[seat, hidden] = 0
    for i in range(hidden):
        inferred.weak[seat, i] |= weak
        inferred.strong[seat, i] |= strong
    inferred.moves[seat] += 1
    play(p, move)


@entry
def replay(p: Position, inferred: Inferences, earned: bool, seats: Ints, moves: Ints) -> None:
    """From the start of a game, make each of these seats' moves."""
    start_inferences(p, inferred, earned)
    for i in range(len(moves)):
        p.turn = seats[i]
        play_and_infer(p, inferred, moves[i])
