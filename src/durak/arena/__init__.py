"""Matches and ratings between bots, built in or your own."""

from durak.arena.executors import dask_cluster, local_processes
from durak.arena.matches import Match, play_match
from durak.arena.results import Estimate, Results

__all__ = ["Estimate", "Match", "Results", "dask_cluster", "local_processes", "play_match"]
