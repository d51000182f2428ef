"""The first number of NumPy's `default_rng(seed)`, for where there is no NumPy.

With it a seed gives the same hints and reviews in a browser as on a server.
"""

from collections.abc import Callable
from itertools import permutations

_32, _64, _128 = ((1 << bits) - 1 for bits in (32, 64, 128))
_PCG_MULTIPLIER = 0x2360ED051FC65DA44385DF649FCCF645


def spread_seed(seed: int) -> int:
    """For a seed of up to 128 bits."""
    # 1. SeedSequence mixes the seed's four words, and draws a state and an increment from them.
    hashed = _hasher(0x43B0D7E5, 0x931E8875)
    pool = [hashed(seed >> shift & _32) for shift in (0, 32, 64, 96)]
    for source, target in permutations(range(4), 2):
        pool[target] = _folded(0xCA01F9DD * pool[target] - 0x4973F715 * hashed(pool[source]))
    hashed = _hasher(0x8B51F9DD, 0x58F38DED)
    state, stream = (
        sum(hashed(word) << shift for word, shift in zip(pool, (64, 96, 0, 32), strict=True))
        for _ in range(2)
    )

    # 2. PCG64 starts from those, takes a step, and rotates the halves of its state into one.
    increment = 2 * stream + 1
    state += increment
    for _ in range(2):
        state = (state * _PCG_MULTIPLIER + increment) & _128
    bits, rotation = (state >> 64 ^ state) & _64, state >> 122
    return (bits >> rotation | bits << (64 - rotation)) & _64


def _hasher(key: int, multiplier: int) -> Callable[[int], int]:
    def hashed(word: int) -> int:
        nonlocal key
        word, key = word ^ key, key * multiplier & _32
        return _folded(word * key)

    return hashed


def _folded(word: int) -> int:
    word &= _32
    return word ^ word >> 16
