"""A position as the networks' input, from the seat whose turn it is.

The player network sees what that seat sees. The judge also sees the other hands, and is only ever
shown guessed ones in play. Suits are put in a canonical order, trump first.
"""

from typing import Annotated

from durak.engine.compiling import Floats, Ints, float32, inline, int32, int64, jit
from durak.engine.kernel import layout
from durak.engine.kernel.bits import ALL_CARDS, count, dearest, lowest, possible_covers, same_ranks
from durak.engine.kernel.inferences import MOVE_KINDS, Inferences, hidden_cards
from durak.engine.kernel.layout import CARDS, RANKS, WIDTH
from durak.engine.kernel.position import (
    BY_SHOWING,
    COVER,
    DONE,
    KIND,
    MAX_CHOICES,
    MAX_SEATS,
    SHOW,
    TAKE,
    Position,
    next_seat,
    side,
)
from durak.engine.kernel.solver import solvable
from durak.rules import PICKUP_LIMIT

_SIX = 4  # its bit within a suit: the networks know no lower card


class Workspace:
    """Scratch space for looking at one position."""

    suits: Annotated[Ints, int64, 4]  # in canonical order
    places: Annotated[Ints, int64, 4]  # each suit's place in that order
    seats: Annotated[Ints, int64, MAX_SEATS]  # by slot
    live: int  # how many are still playing
    styles: Annotated[Ints, int64, MAX_SEATS]  # how each seat is taken to play
    size: int  # how many of a layer's inputs aren't zero; `index` and `value` list them
    index: Annotated[Ints, int32, 512]
    value: Annotated[Floats, float32, 512]
    out: Annotated[Floats, float32, WIDTH]  # a layer's outputs
    moves: Annotated[Ints, int64, MAX_CHOICES]
    priors: Annotated[Floats, float32, MAX_CHOICES]


@inline
def _suit_key(p: Position, suit: int) -> int:
    key, shift = 0, 16 * suit + _SIX
    for cards in (p.uncovered, p.hands[p.turn], p.table, p.gone, p.seen):
        key = key << RANKS | (cards >> shift & ((1 << RANKS) - 1))
    return key << 2 | suit


@jit
def _arrange(p: Position, work: Workspace) -> None:
    """Put the suits in their canonical order, and the seats in their slots."""
    a, b, c = _suit_key(p, p.trump ^ 1), _suit_key(p, p.trump ^ 2), _suit_key(p, p.trump ^ 3)
    first, last = max(a, b, c), min(a, b, c)
    work.suits[0], work.suits[1], work.suits[3] = p.trump, first & 3, last & 3
    work.suits[2] = (a + b + c - first - last) & 3
    for place in range(4):
        work.places[work.suits[place]] = place
    seat = work.seats[0] = p.turn
    work.seats[1] = p.leader if p.turn == p.defender else p.defender
    work.live = count(p.playing)
    for slot in range(2, work.live):
        seat = work.seats[slot] = next_seat(seat, p.playing & ~(1 << work.seats[1]))


@inline
def card_index(work: Workspace, card: int) -> int:
    index: int = RANKS * work.places[card >> 4] + (card & 15) - _SIX
    return index


@inline
def action_index(work: Workspace, move: int) -> int:
    kind = move & KIND
    if kind in (SHOW, TAKE, DONE):
        return layout.SHOW_TAKE_DONE + ((kind - SHOW) >> 12)
    return card_index(work, move & 63) + (layout.COVER_WITH if kind == COVER else layout.LAY_CARD)


@inline
def public_cards(p: Position) -> int:
    """The cards whose place the seat to move knows, by sight or by elimination."""
    if solvable(p):
        return ALL_CARDS
    return p.seen | p.gone


@inline
def _put(work: Workspace, index: int, value: float) -> None:
    work.index[work.size], work.value[work.size] = index, value
    work.size += value != 0


