"""`durak play`: a game in the terminal."""

import shlex
import sys
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from durak import Customs, Game, NotationError, Rules, records
from durak.cli import options
from durak.cli.errors import INTERRUPTED, Failure, Misuse, OutputFailure, as_misuse
from durak.cli.files import read_record
from durak.cli.option_groups import with_option_groups
from durak.records.header import parse_seat
from durak.records.record import Tags
from durak.records.text import printable

if TYPE_CHECKING:
    from durak.bots import Bot
    from durak.terminal.saved import GameFile

PAUSE_S = 0.4


@with_option_groups
def play(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="An unfinished game to go on with.")
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with FILE, or with the game you last left.")
    ] = False,
    level: Annotated[
        str | None,
        typer.Option(
            help="Your opponent: easy, normal, hard, expert, master, my_bot.py:MyBot or"
            ' "exec:node bot.mjs".  [default: normal]',
            metavar="BOT",
            autocompletion=options.complete_bot,
        ),
    ] = None,
    *,
    rule_options: options.RuleOptions,
    as_series: Annotated[
        bool, typer.Option("--series", help="Play game after game, and keep the score.")
    ] = False,
    custom_options: options.CustomOptions,
    seat: Annotated[
        int | None, typer.Option(help="Your seat, counted from 0.  [default: 0]", metavar="N")
    ] = None,
    seed: options.Seed = None,
    think_ms: options.ThinkMs = 300,
    save: Annotated[
        Path | None,
        typer.Option(help="Where to keep the game.  [default: your data folder]", metavar="FILE"),
    ] = None,
) -> None:
    """Play against the computer in the terminal.

    The game is saved as you go. Leave with Ctrl-C, and come back with --resume.

    Example: durak play --preset table --level hard --series
    """
    from durak import bots
    from durak.terminal import saved, series

    if sys.stdin is None:
        raise Failure("standard input is closed, so no move could be typed")
    if resume and file is None and (file := saved.last_unfinished()) is None:
        raise Failure("there is no unfinished game to resume")
    if file is None:
        customs = custom_options.customs()
        game, redeals = series.deal(rule_options.rules(), customs, seed)
        record = _new_record(game, redeals, customs)
    elif (rule_options, custom_options) != (options.RuleOptions(), options.CustomOptions()):
        raise Misuse("a saved game has its own rules, so leave those options out")
    else:
        record = _unfinished(file)
    as_read = record
    if as_series or custom_options.lead:
        record = _with_tags(record, {series.TAG: "; ".join(series.results(record))})
    if save is not None and save != file and save.is_file() and save.stat().st_size:
        raise Failure(
            f"{_shell_quoted(save)} exists: choose another name, or go on with it by --resume"
        )

    # A record may name a level, but never code to run.
    saved_level = record.tags.get("Level")
    if not level and saved_level and saved_level not in bots.NAMES:
        print(f"Normal plays in place of {printable(saved_level)}. To keep that, give --level.")
    level = level or (saved_level if saved_level in bots.NAMES else "normal")
    seat = _your_seat(record, seat)
    opponents, name = _opponents(level, record.game.rules, seat, seed, think_ms)
    if save is None:
        # Only this command writes a Level. Any other record is left as it is.
        save = file if file and saved_level else saved.new_path()
        with suppress(OSError):  # Saving will say what is wrong.
            save.parent.mkdir(parents=True, exist_ok=True)
    names = ["Player" if other == seat else name for other in range(record.game.rules.players)]
    tags = {"Level": level, "Seat": str(seat)}
    kept = saved.GameFile(save, as_read if save == file else None)
    _play_and_save(record := _seated(record, names, tags), seat, opponents, kept)
    while series.TAG in record.tags:
        save, tags[series.TAG] = series.next_path(record, save), "; ".join(series.results(record))
        record = _seated(_new_record(*series.next_game(record, seed), record.customs), names, tags)
        _play_and_save(record, seat, opponents, saved.GameFile(save), ask_first=True)


def _new_record(game: Game, redeals: int, customs: Customs) -> records.Record:
    remark = f"Redeals for five or six of a suit: {redeals}."
    comments = {0: remark} if redeals else {}
    return records.Record(game, (), {"Date": str(date.today())}, comments, customs=customs)


