"""`durak bench`: how fast the rules and the engine run here."""

import json
import sys

from durak.cli import options

READABLE = "readable rules, random duels"


def bench(as_json: options.Json = False) -> None:
    """Time the rules and the compiled engine, on one core.

    Example: durak bench --json
    """
    from durak.arena.bench import readable_duels
    from durak.engine import speed

    print("Measuring. The first run also compiles the engine.", file=sys.stderr)
    speeds = {READABLE: readable_duels(), **speed.measure()}
    if as_json:
        print(json.dumps({"format": 1, "per_second": speeds}, indent=2))
        return
    width = max(map(len, speeds))
    for label, value in speeds.items():
        print(f"{label:<{width}}  {value:>12,.0f} a second")
