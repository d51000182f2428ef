"""What a player types, read as moves."""

import re

from durak.rules import DONE, TAKE, Game, IllegalMove, Move, NotationError, View
from durak.rules.errors import quoted
from durak.rules.moves import group_moves
from durak.rules.spelling import AmbiguousCard

# The Cyrillic letters are those on the T and D keys, and the Т that looks like a T.
_KEYS = {"t": TAKE, "е": TAKE, "т": TAKE, "d": DONE, "в": DONE}


def read_moves(game: Game, line: str) -> list[Move]:
    """The moves in a line such as `7s`, `7s 7c d` or `7s/9s`. They are all legal, or it raises.

    All are made by the seat on turn, who at the free pace needn't wait for the defender's answer.
    """
    if "\ufffd" in line:  # What standard input gives for a byte that it can't decode.
        raise NotationError.of("not-utf8")
    trial, moves = game.copy(), list[Move]()
    words = re.sub(r" ?([/:]) ?", r"\1", " ".join(line.lower().replace(",", " ").split())).split()
    for group in group_moves(words):
        if moves and (not trial.legal_moves(game.turn) or trial.history[-1].end):
            raise IllegalMove(f"your turn would end with {moves[-1]}, so enter only that much")
        moves.append(_move(trial.view(game.turn), group))
        trial.play(moves[-1], game.turn)
    return moves


def _move(view: View, words: list[str]) -> Move:
    text = " ".join(words)
    if text in _KEYS:
        return _KEYS[text]
    if all(word in _KEYS for word in words):
        raise AmbiguousCard(
            f"{quoted(text)} could be a card or two commands: type a card without the space"
        )
    try:
        move = Move.parse(text)
    except NotationError as error:
        if isinstance(error, AmbiguousCard) or "/" in text or ":" in text:
            raise
        raise NotationError(
            f"{quoted(text)} is not a card or a command: type a card like 7s or 10h, or ? for help"
        ) from None
    if move.kind != "attack" or move.card is None:
        return move
    # A card alone does whatever it can.
    if refusal := view.why_not(move.card):
        raise refusal
    uses = [legal for legal in view.legal_moves() if legal.card == move.card]
    if len(uses) > 1:
        raise IllegalMove(f"say which you mean: {' or '.join(map(str, uses))}")
    return uses[0]
