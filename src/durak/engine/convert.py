"""Between the readable rules' values and the kernel's."""

from collections.abc import Iterable, Sequence
from functools import cache

from durak.engine.compiling import Ints, Records, ints, records
from durak.engine.kernel import position as kernel
from durak.engine.kernel.bits import ALL_CARDS
from durak.engine.kernel.inferences import Inferences, replay
from durak.engine.kernel.position import Position
from durak.rules import Card, Deal, Move, Rank, Rules, Step, Suit
from durak.rules.moves import Kind
from durak.rules.play import start

_KINDS: dict[Kind, int] = {
    "attack": kernel.ATTACK,
    "cover": kernel.COVER,
    "transfer": kernel.TRANSFER,
    "show": kernel.SHOW,
    "take": kernel.TAKE,
    "done": kernel.DONE,
}
_NAMES = {code: kind for kind, code in _KINDS.items()}
_TRANSFERS = {"no": kernel.NO_TRANSFER, "play": kernel.BY_PLAYING, "show": kernel.BY_SHOWING}


@cache
def card_code(card: Card | None) -> int:
    return 0 if card is None else 16 * card.suit + card.rank - 2


def mask(cards: Iterable[Card]) -> int:
    return sum(1 << card_code(card) for card in cards)


def cards_of(cards: int) -> frozenset[Card]:
    """The opposite of `mask`."""
    found = []
    while cards:
        found.append(_card((cards & -cards).bit_length() - 1))
        cards &= cards - 1
    return frozenset(found)


def deck_codes(rules: Rules) -> Ints:
    return ints([card_code(card) for card in rules.cards])


@cache
def move_code(move: Move) -> int:
    return _KINDS[move.kind] | card_code(move.target) << 6 | card_code(move.card)


@cache
def move_of(code: int) -> Move:
    kind = _NAMES[code & kernel.KIND]
    if kind in ("take", "done"):
        return Move(kind)
    return Move(kind, _card(code & 63), _card(code >> 6 & 63) if kind == "cover" else None)


@cache
def _card(code: int) -> Card:
    return Card(Rank((code & 15) + 2), Suit(code >> 4))


def empty_position(rules: Rules) -> Records:
    """An array of one position that holds the rules and nothing else."""
    positions = records(Position)
    p = positions[0]
    p["players"], p["teams"] = rules.players, rules.teams
    p["several"], p["free"] = rules.pace == "several", rules.pace == "free"
    p["keeps_cap"] = rules.first_limit == "first-defence"
    p["neighbours"], p["no_throw_ins"] = rules.throwers == "neighbours", rules.throwers == "none"
    p["transfer"] = _TRANSFERS[rules.transfer]
    return positions


def position_after(rules: Rules, deal: Deal, history: Sequence[Step]) -> tuple[Records, Records]:
    """A game as the kernel holds it: arrays of one `Position` and of one `Inferences`."""
    state, positions, inferences = start(rules, deal), empty_position(rules), records(Inferences)
    p, bout = positions[0], state.bout
    hands = [mask(hand) for hand in deal.hands]
    p["hands"][: rules.players] = hands
    p["stock"][: len(deal.stock)] = [card_code(card) for card in reversed(deal.stock)]
    p["stock_size"], p["trump"] = len(deal.stock), deal.trump
    p["gone"] = ALL_CARDS - sum(hands) - mask(deal.stock)
    p["seen"] = mask(deal.known) | mask(deal.stock[-1:])
    p["turn"] = p["opener"] = p["leader"] = deal.attacker
    p["defender"], p["cap"], p["limit"] = bout.defender, bout.cap, bout.limit
    p["attackers"] = sum(1 << seat for seat in bout.attackers)
    p["playing"] = sum(1 << seat for seat in state.playing)
    p["transfer_barred"], p["pickups"] = state.transfer_barred, state.pickups
    seats, moves = [step.seat for step in history], [move_code(step.move) for step in history]
    replay(p, inferences[0], deal.lead_card is not None, ints(seats), ints(moves))
    return positions, inferences


def seat_as_duel(positions: Records, inferences: Records, seats: Sequence[int]) -> None:
    """Move the last two players of a larger table to the seats of a duel."""
    p = positions[0]
    for name in ("opener", "leader"):
        if p[name] not in seats:  # He has laid his last card, and the other attacker takes over.
            p[name] = next(seat for seat in seats if seat != p["defender"])
    hands = [int(p["hands"][seat]) for seat in seats]
    p["hands"][:] = hands + [0] * (kernel.MAX_SEATS - len(hands))
    for name in ("turn", "opener", "leader", "defender"):
        p[name] = seats.index(int(p[name]))
    for name in ("attackers", "passed", "playing", "always_add"):
        p[name] = sum((int(p[name]) >> old & 1) << new for new, old in enumerate(seats))
    p["players"], p["teams"] = 2, 0
    inferences[0] = records(Inferences)[0]  # No card is hidden any more.
