"""The levels that look ahead."""

from durak.bots.normal import Normal


class Searcher(Normal):
    pass


class Hard(Searcher):
    pass


class Expert(Searcher):
    pass


class Master(Searcher):
    pass


def warm_up() -> None:
    """Compile the engine, or load it from the cache."""
