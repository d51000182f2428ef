"""The package's networks: `duel` for two players and `group` for more."""

from functools import cache

from durak.engine.compiling import Weights, read_network
from durak.engine.coverage import has_network
from durak.rules import Rules

_read_once = cache(read_network)


def networks_for(rules: Rules) -> Weights | None:
    """The player and the judge, read at their first use. `None` where they would not help."""
    if not has_network(rules):
        return None
    return _read_once("duel" if rules.players == 2 else "group")
