"""What each reason's sentence claims, checked in the readable rules with all cards in sight.

A check gets only what a reader gets: the move that the sentence stands under, and its params. So a
sentence that is true only of some other move, which it doesn't name, fails.
"""

import itertools
import re
from functools import cache

from durak.rules import DONE, TAKE, Move, Rank, beats
from durak.rules.legal import legal_moves
from durak.rules.play import advance

LOSS, DRAW, WIN = -1, 0, 1
NEAR_TIE = 0.01


@cache
def minimax(state, seat):
    if state.outcome is not None:
        return DRAW if not state.outcome.losers else LOSS if seat in state.outcome.losers else WIN
    best, goal = (LOSS, WIN) if state.turn == seat else (WIN, LOSS)
    for move in legal_moves(state):
        result = minimax(advance(state, move)[0]._replace(discards=()), seat)
        best = max(best, result) if goal == WIN else min(best, result)
        if best == goal:
            break
    return best


class Truth:
    """A move in a game, as someone who sees every card would describe it."""

    def __init__(self, game, move, appraisals=(), seat=None):
        self.scores = {one.move: one.score for one in appraisals}
        self.seat = game.turn if seat is None else seat
        self.game, self.move, self.card = game, move, move.card
        view = self.view = game.view(self.seat)
        self.hand, self.legal, self.taking = view.hand, view.legal_moves(), view.bout.taking
        if (
            self.seat in view.passed
        ):  # At the free pace he may keep silent, which `done` stands for.
            self.legal += (DONE,)
        self.defender = game.hand(view.bout.defender)
        self.attackers = [card for seat in view.bout.attackers for card in game.hand(seat)]
        self.lying = [card for pair in view.table for card in pair if card]
        self.ranks = {card.rank for card in self.lying}
        self.room = len(view.table) < view.bout.limit and view.rules.throwers != "none"
        self.can_follow_up = view.rules.throwers != "none" or view.rules.pace == "several"
        self.addable = [move.card for move in self.legal if move.kind == "attack"]
        self.plain = [card for card in self.hand if not self.trump(card)]

    def trump(self, card):
        return card.suit == self.view.trump

    def good(self, card):
        return self.trump(card) or card.rank >= Rank.QUEEN

    def beaters(self, target, cards):
        return [card for card in cards if beats(card, target, self.view.trump)]

    def after(self):
        game = self.game.copy()
        if self.move != DONE or self.seat not in self.view.passed:
            game.play(self.move, self.seat)
        return game

    def instead(self, card):
        moves = [move for move in self.legal if move.card == card and move != self.move]
        return [Truth(self.game, move, seat=self.seat) for move in moves]

    def answers(self):
        """What the defender may do about this attack, if he is asked at once."""
        game = self.after()
        if game.turn == self.seat and not game.history[-1].end:
            game.play(DONE)
        return () if game.history[-1].end or self.taking else game.legal_moves()

    def result(self, move=None):
        """With best play. Nothing may be hidden, or the seat could not have known it."""
        assert len(self.game.stock) <= 1 and len(self.view.playing) == 2
        return minimax(advance(self.game._state, move or self.move, self.seat)[0], self.seat)

    def other_results(self):
        return [self.result(move) for move in self.legal if move != self.move]

    def can_defend(self, cards):
        options = [self.beaters(target, cards) for target in self.view.uncovered]
        return any(len(set(some)) == len(some) for some in itertools.product(*options))

    def defence_costs_trump(self):
        return self.can_defend(self.hand) and not self.can_defend(self.plain)

    def pair(self, rank):
        return [card for card in self.plain if card.rank == rank][1:]

    def pair_after(self, rank):
        return [card for card in self.plain if card.rank == rank and card != self.card][1:]

    def opens(self, card):
        return self.room and card.rank not in self.ranks

    def draws_trump(self):
        """Plays the bout out with no more cards thrown in, covering and picking up in turn."""
        drawers = set()
        for wanted in ("cover", "take"):
            game = self.after()
            while not game.history[-1].end:
                legal = game.legal_moves()
                game.play(next((move for move in legal if move.kind == wanted), legal[-1]))
            drawers.add(game.history[-1].end.trump_to)
        return drawers == {self.seat}

    def gave_up_on(self, card):
        game, left = self.game.rewound(0), ()
        for seat, move, end in self.game.history:
            if seat == self.view.bout.defender and move == TAKE:
                left = game.view(None).uncovered
            if end and end.defender == self.view.bout.defender and not end.taken:
                left = ()
            game.play(move, seat)
        return card in left


def attacks(t, card):
    return t.move == Move("attack", card)


def covers(t):
    return t.move.kind == "cover"


def transfers(t):
    return t.move.kind in ("transfer", "show")


def finishes_without_trumps(t):
    after = Truth(t.after(), TAKE)
    return len(t.view.uncovered) == 1 or after.can_defend(after.plain)


def only_trumps_beat(t, card):
    return not t.trump(card) and all(map(t.trump, t.beaters(card, t.defender)))


