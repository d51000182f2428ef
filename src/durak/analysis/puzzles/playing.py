"""Playing a puzzle out: judging the player's moves, and answering them."""

from typing import Literal, NamedTuple

from durak.analysis.appraisals import DRAW, WIN, Appraisal, proved
from durak.analysis.appraising import NODES, prove
from durak.analysis.puzzles.collection import PLAYER_SEAT
from durak.analysis.work import Work
from durak.bots.costs import card_cost
from durak.rules import DONE, TAKE, Game, Move


class Attempt(NamedTuple):
    """What came of a move in a puzzle."""

    verdict: Literal["right", "wrong", "solved"]
    result: Literal["win", "draw", "loss"]
    moves: list[Move]
    """The move, and what followed it."""


class LostLine(ValueError):
    """The player can no longer win from here."""

    def __init__(self, message: str = "this line is no longer won: go back to the start") -> None:
        super().__init__(message)


def move_results(game: Game) -> Work[dict[Move, int]]:
    """What each legal move leads to for the seat that makes it, with the cheapest move first."""
    view = game.view(game.turn)
    proofs = yield from prove(view)
    legal = view.legal_moves()
    if len(proofs) < len(legal):
        proofs = yield from prove(view, NODES * len(legal))
    if len(proofs) < len(legal):
        raise OverflowError("this endgame is too big for a puzzle")

    def cost(move: Move) -> tuple[int, ...]:
        return (0, card_cost(move.card, view.trump), move.card.suit) if move.card else (1,)

    return {move: proofs[move] for move in sorted(proofs, key=cost)}


def appraising_exactly(game: Game) -> Work[list[Appraisal]]:
    """Every move's exact appraisal, with the cheapest of the best first."""
    results = yield from move_results(game)
    return [
        proved(move, results[move]) for move in sorted(results, key=lambda move: -results[move])
    ]


def winning_moves(game: Game) -> Work[list[Move]]:
    found = [move for move, value in (yield from move_results(game)).items() if value == WIN]
    if not found:
        raise LostLine
    return found


def attempting(game: Game, move: Move) -> Work[Attempt]:
    """Judge the player's move and answer it. The game is left as it was."""
    after = game.copy()
    after.play(move)
    results = yield from move_results(game)
    if WIN not in results.values():
        raise LostLine
    if results[move] == WIN:
        moves = [move, *(yield from _play_defence(after))]
        return Attempt("solved" if after.outcome else "right", "win", moves)
    moves = [move]
    if after.turn == 1 - PLAYER_SEAT:
        replies = yield from move_results(after)
        moves.append(max(replies, key=replies.__getitem__))
    return Attempt("wrong", "draw" if results[move] == DRAW else "loss", moves)


def solving(game: Game) -> Work[list[Move]]:
    """The main line to the end: the cheapest winning move each time, against the best defence."""
    game, line = game.copy(), []
    while game.outcome is None:
        move = (yield from winning_moves(game))[0]
        game.play(move)
        line += [move, *(yield from _play_defence(game))]
    return line


def _play_defence(game: Game) -> Work[list[Move]]:
    """Make the opponent's moves, and the player's forced passes, until it is the player's turn."""
    moves = []
    while game.outcome is None:
        legal = game.legal_moves()
        if game.turn == PLAYER_SEAT and legal != (DONE,):
            break
        moves.append(legal[0] if len(legal) == 1 else (yield from _most_stubborn_move(game)))
        game.play(moves[-1])
    return moves


def _most_stubborn_move(game: Game) -> Work[Move]:
    """All moves lose, so pick the one that leaves the smallest share of winning answers."""
    shares = {}
    for move in (yield from move_results(game)):
        after = game.copy()
        after.play(move)
        shares[move] = yield from _winning_share(after)
    return min(shares, key=lambda move: (shares[move], move == TAKE))


def _winning_share(game: Game) -> Work[float]:
    """The share of winning moves at the player's next choice; above 1 if he is never asked."""
    if game.outcome is not None:
        return 2
    legal, shares = game.legal_moves(), []
    if game.turn == PLAYER_SEAT and len(legal) > 1:
        return len((yield from winning_moves(game))) / len(legal)
    for move in legal:
        after = game.copy()
        after.play(move)
        shares.append((yield from _winning_share(after)))
    return min(shares)
