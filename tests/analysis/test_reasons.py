"""Every reason is checked against the whole game, hidden cards included, by separate code."""

import itertools
import random
import re
from pathlib import Path

import pytest

from durak import Game, Rules, bots
from durak.analysis.appraisals import DRAW, LOSS, WIN, Appraisal, proved
from durak.analysis.appraising import distinct_moves
from durak.analysis.reasons.against_move import reason_against, reasons_against
from durak.analysis.reasons.for_move import reason_for, reasons_for
from durak.analysis.reasons.wording import AGAINST_A_MOVE, FOR_A_MOVE
from durak.rules import DONE, PRESETS, TAKE, Move, Rank, beats
from tests.helpers import ALL_RULES, play, position

FROM_APPRAISALS = {"only-win", "forced-win", "forced-draw", "lost-anyway", "best-odds"}
FROM_APPRAISALS |= {"missed-win", "missed-draw", "worse-odds"}


class Truth:
    """A move in a game, as someone who sees every card would describe it."""

    def __init__(self, game, move):
        self.game, self.move, self.card, self.seat = game, move, move.card, game.turn
        view = self.view = game.view(game.turn)
        self.hand, self.legal, self.taking = view.hand, game.legal_moves(), view.bout.taking
        self.defender = game.hand(view.bout.defender)
        self.attackers = [card for seat in view.bout.attackers for card in game.hand(seat)]
        self.lying = [card for pair in view.table for card in pair if card]
        self.ranks = {card.rank for card in self.lying}
        self.room = len(view.table) < view.bout.limit
        self.addable = [move.card for move in self.legal if move.kind == "attack"]
        self.plain = [card for card in self.hand if not self.trump(card)]

    def trump(self, card):
        return card.suit == self.view.trump

    def good(self, card):
        return self.trump(card) or card.rank >= Rank.QUEEN

    def beaters(self, target, cards):
        return [card for card in cards if beats(card, target, self.view.trump)]

    def after(self):
        return play(self.game.copy(), str(self.move))

    def can_defend(self, cards):
        options = [self.beaters(target, cards) for target in self.view.uncovered]
        return any(len(set(some)) == len(some) for some in itertools.product(*options))

    def defence_costs_trump(self):
        return self.can_defend(self.hand) and not self.can_defend(self.plain)

    def pair(self, rank):
        return [card for card in self.plain if card.rank == rank][1:]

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
            game.play(move)
        return card in left


def attacks(t, card):
    return t.move == Move("attack", card)


def only_trumps_beat(t, card):
    return not t.trump(card) and all(map(t.trump, t.beaters(card, t.defender)))


def cheapest(t, cards):
    return min(cards, key=lambda card: (t.trump(card), card))


