"""The rules of Durak, written to be read. Standard library only."""

from durak.rules.cards import Card, Cards, Rank, Suit, beats, cards_text, parse_cards
from durak.rules.customs import Customs, durak_of
from durak.rules.deal import Deal, Opening
from durak.rules.errors import IllegalMove, NotationError
from durak.rules.game import Game
from durak.rules.moves import DONE, TAKE, Move
from durak.rules.options import HAND_SIZE, PICKUP_LIMIT, PRESETS, Rules
from durak.rules.state import Bout, BoutEnd, Outcome, Pair, Step
from durak.rules.view import View

__all__ = [
    "DONE",
    "HAND_SIZE",
    "PICKUP_LIMIT",
    "PRESETS",
    "TAKE",
    "Bout",
    "BoutEnd",
    "Card",
    "Cards",
    "Customs",
    "Deal",
    "Game",
    "IllegalMove",
    "Move",
    "NotationError",
    "Opening",
    "Outcome",
    "Pair",
    "Rank",
    "Rules",
    "Step",
    "Suit",
    "View",
    "beats",
    "cards_text",
    "durak_of",
    "parse_cards",
]
