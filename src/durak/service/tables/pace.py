"""Who is waited for in a bout, and which late moves still count at the free pace."""

from collections.abc import Sequence
from itertools import takewhile

from durak.rules import DONE, Game, IllegalMove, Move, Step, View
from durak.service.errors import Refusal

_CAUSES = {
    "at-limit": "the table filled up first",
    "bout-over": "the bout ended first",
    "lapsed": "passes have lapsed since then",
    "changed": "the position has changed since then",
    "repeat": "this has been done already",
}
_CAUSE_OF_CODE = {"at-limit": "at-limit", "passed-already": "repeat"}


def yet_to_pass(game: Game) -> tuple[int, ...]:
    """Once the defender has answered, the attackers who hold up the bout, in asking order."""
    view = game.view(None)
    if view.outcome or not view.table or (view.uncovered and not view.bout.taking):
        return ()
    return tuple(s for s in view.bout.attackers if view.hand_sizes[s] and s not in view.passed)


def changes_position(step: Step) -> bool:
    return step.move != DONE or step.end is not None


def has_choice(game: Game, seat: int) -> bool:
    """One who has passed has a choice even with a single move: he needn't make it."""
    moves = game.legal_moves(seat)
    return len(moves) > 1 or (seat != game.turn and DONE not in moves and bool(moves))


def too_late(cause: str) -> Refusal:
    return Refusal("stale-ply", _CAUSES[cause], cause=cause)


def check_late_move(game: Game, seat: int, move: Move, missed: int) -> None:
    """Refuse a move that was chosen without seeing the last `missed` moves, unless it counts."""
    seen, since = game.history[: game.ply - missed], game.history[game.ply - missed :]
    for step in since:
        if (step.seat, step.move) == (seat, move):
            raise too_late("repeat")
        if step.end:
            raise too_late("bout-over")
    if move == DONE and _passes_lapse(seen, since):
        raise too_late("lapsed")
    try:
        game.copy().play(move, seat)
    except IllegalMove as error:
        raise too_late(_CAUSE_OF_CODE.get(error.code, "changed")) from None


def _passes_lapse(seen: Sequence[Step], since: Sequence[Step]) -> bool:
    bout = takewhile(lambda step: not step.end, reversed(seen))
    ranks = {step.move.card.rank for step in bout if step.move.card}
    for kind, card, _ in (step.move for step in since):
        if kind in ("take", "transfer", "show"):
            return True
        if card and kind == "cover" and card.rank not in ranks:
            return True
        if card:
            ranks.add(card.rank)
    return False


def view_on_turn(game: Game, seat: int) -> View:
    """What an attacker will see if all who are asked before him pass."""
    game = game.copy()
    while game.turn != seat:
        game.play(DONE)
    return game.view(seat)
