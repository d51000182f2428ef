"""Where each of the networks' inputs and outputs lies. Trained weights depend on this order.

A plane has one input for each card. A *slot* is a seat, counted from the one to move: slot 0 is
that seat, slot 1 its rival (the defender, or the leader if it defends), then the rest clockwise.
"""

from durak.engine.kernel.position import MAX_SEATS

RANKS, CARDS = 9, 36
WIDTH = 256
"""Of a hidden layer."""


class _Offsets:
    """Hands out consecutive places."""

    def __init__(self) -> None:
        self.used = 0

    def take(self, size: int = 1) -> int:
        self.used += size
        return self.used - size


# How a seat has played. The judge gets its style instead, one-hot, in the same places.
_style = _Offsets()
STYLE_DEPARTURES = _style.take(4)
STYLE_MOVES = _style.take()
STYLE_PLAIN_MOVES = _style.take()

# One opponent in a group.
_seat = _Offsets()
SEAT_SIZE = _seat.take(8)  # one-hot
SEAT_SIZE_SCALED = _seat.take()
SEAT_STYLE = _seat.take(_style.used)
SEAT_DISTANCE = _seat.take(MAX_SEATS - 1)  # one-hot
SEAT_ATTACKS = _seat.take()
SEAT_LEADS = _seat.take()
SEAT_OPENED = _seat.take()
SEAT_IS_PARTNER = _seat.take()
PER_SEAT = _seat.used

# A hand's size.
_size = _Offsets()
SIZE = _size.take(12)  # one-hot
SIZE_SCALED = _size.take()

_inputs = _Offsets()
HAND = _inputs.take(CARDS)
UNCOVERED = _inputs.take(CARDS)
COVERED = _inputs.take(CARDS)  # with their covers
UNSEEN = _inputs.take(CARDS)  # for the judge, the stock
HAND_SEEN = _inputs.take(CARDS)  # what the others know of the hand
PLAYABLE = _inputs.take(CARDS)
RIVAL_KNOWN = _inputs.take(CARDS)
RIVAL_WEAKLY_EXCLUDED = _inputs.take(CARDS)  # for the judge, his hand
RIVAL_STRONGLY_EXCLUDED = _inputs.take(CARDS)  # for the judge, the cards he could play
TRUMP_RANK = _inputs.take(RANKS)  # one-hot
STOCK = _inputs.take(17)  # one-hot, in steps of three from twelve cards up
STOCK_SCALED = _inputs.take()
MY_SIZE = _inputs.take(_size.used)
RIVAL_SIZE = _inputs.take(_size.used)
ROOM = _inputs.take(7)  # one-hot: how many more cards may attack
DEFENDING = _inputs.take()
ADDING_TO_PICK_UP = _inputs.take()
THROWING_IN = _inputs.take()
LEADING = _inputs.take()
ATTACK_COUNT = _inputs.take()
UNCOVERED_COUNT = _inputs.take()
CAP_IS_FIVE = _inputs.take()
PACE_IS_SEVERAL = _inputs.take()
HAS_TRANSFERS = _inputs.take()
MAY_SHOW = _inputs.take()
MAY_TRANSFER = _inputs.take()
PICKUPS = _inputs.take()
I_OPENED = _inputs.take()
STOCK_IS_ODD = _inputs.take()
RIVAL_STYLE = _inputs.take(_style.used)
NO_THROW_INS = _inputs.take()
_inputs.take(3)  # unused
DUEL_INPUTS = _inputs.used

# Only the group networks have the rest.
THIRD_SEAT = _inputs.take(2 * CARDS)  # the known cards, then the weakly excluded or the hand
LATER_SEATS = _inputs.take(2 * CARDS)  # the same, added up
SEATS = _inputs.take((MAX_SEATS - 1) * PER_SEAT)
SEATS_PLAYING = _inputs.take(4)  # one-hot, from three
HAS_TEAMS = _inputs.take()
NEIGHBOURS_ONLY = _inputs.take()
I_LEAD = _inputs.take()
CAP_LASTS = _inputs.take()
INPUTS = _inputs.used

# The player network's outputs.
_outputs = _Offsets()
LAY_CARD = _outputs.take(CARDS)  # to attack or to transfer
COVER_WITH = _outputs.take(CARDS)
SHOW_TAKE_DONE = _outputs.take(3)
ACTIONS = _outputs.used
PLAYS_PLAIN = _outputs.take(MAX_SEATS - 1)  # for each opponent's slot
PLAYS_SENSIBLE = _outputs.take(MAX_SEATS - 1)
HOLDERS = _outputs.take(CARDS)  # whether the rival holds each unseen card
DUEL_OUTPUTS = _outputs.used
_outputs.take(2 * CARDS)  # the same for the third seat, and for the later ones
OUTPUTS = _outputs.used