def _unfinished(file: Path) -> records.Record:
    from durak.terminal import series

    record = read_record(file)
    if record.game.outcome is not None:
        raise Failure(f"that game is over: see it with durak replay {_shell_quoted(file)}")
    try:
        series.results(record)
    except NotationError as error:
        raise Failure(f"{printable(str(file))}: {error}") from None
    return record


def _seated(record: records.Record, names: list[str], tags: dict[str, str]) -> records.Record:
    """The record with these players, except that one who has resigned keeps his name."""
    before = record.names or [""] * len(names)
    names = [before[s] if s in record.resignations else name for s, name in enumerate(names)]
    return _with_tags(replace(record, names=names), tags)


def _with_tags(record: records.Record, tags: dict[str, str]) -> records.Record:
    new = Tags(tags)
    kept = {name: text for name, text in record.tags.items() if name not in new}
    return replace(record, tags=Tags(kept | tags))


def _your_seat(record: records.Record, asked: int | None) -> int:
    rules = record.game.rules
    first_free = min(set(range(rules.players)) - set(record.resignations), default=0)
    with as_misuse():
        text = record.tags.get("Seat", str(first_free)) if asked is None else str(asked)
        seat = parse_seat(text, rules)
    if seat in record.resignations:
        raise Misuse(f"seat {seat} has resigned from this game: choose another with --seat")
    return seat


def _opponents(
    level: str, rules: Rules, you: int, seed: int | None, think_ms: float
) -> tuple[dict[int, "Bot"], str]:
    from durak import bots
    from durak.arena.entrants import Entrant

    seats = [seat for seat in range(rules.players) if seat != you]
    with as_misuse():
        entrant = Entrant.parse(level, think_ms, None)
        entrant.check_rules(rules)
        if entrant.is_custom:
            copies = {seat: entrant.custom_bot() for seat in seats}
            for copy in copies.values():
                copy.start()
            return dict(copies), copy.name
    if bots.needs_warm_up(entrant.source):
        print("Waking the opponent. The very first time, this takes a while.", file=sys.stderr)
        bots.warm_up()
    return dict.fromkeys(seats, entrant.built_in_bot(seed)), entrant.source.capitalize()


def _play_and_save(
    record: records.Record,
    seat: int,
    opponents: dict[int, "Bot"],
    file: "GameFile",
    ask_first: bool = False,
) -> None:
    from durak.terminal.play import ask_to_deal, introduce, play_game, show_score
    from durak.terminal.replay import seat_names
    from durak.terminal.saved import ChangedElsewhere
    from durak.terminal.screen import Screen

    path = file.path

    def save() -> None:
        try:
            file.save(record)
        except ChangedElsewhere:
            raise Failure(
                f"{_shell_quoted(path)} has changed, perhaps in another terminal, "
                "so this game stops and leaves the file as it is"
            ) from None
        except OSError as error:
            cause = f"can't save to {_shell_quoted(path)}: {error.strerror}"
            raise Failure(f"{cause}; name another place with --save") from None

    with suppress(ImportError):
        import readline  # noqa: F401  (Gives the prompt its arrow keys, where there is one.)

    save()
    screen = Screen(seat_names(record), record.game.deal.trump, seat)
    pause_s = PAUSE_S if sys.stdin.isatty() and sys.stdout.isatty() else 0
    try:
        if ask_first:
            ask_to_deal()
        introduce(record, screen)
        play_game(record.game, screen, opponents, pause_s, save)
    except (EOFError, KeyboardInterrupt) as leaving:
        save()
        screen.say(f"\nSaved. To go on: durak play --resume {_shell_quoted(path)}")
        raise typer.Exit(INTERRUPTED if isinstance(leaving, KeyboardInterrupt) else 0) from None
    except OutputFailure as failure:
        save()
        raise Failure(f"{failure}; the game is saved in {_shell_quoted(path)}") from None
    save()
    screen.ending(record)
    screen.cards_left(record.game)
    show_score(record, screen)
    screen.say(f"Saved. To learn from it: durak review {_shell_quoted(path)}")


def _shell_quoted(path: Path) -> str:
    text = printable(str(path))
    return f'"{text}"' if sys.platform == "win32" else shlex.quote(text)