@jit
def _put_plane(work: Workspace, start: int, cards: int) -> None:
    while cards:
        _put(work, start + card_index(work, lowest(cards)), 1.0)
        cards &= cards - 1


@jit
def _put_excluded(work: Workspace, start: int, masks: Ints, hidden: int, unseen: int) -> None:
    """For each unseen card, the share of a seat's hidden cards that probably aren't it."""
    cards = masks[0] & unseen  # The oldest card's mask holds all the others.
    while cards:
        card, ruled_out = lowest(cards), 0
        for i in range(hidden):
            ruled_out += masks[i] >> card & 1
        _put(work, start + card_index(work, card), ruled_out / max(hidden, 1))
        cards &= cards - 1


@jit
def _put_style(
    inferred: Inferences, work: Workspace, start: int, seat: int, for_judge: bool
) -> None:
    if for_judge:
        _put(work, start + work.styles[seat], 1.0)
        return
    departures = 0
    for kind in range(MOVE_KINDS):
        _put(
            work,
            start + layout.STYLE_DEPARTURES + kind,
            min(inferred.departures[seat, kind], 3) / 2,
        )
        departures += inferred.departures[seat, kind]
    _put(work, start + layout.STYLE_MOVES, min(inferred.moves[seat], 30) / 15)
    _put(
        work,
        start + layout.STYLE_PLAIN_MOVES,
        0.0 if departures else min(inferred.moves[seat], 20) / 10,
    )


@jit
def _put_group(
    p: Position, inferred: Inferences, work: Workspace, unseen: int, for_judge: bool
) -> None:
    me = p.turn
    for slot in range(1, work.live):
        seat, start = work.seats[slot], layout.SEATS + (slot - 1) * layout.PER_SEAT
        hand = p.hands[seat]
        if slot > 1:
            planes = layout.THIRD_SEAT if slot == 2 else layout.LATER_SEATS
            # Not `~unseen`: in a reading, the guessed hand of the seat to move may overlap this.
            _put_plane(work, planes, hand & public_cards(p))
            if for_judge:
                _put_plane(work, planes + CARDS, hand)
            else:
                _put_excluded(
                    work, planes + CARDS, inferred.weak[seat], hidden_cards(p, seat), unseen
                )
            _put(work, start + layout.SEAT_SIZE + min(count(hand), 7), 1.0)
            _put(work, start + layout.SEAT_SIZE_SCALED, count(hand) / 6)
            _put_style(inferred, work, start + layout.SEAT_STYLE, seat, for_judge)
        between, other = 0, next_seat(me, p.playing)
        while other != seat:
            between, other = between + 1, next_seat(other, p.playing)
        _put(work, start + layout.SEAT_DISTANCE + between, 1.0)
        _put(work, start + layout.SEAT_ATTACKS, float(p.attackers >> seat & 1))
        _put(work, start + layout.SEAT_LEADS, 1.0 * (seat == p.leader))
        _put(work, start + layout.SEAT_OPENED, 1.0 * (seat == p.opener))
        _put(work, start + layout.SEAT_IS_PARTNER, float(side(p, me) >> seat & 1))
    if work.live > 2:
        _put(work, layout.SEATS_PLAYING + work.live - 3, 1.0)
        _put(work, layout.HAS_TEAMS, float(p.teams))
        _put(work, layout.NEIGHBOURS_ONLY, float(p.neighbours))
        _put(work, layout.I_LEAD, 1.0 * (me == p.leader))
        _put(work, layout.CAP_LASTS, float(p.keeps_cap * (p.cap == 5)))


