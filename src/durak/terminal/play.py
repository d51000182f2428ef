"""A person's game against bots, at a prompt."""

import sys
import time
from collections.abc import Callable, Mapping

from durak.arena.custom_bots import Forfeit
from durak.bots import Bot
from durak.records import Record
from durak.records.record import RESIGN_WORDS
from durak.records.text import printable
from durak.rules import DONE, Game, Move
from durak.terminal import series
from durak.terminal.screen import Screen, read_line, rules_and_customs
from durak.terminal.typed_moves import read_moves

HELP = """\
  7s, 10h, qd      play a card: its rank, then c, d, h or s, or the suit's symbol
  7п, дч, туз пик  the same in Russian; also беру, бито and перевод
  7s 7c            play several, where the rules allow it
  7s/9s            cover 7s with 9s, if it could cover another card too
  transfer 7c      pass the attack on (or: show 7h)
  t                take the cards
  d                done: end your turn as an attacker
  q                save and quit
  resign           give up the game"""
_QUIT = ("q", "quit", "exit", "й", "выход")


def ask_to_deal() -> None:
    """Wait between two games of a series. Leaving raises `EOFError`."""
    # Moves that were typed ahead must not answer the question.
    while line := _read("\nEnter deals the next game, and q leaves. "):
        if line in _QUIT:
            raise EOFError


def introduce(record: Record, screen: Screen) -> None:
    """The rules, and how the game began or who has resigned from it."""
    game = record.game
    title = "Durak"
    if series.TAG in record.tags:
        title, screen.score = f"Durak, game {series.number(record)}", _score(record, screen)
    screen.say(f"{title}: {rules_and_customs(record)}. Type a card like 7s, or ? for help.")
    if not game.ply:
        if record.customs.redeal and 0 in record.comments:
            screen.say(printable(record.comments[0]))
        screen.opening(game.view(screen.you), record.customs)
    for seat in record.resignations:
        screen.resignation(seat)


def show_score(record: Record, screen: Screen) -> None:
    """After a game of a series."""
    if series.TAG in record.tags:
        screen.say(f"After game {series.number(record)}, {_score(record, screen)}.")


def _score(record: Record, screen: Screen) -> str:
    if not (results := series.results(record)):
        return ""
    counts = zip(screen.people, series.times_durak(record), strict=True)
    text = "times durak: " + ", ".join(f"{name} ({count})" for name, count in counts)
    return f"{text}; draws: {results.count('draw')}" if "draw" in results else text


def play_game(
    game: Game,
    screen: Screen,
    opponents: Mapping[int, Bot],
    pause_s: float,
    save: Callable[[], None],
) -> None:
    """Play to the end, calling `save` before each question. Leaving early raises `EOFError`."""
    if game.view(None).table:
        screen.heading(game.view(None))
    while (turn := game.turn) is not None:
        view = game.view(turn)
        if not view.table:
            screen.heading(view)
        if turn in opponents:
            due = time.monotonic() + pause_s
            try:
                move = opponents[turn].choose(view)
            except Forfeit as forfeit:
                screen.say(f"{screen.names[turn]} forfeits: it {forfeit.report}")
                game.resign(turn)
                return
            if screen.you in view.playing:
                time.sleep(max(0, due - time.monotonic()))
            _play_and_show(game, screen, move, turn)
        elif view.legal_moves() == (DONE,):
            _play_and_show(game, screen, DONE, turn)
        else:
            save()
            screen.position(view)
            for move in _ask(game, screen, turn):
                _play_and_show(game, screen, move, turn)


def _play_and_show(game: Game, screen: Screen, move: Move | str, seat: int) -> None:
    before = game.view(None)
    game.play(move, seat)
    screen.step(before, game.history[-1], game.view(None))


def _ask(game: Game, screen: Screen, seat: int) -> list[Move]:
    while True:
        line = _read("> ")
        if line in _QUIT:
            raise EOFError
        if line in ("?", "h", "help"):
            screen.say(HELP)
        elif line in RESIGN_WORDS:
            if _read("Give up, and be the durak? (y/n) ") in ("y", "yes", "д", "да"):
                game.resign(seat)
                return []
        elif not line:
            screen.position(game.view(seat))
        else:
            try:
                return read_moves(game, line)
            except ValueError as error:
                screen.refusal(error)


def _read(prompt: str) -> str:
    line = read_line(prompt)
    if not sys.stdin.isatty():
        print()  # No terminal echoed the newline.
    return line.strip().lower()
