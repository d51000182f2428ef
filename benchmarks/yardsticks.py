"""Four plain bots that play like four kinds of people, to measure the levels against.

    durak match master benchmarks/yardsticks.py:Counter

They share no code with the levels. Never train against them, and don't improve them: figures are
comparable only while they stay as they are. The same view always gives the same move.
"""

import random

from durak import Move, Rank

TAKE, DONE = Move("take"), Move("done")


def beats(card, attack, trump):
    """As `durak.beats`, but several times faster."""
    return card.rank > attack.rank if card.suit is attack.suit else card.suit is trump


def price(view, card):
    """A plain card's rank. Any trump is worth more than a plain ace."""
    return card.rank + 13 * (card.suit is view.trump)


def mates(view, card):
    """How many other plain cards of this rank he holds."""
    return sum(c.rank is card.rank and c.suit is not view.trump for c in view.hand if c != card)


def laid(view):
    return [card for pair in view.table for card in pair if card]


def covers(view, attacks, hand, cost):
    """A cover for each attack, or None if he can't beat off. The hardest is covered first."""
    plan = {}
    for attack in sorted(attacks, key=lambda c: -price(view, c)):
        able = [c for c in hand if beats(c, attack, view.trump) and c not in plan.values()]
        if not able:
            return None
        plan[attack] = min(able, key=lambda c: (c.suit is view.trump, cost(view, c)))
    return plan


class Player:
    """The habits that all four share. Each changes some of them."""

    def choose(self, view):
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        if view.seat == view.bout.defender:
            return self.transfer(view) or self.defend(view)
        cards = [move.card for move in moves if move.card]
        if DONE not in moves:
            return Move("attack", self.lead(view, cards))
        going_out = not view.stock_size and len(cards) == len(view.hand)
        spare = [card for card in cards if going_out or self.throws_in(view, card)]
        return Move("attack", min(spare, key=lambda c: price(view, c))) if spare else DONE

    def transfer(self, view):
        for move in view.legal_moves():
            if move.kind == "show" or (move.kind == "transfer" and self.transfers(view, move.card)):
                return move
        return None

    def defend(self, view):
        plan = covers(view, view.uncovered, view.hand, self.cover_cost)
        if not plan or self.picks_up(view, plan.values()):
            return TAKE
        attack, card = next(iter(plan.items()))
        return Move("cover", card, attack)

    def lead(self, view, cards):
        return min(cards, key=lambda c: self.lead_cost(view, c))

    def lead_cost(self, view, card):
        return price(view, card) - 1.5 * mates(view, card)

    def cover_cost(self, view, card):
        # A rank that is already on the table lets nothing new be thrown in.
        return card.rank - 2 * any(c.rank is card.rank for c in laid(view))

    def throws_in(self, view, card):
        # Trumps go in only when the stock is gone, and never to one who is picking up.
        return card.suit is not view.trump or not (view.stock_size or view.bout.taking)

    def transfers(self, view, card):
        return card.suit is not view.trump or not view.stock_size

    def picks_up(self, view, cards):
        """Whether he would rather take than cover with these cards."""
        return False


class Hoarder(Player):
    """Saves trumps, aces and high pairs for the end, and picks up early rather than spend them."""

    def saves(self, view, card):
        pair = card.rank >= Rank.QUEEN and mates(view, card)
        return view.stock_size and (card.suit is view.trump or card.rank is Rank.ACE or pair)

    def lead_cost(self, view, card):
        if view.stock_size:
            return price(view, card) + 3 * bool(self.saves(view, card))
        return price(view, card) - 3 * mates(view, card)

    def cover_cost(self, view, card):
        return super().cover_cost(view, card) + 3 * bool(self.saves(view, card))

    def throws_in(self, view, card):
        return super().throws_in(view, card) and not self.saves(view, card)

    def picks_up(self, view, cards):
        early = view.stock_size > 8 and len(view.table) <= 2 and len(view.hand) <= 7
        return early and any(self.saves(view, card) and card.rank >= Rank.NINE for card in cards)


class Fighter(Player):
    """Leads his pairs, throws in all he can, always transfers, and beats off at any price."""

    def lead_cost(self, view, card):
        return price(view, card) - 6 * mates(view, card)

    def throws_in(self, view, card):
        # He starts on his small trumps before the stock is quite gone.
        late = view.stock_size <= 6 and not view.bout.taking
        return super().throws_in(view, card) or (late and card.rank < Rank.TEN)

    def transfers(self, view, card):
        return True