@jit
def encode(p: Position, inferred: Inferences, work: Workspace, for_judge: bool) -> None:
    """List the inputs that aren't zero in `work.index` and `work.value`."""
    _arrange(p, work)
    work.size = 0
    me, rival = p.turn, work.seats[1]
    hand, rival_hand, public = p.hands[me], p.hands[rival], public_cards(p)
    unseen = ALL_CARDS & ~public & ~hand
    defending = me == p.defender
    matches = same_ranks(p.table)
    covers = possible_covers(dearest(p.uncovered, p.trump), p.trump) if p.uncovered else 0

    _put_plane(work, layout.HAND, hand)
    _put_plane(work, layout.UNCOVERED, p.uncovered)
    _put_plane(work, layout.COVERED, p.table & ~p.uncovered)
    _put_plane(work, layout.HAND_SEEN, hand & public)
    _put_plane(work, layout.PLAYABLE, hand & (covers if defending else matches))
    _put_plane(work, layout.RIVAL_KNOWN, rival_hand & public)
    if for_judge:
        in_stock = 0
        for i in range(1, p.stock_size):
            in_stock |= 1 << p.stock[i]
        _put_plane(work, layout.UNSEEN, in_stock)
        _put_plane(work, layout.RIVAL_WEAKLY_EXCLUDED, rival_hand)
        _put_plane(
            work, layout.RIVAL_STRONGLY_EXCLUDED, rival_hand & (matches if defending else covers)
        )
    else:
        _put_plane(work, layout.UNSEEN, unseen)
        _put_excluded(
            work, layout.RIVAL_WEAKLY_EXCLUDED, inferred.weak[rival], hidden_cards(p, rival), unseen
        )
        _put_excluded(
            work,
            layout.RIVAL_STRONGLY_EXCLUDED,
            inferred.strong[rival],
            hidden_cards(p, rival),
            unseen,
        )

    if p.stock_size:
        _put(work, layout.TRUMP_RANK + (p.stock[0] & 15) - _SIX, 1.0)
    _put(work, layout.STOCK + min(p.stock_size, 8 + p.stock_size // 3, 16), 1.0)
    _put(work, layout.STOCK_SCALED, p.stock_size / 12)
    for start, cards in ((layout.MY_SIZE, hand), (layout.RIVAL_SIZE, rival_hand)):
        _put(work, start + layout.SIZE + min(count(cards), 11), 1.0)
        _put(work, start + layout.SIZE_SCALED, count(cards) / 6)
    _put(work, layout.ROOM + p.limit - p.attacks, 1.0)
    if defending:
        _put(work, layout.DEFENDING, 1.0)
    elif p.taking:
        _put(work, layout.ADDING_TO_PICK_UP, 1.0)
    else:
        _put(work, layout.THROWING_IN if p.table else layout.LEADING, 1.0)
    _put(work, layout.ATTACK_COUNT, p.attacks / 3)
    _put(work, layout.UNCOVERED_COUNT, count(p.uncovered) / 2)
    _put(work, layout.CAP_IS_FIVE, 6.0 - p.cap)
    # The free pace looks like `one`, except to an attacker who adds before the defender answers.
    early = p.free and p.uncovered != 0 and not (defending or p.taking)
    _put(work, layout.PACE_IS_SEVERAL, 1.0 if p.several or early else 0.0)
    _put(work, layout.NO_THROW_INS, float(p.no_throw_ins))
    _put(work, layout.HAS_TRANSFERS, 1.0 * (p.transfer > 0))
    _put(work, layout.MAY_SHOW, 1.0 * (p.transfer == BY_SHOWING and not p.shown))
    may_transfer = p.transfer > 0 and not p.transfer_barred and p.table == p.uncovered
    _put(work, layout.MAY_TRANSFER, 1.0 * may_transfer)
    _put(work, layout.PICKUPS, 2 * p.pickups / PICKUP_LIMIT)
    _put(work, layout.I_OPENED, 1.0 * (me == p.opener))
    _put(work, layout.STOCK_IS_ODD, 1.0 * (p.stock_size & 1))
    _put_style(inferred, work, layout.RIVAL_STYLE, rival, for_judge)
    if p.players > 2:
        _put_group(p, inferred, work, unseen, for_judge)
