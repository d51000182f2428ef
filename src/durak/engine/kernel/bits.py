"""Sets of cards as 64-bit masks, and random numbers.

A card is bit `16 * suit + rank - 2`. The top bit is never used, so masks stay in `int64`.
"""

from durak.engine.compiling import Rng, inline, instruction, int64, spread_seed, uint64, zeros

SUIT = 0x1FFF
EVERY_SUIT = 0x0001_0001_0001_0001
ALL_CARDS = SUIT * EVERY_SUIT

count = instruction(lambda builder, mask, _: builder.ctpop(mask))
lowest = instruction(lambda builder, mask, flag: builder.cttz(mask, flag))
_leading_zeros = instruction(lambda builder, mask, flag: builder.ctlz(mask, flag))


@inline
def highest(mask: int) -> int:
    return 63 - _leading_zeros(mask)


@inline
def suit_cards(suit: int) -> int:
    return SUIT << (16 * suit)


@inline
def ranks_of(cards: int) -> int:
    cards |= cards >> 32
    return (cards | cards >> 16) & SUIT


@inline
def same_ranks(cards: int) -> int:
    """Every card whose rank is among these."""
    return ranks_of(cards) * EVERY_SUIT


@inline
def possible_covers(card: int, trump: int) -> int:
    higher = suit_cards(card >> 4) & (-2 << card)
    return higher if card >> 4 == trump else higher | suit_cards(trump)


@inline
def cheapest(cards: int, trump: int) -> int:
    plain = cards & ~suit_cards(trump)
    pool = plain if plain else cards
    return lowest(pool & (EVERY_SUIT << lowest(ranks_of(pool))))


@inline
def dearest(cards: int, trump: int) -> int:
    trumps = cards & suit_cards(trump)
    pool = trumps if trumps else cards
    return highest(pool & (EVERY_SUIT << highest(ranks_of(pool))))


@inline
def cheaper_than(card: int, trump: int) -> int:
    lower = ((1 << (card & 15)) - 1) * EVERY_SUIT
    plain = ALL_CARDS & ~suit_cards(trump)
    return lower | plain if card >> 4 == trump else lower & plain


def new_rng(seed: int) -> Rng:
    rng = zeros(1, uint64)
    rng[0] = spread_seed(seed)
    return rng


@inline
def random_below(rng: Rng, sides: int) -> int:
    """A number below `sides`, from the top bits of a 64-bit congruential generator."""
    rng[0] = rng[0] * uint64(6364136223846793005) + uint64(1442695040888963407)
    return (int(int64(rng[0] >> uint64(33))) * sides) >> 31


@inline
def uniform(rng: Rng) -> float:
    return random_below(rng, 1 << 24) / (1 << 24)
