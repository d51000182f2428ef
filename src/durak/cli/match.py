"""`durak match` and `durak ladder`: bots against each other."""

import json
from pathlib import Path
from typing import Annotated

import typer

from durak.cli import options
from durak.cli.errors import INTERRUPTED, Misuse
from durak.cli.option_groups import with_option_groups

_BOT = (
    'A built-in bot (hard), your class (my_bot.py:MyBot) or a program ("exec:node bot.mjs").'
    " Settings follow a comma (master,iterations=0)."
)


@with_option_groups
def match(
    a: Annotated[str, typer.Argument(metavar="A", help=_BOT, autocompletion=options.complete_bot)],
    b: Annotated[
        str, typer.Argument(metavar="B", help="Its opponent.", autocompletion=options.complete_bot)
    ],
    games: Annotated[
        int, typer.Option(help="How many games to play, rounded up to whole deals.", metavar="N")
    ] = 1000,
    *,
    rule_options: options.RuleOptions,
    match_options: options.MatchOptions,
    save: Annotated[
        Path | None, typer.Option(help="A new file for the records of all games.", metavar="FILE")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Measure one bot against another.

    Every deal is played with A in each seat, and copies of B in the others. Ctrl-C prints the
    results so far.

    Example: durak match hard normal --preset table --games 400
    """
    from durak.cli.match_runner import play_all
    from durak.terminal.match_reports import match_report

    [results] = play_all([(a, b)], rule_options.rules(), games, match_options, save)
    print(json.dumps(results.summary(), indent=2) if as_json else match_report(results))
    if results.interrupted:
        raise typer.Exit(INTERRUPTED)


@with_option_groups
def ladder(
    bots: Annotated[
        list[str] | None,
        typer.Argument(metavar="BOT", help=_BOT, autocompletion=options.complete_bot),
    ] = None,
    only: Annotated[bool, typer.Option("--only", help="Rate only the bots named.")] = False,
    games: Annotated[int, typer.Option(help="How many games each pair plays.", metavar="N")] = 100,
    *,
    rule_options: options.RuleOptions,
    match_options: options.MatchOptions,
    as_json: options.Json = False,
) -> None:
    """Rate all levels, and any bots of your own.

    Each level meets the two below it, and each bot that you name meets everybody. Ctrl-C prints the
    ratings so far.

    Example: durak ladder my_bot.py:MyBot --games 200
    """
    from durak.arena.ladder import pairings, rate
    from durak.cli.match_runner import play_all
    from durak.terminal.match_reports import ladder_report

    rules, pairs = rule_options.rules(), pairings(bots or [], only)
    if not pairs:
        raise Misuse("--only needs at least two different bots")
    matches = play_all(pairs, rules, games, match_options)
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