class Counter(Player):
    """Remembers every card. One against one with no stock, he thinks the bout through."""

    def choose(self, view):
        moves = view.legal_moves()
        if view.stock_size or len(view.playing) > 2 or len(moves) == 1:
            return super().choose(view)
        (other,) = set(view.playing) - {view.seat}
        theirs = view.known[other] + view.unseen
        return self.transfer(view) or max(
            (move for move in moves if move.kind not in ("transfer", "show")),
            key=lambda move: after_the_bout(view, move, theirs),
        )

    def lead(self, view, cards):
        known, unseen = view.known[view.bout.defender], view.unseen
        hidden = view.hand_sizes[view.bout.defender] - len(known)

        def cost(card):
            # `stuck` is the chance that the defender has nothing higher in the suit.
            higher = sum(c.suit is card.suit and c.rank > card.rank for c in unseen)
            stuck = (1 - higher / (len(unseen) or 1)) ** hidden
            if any(c.suit is card.suit and c.rank > card.rank for c in known):
                stuck = 0
            return self.lead_cost(view, card) - 2 * stuck

        return min(cards, key=cost)

    def cover_cost(self, view, card):
        # A rank is safe if it is on the table already, or its other cards are gone or his own.
        if any(c.rank is card.rank for c in laid(view)):
            return card.rank
        gone = sum(c.rank is card.rank for c in view.discards + view.hand)
        held = sum(c.rank is card.rank for seat in view.bout.attackers for c in view.known[seat])
        return card.rank + (4 - gone) + 2 * held


def after_the_bout(view, move, theirs):
    """How well he stands if he makes this move and both finish the bout with their cheapest."""
    mine = sorted((c for c in view.hand if c != move.card), key=lambda c: price(view, c))
    theirs = sorted(theirs, key=lambda c: price(view, c))
    defending = view.seat == view.bout.defender
    attacker, defender = (theirs, mine) if defending else (mine, theirs)
    table = laid(view) + ([move.card] if move.card else [])
    added = [move.card] if move.kind == "attack" else []
    attacks = [c for c in view.uncovered if c != move.target] + added
    room = 0 if move == DONE else view.bout.limit - len(view.table) - len(added)
    taking = view.bout.taking or move == TAKE
    while True:
        while attacks and not taking:
            attack = attacks.pop()
            able = [c for c in defender if beats(c, attack, view.trump)]
            taking = not able
            if able:
                held = {c.rank for c in attacker} - {c.rank for c in table}
                table.append(min(able, key=lambda c: price(view, c) + 5 * (c.rank in held)))
                defender.remove(table[-1])
        ranks = {c.rank for c in table}
        matches = [c for c in attacker if c.rank in ranks]
        if taking and matches != attacker:  # He gives trumps away only to go out.
            matches = [c for c in matches if c.suit is not view.trump]
        if not (room and matches):
            break
        attacker.remove(matches[0])
        table.append(matches[0])
        attacks.append(matches[0])
        room -= 1
    if taking:
        defender += table
    if not (mine and theirs):
        return 100 * (bool(theirs) - bool(mine))
    next_lead = 1 if taking != defending else -1
    return strength(view, mine, theirs) - strength(view, theirs, mine) + next_lead


def strength(view, hand, other):
    """A hand is good if it beats the other's cards, has trumps, and has little else to shed."""
    beaten = sum(any(beats(c, attack, view.trump) for c in hand) for attack in other)
    plain = [c.rank for c in hand if c.suit is not view.trump]
    trumps = len(hand) - len(plain)
    to_shed = 0.6 * len(set(plain)) + 0.08 * sum(15 - rank for rank in plain)
    return 0.5 * (beaten + trumps) - to_shed


class Casual(Player):
    """Sheds his short suit and remembers the high trumps, but doesn't always pay attention."""

    def slips(self, view, chance):
        """True with this chance, but always the same for the same view."""
        cards = sum(1 << (4 * card.rank + card.suit) for card in view.hand)
        return random.Random(cards * 1000 + len(view.history)).random() < chance

    def lead(self, view, cards):
        first, second, *rest = sorted(cards, key=lambda c: self.lead_cost(view, c))
        if not view.stock_size and not rest and self.is_top_trump(view, second):
            return second  # It can't be beaten, so he keeps the lead and goes out with the other.
        close = self.lead_cost(view, second) - self.lead_cost(view, first) <= 3
        return second if close and self.slips(view, 0.2) else first

    def is_top_trump(self, view, card):
        gone = {c.rank for c in view.discards if c.suit is view.trump and c.rank >= Rank.QUEEN}
        return card.suit is view.trump and gone.issuperset(range(card.rank + 1, Rank.ACE + 1))

    def lead_cost(self, view, card):
        return super().lead_cost(view, card) + 0.8 * sum(c.suit is card.suit for c in view.hand)

    def throws_in(self, view, card):
        return super().throws_in(view, card) and not self.slips(view, 0.08)

    def picks_up(self, view, cards):
        # He won't give the top trump for one card while there is much left to draw.
        early = view.stock_size > 8 and len(view.table) == 1
        return early and any(self.is_top_trump(view, card) for card in cards)


YARDSTICKS = (Hoarder, Fighter, Counter, Casual)
