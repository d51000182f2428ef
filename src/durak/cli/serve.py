"""`durak serve`: the table in the browser."""

import os
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from durak.cli.errors import Failure, Misuse, as_misuse
from durak.cli.storage import DataFolder, check_database_url, default_folder

if TYPE_CHECKING:
    from durak.server.http.addresses import Addresses


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on. 0 picks a free one.")
    ] = 8036,
    data: DataFolder = None,
    browser: Annotated[bool, typer.Option(help="Open the game in the browser.")] = True,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that players use, behind a proxy or tunnel."),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE:CLASS",
            help='Offer your own bot, or a program ("exec:node bot.mjs"). Repeatable.',
        ),
    ] = None,
    think_ms: Annotated[
        int, typer.Option(min=0, max=10_000, help="Milliseconds that a bot takes over a move.")
    ] = 300,
    workers: Annotated[
        int,
        typer.Option(
            min=0,
            max=64,
            help="The most processes that run the engine. With 0 there are no hints or reviews, "
            "and the stronger levels play much as normal does.",
        ),
    ] = min(2, os.cpu_count() or 1),
    grace: Annotated[
        float,
        typer.Option(
            min=0,
            help="Seconds until a bot plays for someone who is away. A friends' game without "
            "a clock waits until the others ask for the bot.",
        ),
    ] = 30,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=N", help="Change a limit, like tables=100. Repeatable."),
    ] = None,
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"], typer.Option(help="How much to log.")
    ] = "info",
    site: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            envvar="DURAK_SITE_FOLDER",
            help="A folder that scripts/site built. With it, the installed app plays offline.",
        ),
    ] = None,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="DURAK_DATABASE",
            help="Keep games in PostgreSQL instead of --data. Several servers can share it.",
        ),
    ] = None,
    strangers: Annotated[
        bool, typer.Option(help="Offer Find a game, which pairs strangers for rated duels.")
    ] = False,
    keep_days: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=36500,
            help="Delete games and tables so many days after their last change.  [default: never]",
        ),
    ] = None,
) -> None:
    """Play in the browser, against the computer or friends.

    Example: durak serve --host 0.0.0.0
    """
    import logging

    from durak.server import run
    from durak.server.http.addresses import check_public_url
    from durak.server.settings import Settings
    from durak.service.errors import CannotStart
    from durak.service.limits.settings import Limits

    if data and database:
        raise Misuse(
            "games are kept in --data or in --database (DURAK_DATABASE), not both: leave one out. "
            "durak move-data copies a folder's games into a database"
        )
    with as_misuse():
        settings = Settings(
            data=data or default_folder(),
            host=host,
            port=port,
            public_url=check_public_url(public_url) if public_url else None,
            think_ms=think_ms,
            workers=workers,
            grace=grace,
            custom_bots=tuple(bot or ()),
            limits=Limits.parse(limit or ()),
            site=site,
            database=check_database_url(database) if database else None,
            strangers=strangers,
            keep_days=keep_days,
            metrics_token=os.environ.get("DURAK_METRICS_TOKEN"),
        )
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    logging.getLogger("durak").setLevel(log_level.upper())
    try:
        run.serve(
            settings,
            partial(_announce, data="PostgreSQL" if database else settings.data, browser=browser),
        )
    except CannotStart as error:
        raise Failure(str(error)) from None


def _announce(addresses: "Addresses", secret: str | None, data: object, browser: bool) -> None:
    import threading
    import webbrowser

    # Browsers send no fragment, so no request has the secret in its address.
    own_page = f"{addresses.own_url}/owner#{secret}" if secret else addresses.own_url
    print(f"Play at {addresses.own_url}")
    if secret:
        print(f"For the button that lets friends on your network in, open {own_page}")
    elif addresses.local_only:
        print("Friends can't reach it yet: it has no address but this machine's own.")
    else:
        print(f"Share with friends: {addresses.share_url()}")
    print(f"Games are kept in {data}. Ctrl-C stops the server.", flush=True)
    # Without a desktop, Python would start a text browser in this very terminal.
    desktop = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & {*os.environ}
    if browser and desktop:
        threading.Thread(target=webbrowser.open, args=[own_page], daemon=True).start()
