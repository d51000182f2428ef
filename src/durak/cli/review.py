"""`durak review`: a saved game's expected scores and mistakes."""

import json
from typing import Annotated

import typer

from durak.cli.errors import as_misuse
from durak.cli.files import GameNumber, RecordFile, read_game
from durak.rules.deal import check_seat


def review(
    file: RecordFile,
    seat: Annotated[
        int | None,
        typer.Option(help="The seat to review, counted from 0. [default: the first person, or 0]"),
    ] = None,
    worst: Annotated[int, typer.Option(min=0, help="How many mistakes to show.")] = 5,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the whole review as JSON.")
    ] = False,
    game: GameNumber = None,
) -> None:
    """Find a player's mistakes in a saved game.

    It shows how their expected score went, and their worst decisions.

    Example: durak review evening.durak --seat 0
    """
    from durak.analysis.documents import coaching_json
    from durak.terminal.review import review_with_progress, show_review

    record = read_game(file, game)
    if seat is None:
        kinds = record.tags.get("Seats", "").lower().split()[: record.game.rules.players]
        seat = kinds.index("human") if "human" in kinds else 0
    with as_misuse():
        check_seat(record.game.rules, seat)
    found = review_with_progress(record, seat)
    if as_json:
        print(json.dumps(coaching_json(found)))
    else:
        show_review(record, found, worst)
