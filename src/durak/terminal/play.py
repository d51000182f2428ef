"""A person's game against bots, at a prompt."""

import sys
import time
from collections.abc import Callable, Mapping

from durak.arena.custom_bots import Forfeit
from durak.bots import Bot
from durak.records import Record
from durak.records.record import RESIGN_WORDS
from durak.records.values import rules_text
from durak.rules import DONE, Game, Move
from durak.terminal.screen import Screen, read_line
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


def introduce(record: Record, screen: Screen) -> None:
    """The rules, and how the game began or who has resigned from it."""
    game = record.game
    screen.say(f"Durak: {rules_text(game.rules)}. Type a card like 7s, or ? for help.")
    if not game.ply:
        screen.opening(game.view(screen.you))
    for seat in record.resignations:
        screen.resignation(seat)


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
            _play_and_show(game, screen, move)
        elif view.legal_moves() == (DONE,):
            _play_and_show(game, screen, DONE)
        else:
            save()
            screen.position(view)
            for move in _ask(game, screen, turn):
                _play_and_show(game, screen, move)


def _play_and_show(game: Game, screen: Screen, move: Move | str) -> None:
    before = game.view(None)
    game.play(move)
    screen.step(before, game.history[-1], game.view(None))


def _ask(game: Game, screen: Screen, seat: int) -> list[Move]:
    while True:
        line = _read("> ")
        if line in ("q", "quit", "exit", "й", "выход"):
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
    return line.lstrip("\ufeff").strip().lower()
