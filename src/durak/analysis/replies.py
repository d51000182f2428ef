"""The replies to a seat's move, as far as the seat could foresee them.

Where it learns nothing before its next turn, the move is worth what that turn is.
"""

import random
from typing import NamedTuple

from durak.analysis.appraisals import Appraisal, in_order, is_first_proved_best, with_known
from durak.analysis.appraising import appraise, distinct_moves, prove_open
from durak.analysis.endgames import is_near_end, is_open
from durak.analysis.reasons import Reason
from durak.analysis.reasons.facts import Facts
from durak.analysis.work import Work
from durak.bots.sense import goes_out
from durak.rules import DONE, TAKE, Game, Move, Step, View, beats

_DEALS, _OPEN_DEALS = 32, 8
_ABOUT_A_REPLY = ("new-rank", "known-rank", "easy-cover")


class Way(NamedTuple):
    """Moves that the seat could foresee."""

    choices: list[tuple[View, Move]]
    """The opponent's, in an endgame of two, where the seat knows all that he does."""
    is_sure: bool
    """False if it assumes that someone gladly plays his last card."""


def foreseen_way(game: Game, ply: int, next_ply: int) -> Way | None:
    """From the move made after `ply` moves to the position after `next_ply`."""
    position, seat = game.rewound(ply), game.history[ply].seat
    choices, is_sure = [], True
    for step in game.history[ply:next_ply]:
        view = position.view(seat)
        if seat not in view.playing and not game.rules.teams:
            break
        if _draws_unseen_card(seat, step):
            return None
        if position.ply > ply and not _is_forced(view, position, step):
            if is_open(view) and seat != step.seat == view.turn:
                choices.append((position.view(step.seat), step.move))
            elif _is_known_last_card(view, position, step):
                is_sure = False
            else:
                return None
        position.play(step.move, step.seat)
    return Way(choices, is_sure)


def worked_back(way: Way, end: Appraisal) -> Work[Appraisal]:
    """The seat's value at the start of the way, from that at its end."""
    value = end
    for view, move in reversed(way.choices):
        if value.exact and not value.score:  # The opponent can do no better than that.
            break
        moves = distinct_moves(view, move.target)
        appraisals = yield from appraise(view, moves, _DEALS, retries=1)
        appraisals = in_order(with_known(appraisals, _for_opponent(value)._replace(move=move)))
        value = _for_opponent(appraisals[0])._replace(exact=is_first_proved_best(appraisals))
    return value._replace(move=end.move, exact=value.exact and way.is_sure)


def blames_weak_reply(view: View, move: Move, reason: Reason) -> Work[bool]:
    """Whether the reason is a reply that the move allows, but the solver mostly finds a better."""
    if reason.code not in _ABOUT_A_REPLY or not is_near_end(view) or move.card is None:
        return False
    rank, cover, is_weak = move.card.rank, reason.params.get("cover"), []
    for seed in range(1 if is_open(view) else _OPEN_DEALS):
        game = view.sample(random.Random(seed))
        game.play(move, view.seat)
        if game.turn == view.seat and DONE in game.legal_moves():
            game.play(DONE)
        if game.turn in (None, view.seat):
            return False
        results = yield from prove_open(game.view(game.turn), game.deal)
        named = [
            result
            for reply, result in results.items()
            if reply.card and (reply.card == cover if cover else reply.card.rank == rank)
        ]
        if named:
            is_weak.append(max(named) < max(results.values()))
    return 2 * sum(is_weak) > len(is_weak)


def _for_opponent(value: Appraisal) -> Appraisal:
    return value._replace(chance=1 - value.chance + value.draw)


def _draws_unseen_card(seat: int, step: Step) -> bool:
    return bool(step.end and dict(step.end.drawn).get(seat, 0) > (step.end.trump_to == seat))


def _knows_hand(view: View, seat: int) -> bool:
    return seat == view.seat or len(Facts(view).holds(seat)) == view.hand_sizes[seat]


def _is_forced(view: View, position: Game, step: Step) -> bool:
    """Whether the seat of `view` can tell that the mover has no other move."""
    if _knows_hand(view, step.seat):
        return len(position.legal_moves(step.seat)) == 1
    facts = Facts(view)
    cards = facts.may_hold(step.seat)
    may_match = any(card.rank in facts.ranks for card in cards)
    if step.move == TAKE:
        may_cover = any(beats(card, low, view.trump) for card in cards for low in view.uncovered)
        return not may_cover and not (may_match and facts.may_be_transferred)
    return step.move == DONE and not may_match


def _is_known_last_card(view: View, position: Game, step: Step) -> bool:
    """Whether it is the only way to play a last card that the seat knows of."""
    own = position.view(step.seat)
    is_only_way = sum(move.card is not None for move in own.legal_moves()) == 1
    return _knows_hand(view, step.seat) and is_only_way and goes_out(own, step.move)
