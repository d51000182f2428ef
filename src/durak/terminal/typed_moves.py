"""What a player types, read as moves."""

import re
from contextlib import suppress

from durak.rules import DONE, TAKE, Card, Game, IllegalMove, Move, NotationError, View
from durak.rules.errors import quoted

# The Cyrillic letters are those on the T and D keys, and the Т that looks like a T.
_WORDS = dict.fromkeys(["t", "take", "е", "т", "беру"], TAKE)
_WORDS |= dict.fromkeys(["d", "done", "pass", "в", "бито", "пас"], DONE)


def read_moves(game: Game, line: str) -> list[Move]:
    """The moves in a line such as `7s`, `7s 7c d` or `7s/9s`. They are all legal, or it raises."""
    trial, moves = game.copy(), list[Move]()
    for word in _words(line):
        if moves and (trial.turn != game.turn or trial.history[-1].end):
            raise IllegalMove(f"your turn would end with {moves[-1]}, so enter only that much")
        moves.append(_move(trial.view(trial.turn), word))
        trial.play(moves[-1])
    return moves


def _words(line: str) -> list[str]:
    words = line.lower().replace(",", " ").split()
    if len(words) == 2 and not set(words) <= set(_WORDS):
        with suppress(NotationError):
            return [str(Card.parse("".join(words)))]
    text = re.sub(r" ?([/:]) ?", r"\1", " ".join(words))
    return re.sub(r"\b(transfer|show) ", r"\1:", text).split()


def _move(view: View, word: str) -> Move:
    if word in _WORDS:
        return _WORDS[word]
    if "/" in word or ":" in word:
        return Move.parse(word)
    try:
        card = Card.parse(word)
    except NotationError:
        raise NotationError(
            f"{quoted(word)} is not a card or a command: type a card like 7s or 10h, or ? for help"
        ) from None
    if refusal := view.why_not(card):
        raise refusal
    moves = [move for move in view.legal_moves() if move.card == card]
    if len(moves) > 1:
        raise IllegalMove(f"say which you mean: {' or '.join(map(str, moves))}")
    return moves[0]