TRUE_OF_A_MOVE = {
    "only-move": lambda t: t.legal == (t.move,),
    "last-card": lambda t, card: t.hand == (card,) and not t.after().hand(t.seat),
    "draws-trump": lambda t, card: t.game.stock[-1] == card and t.draws_trump(),
    "unbeatable": lambda t, card: attacks(t, card) and not t.beaters(card, t.defender),
    "lacks-suit": lambda t, suit: t.card.suit == suit and suit not in [c.suit for c in t.defender],
    "needs-trump": lambda t, card: attacks(t, card) and only_trumps_beat(t, card),
    "picked-up-suit": lambda t, card, suit: t.card.suit == card.suit == suit and t.gave_up_on(card),
    "no-transfer": lambda t, rank: t.card.rank == rank and rank not in [c.rank for c in t.defender],
    "leads-pair": lambda t, card: not t.lying and card != t.card and card.rank == t.card.rank,
    "unloads": lambda t, card: attacks(t, card) and t.taking,
    "keeps-pressure": lambda t, card: attacks(t, card) and t.lying and not t.taking,
    "sheds-low": lambda t, card: (
        attacks(t, card) and card in t.plain and card.rank == min(t.plain).rank
    ),
    "keeps-pair": lambda t, rank: t.pair(rank) and not (t.card and t.card.rank == rank),
    "long-suit": lambda t, suit: (
        t.card.suit == suit == max(s := [c.suit for c in t.hand], key=s.count)
    ),
    "beats-off": lambda t: not t.after().history[-1].end.taken and not t.room,
    "no-new-rank": lambda t, rank: t.card.rank == rank and rank in t.ranks,
    "safe-rank": lambda t, rank: t.card.rank == rank and rank not in [c.rank for c in t.attackers],
    "avoids-rank": lambda t, cheaper, card: (
        Move("cover", cheaper, t.move.target) in t.legal
        and card in t.attackers
        and card.rank == cheaper.rank != t.card.rank
        and t.opens(cheaper)
    ),
    "saves-trump": lambda t, card: t.card == card and card in t.plain and t.plain != list(t.hand),
    "cheapest-cover": lambda t, card, target: (
        t.card == card == cheapest(t, t.beaters(target, t.hand))
    ),
    "only-cover": lambda t, card, target: t.beaters(target, t.hand) == [card] == [t.card],
    "cannot-cover": lambda t, target: target in t.view.uncovered and not t.beaters(target, t.hand),
    "cannot-cover-all": lambda t: not t.can_defend(t.hand),
    "take-saves-trump": lambda t: t.move == TAKE and t.defence_costs_trump(),
    "take-gains-trump": lambda t, card: t.move == TAKE and card in t.lying and t.trump(card),
    "take-hides-ranks": lambda t: all(t.opens(m.card) for m in t.legal if m.kind == "cover"),
    "take-makes-pair": lambda t, rank: rank in t.ranks and rank in [c.rank for c in t.hand],
    "show-keeps-trump": lambda t, card: t.card == card and card in t.after().hand(t.seat),
    "transfer-escapes": lambda t: (
        not t.can_defend(t.hand) and t.after().view(0).bout.leader == t.seat
    ),
    "transfer-saves-trump": lambda t: t.defence_costs_trump() and not t.trump(t.card),
    "transfer-attacks": lambda t: t.after().view(0).bout.leader == t.seat,
    "nothing-to-add": lambda t: not t.ranks & {card.rank for card in t.hand},
    "keeps-trumps": lambda t: t.addable and all(map(t.trump, t.addable)),
    "no-gift": lambda t, card: t.taking and card in t.addable and t.good(card),
    "keeps-high": lambda t, card: t.move == DONE and card in t.addable and t.good(card),
    "would-be-beaten": lambda t: all(t.beaters(card, t.defender) for card in t.addable),
}

# `t` is the move that was played, and `b` the better one.
TRUE_AGAINST_A_MOVE = {
    "missed-trump-draw": lambda t, b, card: b.draws_trump() and not t.draws_trump(),
    "known-rank": lambda t, b, card: (
        card in t.attackers and card.rank == t.card.rank and t.opens(card)
    ),
    "new-rank": lambda t, b, rank: t.card.rank == rank and t.opens(t.card),
    "covered-in-vain": lambda t, b: t.move.kind == "cover" and not t.can_defend(t.hand),
    "spent-trump": lambda t, b, card, better: (
        (t.card, b.card) == (card, better) and t.trump(card) > t.trump(better)
    ),
    "trump-too-dear": lambda t, b, card: t.card == card and t.trump(card) and b.move == TAKE,
    "overpaid": lambda t, b, card, better: (
        (t.card, b.card) == (card, better) and better.rank < card.rank
    ),
    "broke-pair": lambda t, b, rank: (
        t.pair(rank) and t.card.rank == rank != (b.card and b.card.rank)
    ),
    "fed-card": lambda t, b, card: attacks(t, card) and t.taking and t.good(card),
    "should-keep": lambda t, b, card: t.card == card and b.card is None,
    "easy-cover": lambda t, b, card, cover: (
        attacks(t, card) and cover in t.beaters(card, t.defender)
    ),
    "missed-unbeatable": lambda t, b, better: (
        attacks(b, better) and not t.beaters(better, t.defender)
    ),
    "missed-needs-trump": lambda t, b, better: attacks(b, better) and only_trumps_beat(t, better),
    "missed-pair": lambda t, b, rank: (
        not t.lying and t.pair(rank) and b.card.rank == rank != t.card.rank
    ),
    "led-high": lambda t, b, card, better: (
        attacks(t, card) and attacks(b, better) and better.rank < card.rank
    ),
    "needless-take": lambda t, b: t.move == TAKE and t.can_defend(t.hand),
    "missed-transfer": lambda t, b, better: (
        b.card == better and b.move.kind in ("transfer", "show")
    ),
    "needless-transfer": lambda t, b, card: t.card == card and t.can_defend(set(t.hand) - {card}),
    "missed-unload": lambda t, b, better: t.move == DONE and attacks(b, better) and t.taking,
    "missed-throw-in": lambda t, b, better: t.move == DONE and attacks(b, better) and not t.taking,
}


