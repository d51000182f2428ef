"""`durak match` and `durak ladder`: bots against each other."""

import json
import random
from pathlib import Path
from typing import Annotated

import typer

from durak.cli import options
from durak.cli.errors import INTERRUPTED, Misuse, as_misuse

_BOT = "A level or yardstick (hard), one with settings (master,iterations=0), or my_bot.py:MyBot."


def match(
    a: Annotated[str, typer.Argument(metavar="A", help=_BOT, autocompletion=options.complete_bot)],
    b: Annotated[
        str, typer.Argument(metavar="B", help="Its opponent.", autocompletion=options.complete_bot)
    ],
    games: Annotated[int, typer.Option(help="Rounded up to whole deals.", metavar="N")] = 1000,
    preset: options.Preset = None,
    players: options.Players = None,
    deck: options.Deck = None,
    pace: options.Pace = None,
    first_limit: options.FirstLimit = None,
    throwers: options.Throwers = None,
    transfer: options.Transfer = None,
    teams: options.Teams = None,
    seed: options.Seed = None,
    think_ms: options.ThinkMs = 50,
    iterations: options.Iterations = None,
    jobs: options.Jobs = None,
    dask: options.Dask = None,
    move_limit: options.MoveLimit = 10,
    forfeits: options.Forfeits = Path("forfeits"),
    as_json: options.Json = False,
) -> None:
    """Measure one bot against another.

    Every deal is played with A in each seat, and copies of B in the others. Ctrl-C prints the
    results so far.

    Example: durak match hard normal --preset table --games 400
    """
    from durak.arena import Match
    from durak.cli.contest import play_all
    from durak.terminal.standings import match_report

    rules = options.rules_from(preset, players, deck, pace, first_limit, throwers, transfer, teams)
    with as_misuse():
        planned = Match(a, b, rules, games, _or_any(seed), think_ms, iterations, move_limit)
    [results] = play_all([planned], jobs, dask, forfeits)
    print(json.dumps(results.summary(), indent=2) if as_json else match_report(results))
    if results.interrupted:
        raise typer.Exit(INTERRUPTED)


def ladder(
    bots: Annotated[
        list[str] | None,
        typer.Argument(metavar="[BOT]...", help=_BOT, autocompletion=options.complete_bot),
    ] = None,
    only: Annotated[bool, typer.Option("--only", help="Rate only the bots named.")] = False,
    games: Annotated[int, typer.Option(help="For each pairing.", metavar="N")] = 100,
    preset: options.Preset = None,
    players: options.Players = None,
    deck: options.Deck = None,
    pace: options.Pace = None,
    first_limit: options.FirstLimit = None,
    throwers: options.Throwers = None,
    transfer: options.Transfer = None,
    teams: options.Teams = None,
    seed: options.Seed = None,
    think_ms: options.ThinkMs = 50,
    iterations: options.Iterations = None,
    jobs: options.Jobs = None,
    dask: options.Dask = None,
    move_limit: options.MoveLimit = 10,
    forfeits: options.Forfeits = Path("forfeits"),
    as_json: options.Json = False,
) -> None:
    """Rate all levels, and any bots of your own.

    Each level meets the two below it, and each bot that you name meets everybody. Ctrl-C prints the
    ratings so far.

    Example: durak ladder my_bot.py:MyBot --games 200
    """
    from durak.arena import Match
    from durak.arena.ladder import pairings, rate
    from durak.cli.contest import play_all
    from durak.terminal.standings import ladder_report

    rules = options.rules_from(preset, players, deck, pace, first_limit, throwers, transfer, teams)
    seed = _or_any(seed)
    with as_misuse():
        planned = [
            Match(a, b, rules, games, seed, think_ms, iterations, move_limit)
            for a, b in pairings(bots or [], only)
        ]
    if not planned:
        raise Misuse("--only needs at least two different bots")
    matches = play_all(planned, jobs, dask, forfeits)
    ratings, interrupted = rate(matches), matches[-1].interrupted
    report = {
        "format": 1,
        "interrupted": interrupted,
        "ratings": {name: rating._asdict() for name, rating in ratings.items()},
        "matches": [results.summary() for results in matches],
    }
    print(json.dumps(report, indent=2) if as_json else ladder_report(ratings, matches))
    if interrupted:
        raise typer.Exit(INTERRUPTED)


def _or_any(seed: int | None) -> int:
    return random.randrange(10**9) if seed is None else seed
