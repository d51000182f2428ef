"""`durak play`: a game in the terminal."""

from __future__ import annotations

import shlex
import sys
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from durak import Game, Rules, records
from durak.cli import options
from durak.cli.errors import INTERRUPTED, Failure, Misuse, as_misuse
from durak.cli.files import read_record
from durak.records.header import parse_seat
from durak.records.text import printable
from durak.records.values import rules_text

if TYPE_CHECKING:
    from durak.bots import Bot

PAUSE_S = 0.4


def play(
    file: Annotated[
        Path | None, typer.Argument(metavar="[FILE]", help="An unfinished game to go on with.")
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with FILE, or with the game you last left.")
    ] = False,
    level: Annotated[
        str | None,
        typer.Option(
            help="easy, normal, hard, expert, master, or my_bot.py:MyBot.  [default: normal]",
            metavar="BOT",
            autocompletion=options.complete_bot,
        ),
    ] = None,
    preset: options.Preset = None,
    players: options.Players = None,
    deck: options.Deck = None,
    pace: options.Pace = None,
    first_limit: options.FirstLimit = None,
    throwers: options.Throwers = None,
    transfer: options.Transfer = None,
    teams: options.Teams = None,
    seat: Annotated[int | None, typer.Option(help="Yours.  [default: 0]", metavar="N")] = None,
    seed: options.Seed = None,
    think_ms: options.ThinkMs = 300,
    save: Annotated[
        Path | None,
        typer.Option(help="Where to keep the game.  [default: your data folder]", metavar="FILE"),
    ] = None,
) -> None:
    """Play against the computer in the terminal.

    The game is saved as you go. Leave with Ctrl-C, and come back with --resume.

    Example: durak play --preset table --level hard
    """
    from durak import bots
    from durak.terminal import saved

    chosen = (players, deck, pace, first_limit, throwers, transfer, teams)
    if resume and file is None and (file := saved.last_unfinished()) is None:
        raise Failure("there is no unfinished game to resume")
    if file is None:
        game = Game(options.rules_from(preset, *chosen), seed)
        record = records.Record(game, tags={"Date": str(date.today())})
    elif preset is not None or any(option is not None for option in chosen):
        raise Misuse("a saved game has its own rules, so leave those options out")
    else:
        record = read_record(file)
        if record.game.outcome is not None:
            raise Failure(f"that game is over: see it with durak replay {_shell(file)}")
    if save is not None and save != file and save.is_file() and save.stat().st_size:
        raise Failure(f"{_shell(save)} exists: choose another name, or go on with it by --resume")

    # A record may name a level, but never code to run. One written elsewhere is left as it is.
    earlier = record.tags.get("Level")
    level = level or (earlier if earlier in bots.NAMES else "normal")
    with as_misuse():
        yours = record.tags.get("Seat", "0") if seat is None else str(seat)
        seat = parse_seat(yours, record.game.rules)
    opponents, name = _opponents(level, record.game.rules, seat, seed, think_ms)
    if save is None:
        save = file if file and earlier else saved.new_path()
        with suppress(OSError):  # Saving will say what is wrong.
            save.parent.mkdir(parents=True, exist_ok=True)
    names = ["Player" if other == seat else name for other in range(record.game.rules.players)]
    tags = {key: text for key, text in record.tags.items() if key.lower() not in ("level", "seat")}
    tags |= {"Level": level, "Seat": str(seat)}
    _sit_down(replace(record, names=names, tags=tags), seat, opponents, save)


def _opponents(
    level: str, rules: Rules, you: int, seed: int | None, think_ms: float
) -> tuple[dict[int, Bot], str]:
    from durak import bots
    from durak.arena.entrants import Entrant
    from durak.arena.guests import Guest

    seats = [seat for seat in range(rules.players) if seat != you]
    with as_misuse():
        entrant = Entrant.parse(level, think_ms, None)
        if entrant.is_guest:
            guests = {seat: Guest(entrant.source) for seat in seats}
            for guest in guests.values():
                guest.start()
            return dict(guests), guest.name
    if bots.needs_warm_up(entrant.source):
        print("Waking the opponent. The very first time, this takes a while.", file=sys.stderr)
        bots.warm_up()
    bot = bots.create(entrant.source, seed, entrant.think_ms, entrant.iterations)
    return dict.fromkeys(seats, bot), entrant.source.capitalize()


def _sit_down(record: records.Record, seat: int, opponents: dict[int, Bot], path: Path) -> None:
    from durak.terminal.play import play_game
    from durak.terminal.replay import seat_names
    from durak.terminal.screen import Screen

    def keep() -> None:
        try:
            records.save(record, path)
        except OSError as error:
            raise Failure(
                f"can't save to {_shell(path)}: {error.strerror}; name another place with --save"
            ) from None

    with suppress(ImportError):
        import readline  # noqa: F401  (Gives the prompt its arrow keys, where there is one.)

    game = record.game
    keep()
    screen = Screen(seat_names(record), game.deal.trump, seat)
    screen.say(f"Durak: {rules_text(game.rules)}. Type a card like 7s, or ? for help.")
    if not game.ply:
        screen.opening(game.view(seat))
    pause_s = PAUSE_S if sys.stdin.isatty() and sys.stdout.isatty() else 0
    try:
        play_game(game, screen, opponents, pause_s, keep)
    except (EOFError, KeyboardInterrupt) as leaving:
        keep()
        screen.say(f"\nSaved. To go on: durak play --resume {_shell(path)}")
        raise typer.Exit(INTERRUPTED if isinstance(leaving, KeyboardInterrupt) else 0) from None
    keep()
    if game.outcome is not None:
        screen.ending(game.outcome)
    screen.say(f"Saved. To learn from it: durak review {_shell(path)}")


def _shell(path: Path) -> str:
    text = printable(str(path))
    return f'"{text}"' if sys.platform == "win32" else shlex.quote(text)
