"""Keeping the interpreter's own pauses short, since every table waits through them.

Left alone, the garbage collector runs seldom and long, and the slowest moves of a busy server take
many times longer. So young objects are collected often, and everything only after memory has grown.
To see the difference, run `benchmarks/load.py people --tables 500` without `keep_short` in run.py.
"""

import asyncio
import gc
import sys
import time

_YOUNG_SECONDS, _YOUNG_ROUNDS = 0.1, 100
_FULL_SECONDS = 600
_FULL_BLOCKS = 3_000_000
"""About 300 MB. Memory that grows by so much is collected sooner."""


async def keep_short() -> None:
    """Until cancelled."""
    # The database's threads need the interpreter several times for each commit.
    sys.setswitchinterval(0.0005)
    gc.freeze()  # Imported modules need never be looked at.
    gc.set_threshold(5000, 10, 10**9)
    blocks, due = sys.getallocatedblocks(), time.monotonic() + _FULL_SECONDS
    while True:
        # Moves replace objects without adding any, so by its own count the collector comes late.
        for _ in range(_YOUNG_ROUNDS):
            await asyncio.sleep(_YOUNG_SECONDS)
            gc.collect(1)
        # A full collection takes a third of a second for each thousand tables.
        growth = sys.getallocatedblocks() - blocks
        if growth > (blocks / 4 if time.monotonic() > due else _FULL_BLOCKS):
            gc.collect()
            blocks, due = sys.getallocatedblocks(), time.monotonic() + _FULL_SECONDS