def positions():
    """Positions of sensible games with the odd random move, under all kinds of rules."""
    rng = random.Random(1)
    for rules in [*PRESETS.values(), Rules(transfer="show")] * 6 + rng.sample(ALL_RULES, 30):
        game, player = Game(rules, rng.getrandbits(32)), bots.create("baseline")
        while game.outcome is None:
            if len(game.hand(game.turn)) <= 9 and rng.random() < 0.6:
                yield game
            view = game.view(game.turn)
            game.play(rng.choice(game.legal_moves()) if rng.random() < 0.2 else player.choose(view))


def test_every_reason_is_true_of_its_position_and_each_comes_up():
    seen = set()
    for game in positions():
        view = game.view(game.turn)
        truths = {move: Truth(game, move) for move in game.legal_moves()}
        for move, truth in truths.items():
            for reason in reasons_for(view, move):
                assert TRUE_OF_A_MOVE[reason.code](truth, **reason.params), (reason, move, view)
                seen.add(reason.code)
                assert str(reason).endswith(".")
            for better in set(distinct_moves(view, move.target)) - {move}:
                for reason in reasons_against(view, move, better):
                    is_true = TRUE_AGAINST_A_MOVE[reason.code]
                    assert is_true(truth, truths[better], **reason.params), (reason, move, view)
                    seen.add(reason.code)
                    assert str(reason).endswith(".")
    assert seen == {*FOR_A_MOVE, *AGAINST_A_MOVE} - FROM_APPRAISALS


def test_the_protocol_lists_every_reason_with_its_params():
    page = (Path(__file__).parents[2] / "docs" / "protocol-study.md").read_text(encoding="utf-8")
    rows = [
        [re.findall(r"`([a-z-]+)`", cell) for cell in line.split("|")[1:-1]]
        for line in page.partition("| codes against a move |\n")[2]
        .partition("\n\n")[0]
        .splitlines()
    ]
    for column, sentences in ((1, FOR_A_MOVE), (2, AGAINST_A_MOVE)):
        listed = {code: set(row[0]) for row in rows for code in row[column]}
        assert listed == {code: set(re.findall(r"{(\w+)}", s)) for code, s in sentences.items()}


@pytest.mark.parametrize(
    ("values", "code"),
    [
        ((WIN, LOSS, DRAW), "only-win"),
        ((WIN, WIN, LOSS), "forced-win"),
        ((WIN, None, LOSS), "forced-win"),
        ((DRAW, LOSS, LOSS), "forced-draw"),
        ((DRAW, None, LOSS), "sheds-low"),
        ((LOSS, LOSS, LOSS), "lost-anyway"),
    ],
)
def test_a_reason_claims_only_what_was_proved(values, code):
    view = position("7S 8D 9C", "AS AD AC").view(0)
    appraisals = [
        Appraisal(move, 0.3, 0) if value is None else proved(move, value)
        for move, value in zip(view.legal_moves(), values, strict=True)
    ]
    assert reason_for(view, appraisals).code == code


def test_with_nothing_particular_to_say_a_reason_says_so():
    view = position("7S 8D 9C", "AS AD AC").view(0)
    low, _, high = view.legal_moves()
    assert reason_for(view, [Appraisal(high, 0.6, 0)]).code == "best-odds"
    assert (
        reason_against(view, Appraisal(low, 0.4, 0), Appraisal(high, 0.6, 0)).code == "worse-odds"
    )
    assert reason_against(view, proved(low, DRAW), proved(high, WIN)).code == "missed-win"
    assert reason_against(view, proved(low, LOSS), proved(high, DRAW)).code == "missed-draw"
