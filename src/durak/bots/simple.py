"""The two bots that are for measuring, and the gentlest level."""

from durak.bots.base import Level, cards_for
from durak.rules import DONE, TAKE, Move, View


class Random(Level):
    """Plays any legal move."""

    def decide(self, view: View) -> Move:
        return self.rng.choice(view.legal_moves())


class Baseline(Level):
    """Always plays its cheapest card. A fixed measure, never to be improved."""

    def decide(self, view: View) -> Move:
        if view.seat == view.bout.defender:
            target = view.uncovered[0]
            covers = cards_for(view, "cover", target)
            return Move("cover", covers[0], target) if covers else TAKE
        card = cards_for(view, "attack")[0]
        if view.table and view.stock_size and card.suit == view.trump:
            return DONE
        return Move("attack", card)


class Easy(Baseline):
    """Leads one card and adds nothing, in anyone's attack."""

    def decide(self, view: View) -> Move:
        return DONE if DONE in view.legal_moves() else super().decide(view)
