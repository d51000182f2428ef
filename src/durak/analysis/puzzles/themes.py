"""The ideas that a puzzle's solution needs."""

from collections.abc import Iterator

from durak.analysis.puzzles.collection import PLAYER_SEAT, THEMES
from durak.analysis.puzzles.playing import solving, winning_moves
from durak.analysis.reasons.facts import Facts
from durak.analysis.work import Work
from durak.rules import DONE, TAKE, Game, Move


def finding_themes(game: Game) -> Work[list[str]]:
    """Those of the main line's moves that are the only way to win."""
    game, found = game.copy(), set[str]()
    for move in (yield from solving(game)):
        is_choice = game.turn == PLAYER_SEAT and len(game.legal_moves()) > 1
        if is_choice and (yield from winning_moves(game)) == [move]:
            found.update(_themes_of(Facts(game.view(PLAYER_SEAT)), move))
        game.play(move)
    return [theme for theme in THEMES if theme in found]


def _themes_of(facts: Facts, move: Move) -> Iterator[str]:
    card, options = move.card, facts.playable(move.kind, move.target)
    if move == TAKE:
        yield "pick-up"
    if move == DONE:
        yield "hold-back"
    if card is None:
        return
    if move.kind == "cover":
        if card != options[0]:
            yield "dear-cover"
    elif not facts.view.table:
        if facts.is_trump(card) and not facts.is_trump(options[0]):
            yield "trump-lead"
        if sum(other.rank == card.rank for other in facts.view.hand) > 1:
            yield "pair"
        if facts.needs_trump(card):
            yield "missing-suit"
        if not facts.is_trump(card) and facts.is_lower(options[0], card):
            yield "low-card-last"
