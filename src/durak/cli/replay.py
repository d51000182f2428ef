"""`durak replay`: a saved game, told move by move."""

from typing import Annotated

import typer

from durak.cli.errors import as_misuse
from durak.cli.files import GameNumber, RecordFile, read_game
from durak.rules.deal import check_seat


def replay(
    file: RecordFile,
    seat: Annotated[
        int | None, typer.Option(help="Show only this seat's hand. Seats count from 0.")
    ] = None,
    step: Annotated[bool, typer.Option("--step", help="Wait for Enter after each bout.")] = False,
    game: GameNumber = None,
) -> None:
    """Check a saved game and show it bout by bout.

    Example: durak replay evening.durak --seat 0
    """
    from durak.terminal.replay import show_record

    record = read_game(file, game)
    if seat is not None:
        with as_misuse():
            check_seat(record.game.rules, seat)
    show_record(record, seat, step)
