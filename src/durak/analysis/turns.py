"""Which of a seat's moves were decisions, and what it could have done instead."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from durak.rules import DONE, HAND_SIZE, Game, Move, Step, View


class Turn(NamedTuple):
    """A move that a review can judge."""

    ply: int
    """How many moves came before it."""
    view: View
    laid: list[Move]
    """This move and the seat's next ones, if nobody did more than pass early in between."""


def turns_of(game: Game, seat: int) -> Iterator[Turn]:
    """The seat's moves, on turn or not. At the free pace, passes that cost nothing are left out."""
    position, history = game.rewound(0), game.history
    free = game.rules.pace == "free"
    for ply, step in enumerate(history):
        if step.seat == seat and not (free and _is_harmless_pass(position, history[ply:])):
            yield Turn(ply, with_pass_withdrawn(position.view(seat)), _laid(history[ply:], free))
        position.play(step.move, step.seat)


def with_pass_withdrawn(view: View) -> View:
    """The view as if the seat had not passed yet, where its pass stands and it may still add.

    There it may also keep silent, which is no move. Here that choice is `done`.
    """
    if view.seat not in view.passed or not view.legal_moves():
        return view
    history = list(view.history)
    del history[max(i for i, step in enumerate(history) if step[:2] == (view.seat, DONE))]
    game = view.sample(random.Random(0)).rewound(0)
    for step in history:
        game.play(step.move, step.seat)
    return game.view(view.seat)


def _is_harmless_pass(before: Game, steps: Sequence[Step]) -> bool:
    """Whether the first step is a pass that was not the seat's last word on an answered table."""
    (seat, move, _), view = steps[0], before.view(None)
    if move != DONE:
        return False
    if view.uncovered and not view.bout.taking:
        return True
    game = before.copy()
    for step in steps:
        if step.seat == seat and step.move != DONE:
            return True
        game.play(step.move, step.seat)
        if step.end:
            return False
        if seat not in game.view(None).passed:
            return True
    return True  # The game stops within the bout, when he could still have added.


def _laid(steps: Sequence[Step], free: bool) -> list[Move]:
    laid: list[Move] = []
    for seat, move, end in steps:
        if seat == steps[0].seat:
            laid.append(move)
        elif not (free and move == DONE):
            break
        if end or len(laid) == HAND_SIZE:
            break
    return laid
