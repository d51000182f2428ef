"""Play matches between bots, whether they are built in or your own."""

from durak.arena.executors import dask_cluster, local_processes
from durak.arena.matches import Match, play_match
from durak.arena.results import Estimate, Forfeited, PlayedGame, Results

__all__ = [
    "Estimate",
    "Forfeited",
    "Match",
    "PlayedGame",
    "Results",
    "dask_cluster",
    "local_processes",
    "play_match",
]