def cheapest(t, cards):
    return min(cards, key=lambda card: (t.trump(card), card))


TRUE_OF_A_MOVE = {
    "only-win": lambda t: t.result() == WIN and WIN not in t.other_results(),
    "forced-win": lambda t: t.result() == WIN,
    "forced-draw": lambda t: t.result() == DRAW and WIN not in t.other_results(),
    "lost-anyway": lambda t: {t.result(), *t.other_results()} == {LOSS},
    "best-odds": lambda t: t.scores[t.move] >= max(t.scores.values()) - NEAR_TIE,
    "only-move": lambda t: t.legal == (t.move,),
    "last-card": lambda t, card: t.hand == (card,) and not t.after().hand(t.seat),
    "draws-trump": lambda t, card: t.game.stock[-1] == card and t.draws_trump(),
    "secures-trump": lambda t, card: t.game.stock[-1] == card and not t.room and t.draws_trump(),
    "unbeatable": lambda t, card: attacks(t, card) and not t.beaters(card, t.defender),
    "lacks-suit": lambda t, suit: (
        t.card.suit == suit
        and suit not in [c.suit for c in t.defender]
        and all(move.kind in ("cover", "take") for move in t.answers())
    ),
    "needs-trump": lambda t, card: attacks(t, card) and only_trumps_beat(t, card),
    "picked-up-suit": lambda t, card, suit: t.card.suit == card.suit == suit and t.gave_up_on(card),
    "no-transfer": lambda t, rank: t.card.rank == rank and rank not in [c.rank for c in t.defender],
    "leads-pair": lambda t, card: (
        not t.lying
        and card != t.card
        and card.rank == t.card.rank
        and card in t.hand
        and t.view.bout.limit > 1
        and t.can_follow_up
    ),
    "unloads": lambda t, card: attacks(t, card) and t.taking,
    "keeps-pressure": lambda t, card: (
        attacks(t, card)
        and t.lying
        and not t.taking
        and all(move.kind != "show" for move in t.answers())
    ),
    "sheds-low": lambda t, card: (
        attacks(t, card) and card in t.plain and card.rank == min(t.plain).rank
    ),
    "keeps-pair": lambda t, rank: t.pair(rank) and not (t.card and t.card.rank == rank),
    "long-suit": lambda t, suit: (
        t.card.suit == suit == max(s := [c.suit for c in t.hand], key=s.count)
    ),
    "beats-off": lambda t: not t.after().history[-1].end.taken and not t.room,
    "no-new-rank": lambda t, rank: covers(t) and t.card.rank == rank and rank in t.ranks,
    "safe-rank": lambda t, rank: (
        covers(t) and t.card.rank == rank and rank not in [c.rank for c in t.attackers]
    ),
    "avoids-rank": lambda t, cheaper, card: (
        Move("cover", cheaper, t.move.target) in t.legal
        and card in t.attackers
        and card.rank == cheaper.rank != t.card.rank
        and t.opens(cheaper)
    ),
    "saves-trump": lambda t, card: (
        t.card == card
        and card in t.plain
        and t.plain != list(t.hand)
        and finishes_without_trumps(t)
    ),
    "cheapest-cover": lambda t, card, target: (
        t.card == card == cheapest(t, t.beaters(target, t.hand))
    ),
    "only-cover": lambda t, card, target: t.beaters(target, t.hand) == [card] == [t.card],
    "cannot-cover": lambda t, target: (
        t.move == TAKE and target in t.view.uncovered and not t.beaters(target, t.hand)
    ),
    "cannot-cover-all": lambda t: (
        t.move == TAKE
        and not t.can_defend(t.hand)
        and all(t.beaters(card, t.hand) for card in t.view.uncovered)
    ),
    "take-saves-trump": lambda t: t.move == TAKE and t.defence_costs_trump(),
    "take-gains-trump": lambda t, card: (
        t.move == TAKE and card in dict(t.view.table) and t.trump(card)
    ),
    "take-hides-ranks": lambda t: (
        t.move == TAKE and all(t.opens(m.card) for m in t.legal if m.kind == "cover")
    ),
    "take-makes-pair": lambda t, rank: (
        t.move == TAKE and rank in t.ranks and rank in [c.rank for c in t.hand]
    ),
    "show-keeps-trump": lambda t, card: t.card == card and card in t.after().hand(t.seat),
    "transfer-escapes": lambda t: (
        not t.can_defend(t.hand) and t.after().view(0).bout.leader == t.seat
    ),
    "transfer-saves-trump": lambda t: (
        transfers(t) and t.defence_costs_trump() and not t.trump(t.card)
    ),
    "transfer-attacks": lambda t: transfers(t) and t.after().view(0).bout.leader == t.seat,
    "nothing-to-add": lambda t: t.move == DONE and not t.ranks & {card.rank for card in t.hand},
    "keeps-trumps": lambda t: t.move == DONE and t.addable and all(map(t.trump, t.addable)),
    "no-gift": lambda t, card: t.move == DONE and t.taking and card in t.addable and t.good(card),
    "keeps-high": lambda t, card: t.move == DONE and card in t.addable and t.good(card),
    "would-be-beaten": lambda t: (
        t.move == DONE and all(t.beaters(card, t.defender) for card in t.addable)
    ),
}

