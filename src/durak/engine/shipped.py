"""The package's networks: `duel` for two players and `group` for more."""

from functools import cache

from durak.engine.compiling import Weights, read_network
from durak.rules import Rules

_read_once = cache(read_network)


def networks_for(rules: Rules) -> Weights | None:
    """The player and the judge, read at their first use. None knows the cards below the six."""
    return _read_once("duel" if rules.players == 2 else "group") if rules.deck <= 36 else None
