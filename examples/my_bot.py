"""A bot in ten lines. Try it: durak match examples/my_bot.py:MyBot easy"""


class MyBot:
    def choose(self, view):
        def cost(move):
            if move.card is None:  # Take or done: better than adding a trump, worse than the rest.
                return 99 if move.kind == "take" or not view.stock_size else 15
            return move.card.rank + 20 * (move.card.suit == view.trump)

        return min(view.legal_moves(), key=cost)