TRUE_AGAINST_A_MOVE = {
    "missed-win": lambda t: t.result() < WIN and WIN in t.other_results(),
    "missed-draw": lambda t: t.result() == LOSS and max(t.other_results()) == DRAW,
    "worse-odds": lambda t: t.scores[t.move] < max(t.scores.values()),
    "missed-trump-draw": lambda t, card, better: (
        t.game.stock[-1] == card
        and not t.draws_trump()
        and any(other.draws_trump() for other in t.instead(better))
    ),
    "missed-sure-trump": lambda t, card, better: (
        not t.room and TRUE_AGAINST_A_MOVE["missed-trump-draw"](t, card, better)
    ),
    "known-rank": lambda t, card: (
        covers(t) and card in t.attackers and card.rank == t.card.rank and t.opens(card)
    ),
    "new-rank": lambda t, rank: covers(t) and t.card.rank == rank and t.opens(t.card),
    "covered-in-vain": lambda t: (
        covers(t) and not t.can_defend(t.hand) and t.card not in t.view.known[t.seat]
    ),
    "spent-trump": lambda t, card, better: (
        t.card == card
        and card not in t.after().hand(t.seat)
        and t.trump(card) > t.trump(better)
        and t.move._replace(card=better) in t.legal
    ),
    "trump-too-dear": lambda t, card: covers(t) and t.card == card and t.trump(card),
    "overpaid": lambda t, card, better: (
        t.card == card and better.rank < card.rank and t.move._replace(card=better) in t.legal
    ),
    "broke-pair": lambda t, rank: t.card.rank == rank and t.pair(rank) and not t.pair_after(rank),
    "fed-card": lambda t, card: attacks(t, card) and t.taking and t.good(card),
    "should-keep": lambda t, card: t.card == card and {TAKE, DONE} & set(t.legal),
    "easy-cover": lambda t, card, cover: attacks(t, card) and cover in t.beaters(card, t.defender),
    "missed-unbeatable": lambda t, better: (
        better in t.addable and t.card != better and not t.beaters(better, t.defender)
    ),
    "missed-needs-trump": lambda t, better: (
        better in t.addable and t.card != better and only_trumps_beat(t, better)
    ),
    "missed-pair": lambda t, rank: (
        not t.lying and t.pair(rank) and t.card.rank != rank and t.can_follow_up
    ),
    "led-high": lambda t, card, better: (
        attacks(t, card) and better in t.addable and better.rank < card.rank
    ),
    "needless-take": lambda t: t.move == TAKE and t.can_defend(t.hand),
    "missed-transfer": lambda t, better: (
        not transfers(t) and any(map(transfers, t.instead(better)))
    ),
    "needless-transfer": lambda t, card: (
        transfers(t) and t.card == card and t.can_defend(set(t.hand) - {card})
    ),
    "missed-unload": lambda t, better: t.move == DONE and better in t.addable and t.taking,
    "missed-throw-in": lambda t, better: t.move == DONE and better in t.addable and not t.taking,
}

# What a sentence implies of the better move that is shown beside it.
TRUE_OF_THE_BETTER_MOVE = {
    "missed-win": lambda b: b.result() == WIN,
    "missed-draw": lambda b: b.result() == DRAW,
    "missed-trump-draw": lambda b, **_: b.draws_trump(),
    "missed-sure-trump": lambda b, **_: b.draws_trump(),
    "trump-too-dear": lambda b, card: b.move == TAKE,
    "broke-pair": lambda b, rank: b.pair_after(rank),
    "should-keep": lambda b, card: b.card is None,
    "missed-pair": lambda b, rank: b.card.rank == rank,
    "missed-transfer": lambda b, better: transfers(b),
    "needless-take": covers,
    "needless-transfer": lambda b, card: covers(b),
}


def check_words(reason, view):
    """A sentence never speaks of what the rules rule out."""
    text = str(reason)
    assert text.endswith(".")
    if view.rules.throwers == "none":
        assert not re.search("throw|new to add|no room", text, re.IGNORECASE), text
    if view.rules.transfer == "no" or view.transfer_barred:
        assert not re.search(r"transfer|pass\w* (it|the attack) on", text, re.IGNORECASE), text


def check_for(reason, truth):
    assert TRUE_OF_A_MOVE[reason.code](truth, **reason.params), (
        str(reason),
        truth.move,
        truth.view,
    )
    check_words(reason, truth.view)
    return reason.code


def check_against(reason, played, better):
    where = (str(reason), played.move, better.move, played.view)
    assert TRUE_AGAINST_A_MOVE[reason.code](played, **reason.params), where
    assert reason.params.get("better", better.card) == better.card, where
    if reason.code in TRUE_OF_THE_BETTER_MOVE:
        assert TRUE_OF_THE_BETTER_MOVE[reason.code](better, **reason.params), where
    check_words(reason, played.view)
    return reason.code
