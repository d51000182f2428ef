"""Where a server keeps its games, and `durak move-data`."""

from pathlib import Path
from typing import Annotated

import typer

from durak.cli.errors import Failure, as_misuse

DataFolder = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where games are kept.  [default: your data folder]"),
]


def default_folder() -> Path:
    from durak.terminal.saved import data_folder

    return data_folder()


def check_database_url(url: str) -> str:
    if not url.startswith(("postgresql://", "postgres://")):
        raise ValueError("the database must be like postgresql://USER@HOST/NAME")
    return url


def move_data(
    database: Annotated[
        str,
        typer.Option(
            metavar="URL", envvar="DURAK_DATABASE", help="The address of an empty database."
        ),
    ],
    data: DataFolder = None,
) -> None:
    """Copy a stopped server's games into PostgreSQL. The folder keeps them too.

    Example: durak move-data --database postgresql://durak@localhost/durak
    """
    import asyncio

    from durak.service.errors import CannotStart
    from durak.storage import needing_postgres

    with as_misuse():
        check_database_url(database)
    try:
        with needing_postgres():
            from durak.storage.moving import move
        counts = asyncio.run(move(data or default_folder(), database))
    except CannotStart as error:
        raise Failure(str(error)) from None
    print(f"Copied {counts['tables']} tables and {counts['games']} games, with their players.")
