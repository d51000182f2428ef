"""Reasons, as a code with parameters that a page can translate, and in English."""

from collections.abc import Mapping
from typing import NamedTuple

from durak.rules import Card, Rank, Suit

Parameter = Card | Rank | Suit | int

FOR_A_MOVE = {
    "only-move": "This is your only move.",
    "only-win": "This is the only move that wins against the best defence.",
    "forced-win": "This wins by force, whatever your opponent does.",
    "forced-draw": "This holds the draw, which is all that best play allows.",
    "lost-anyway": "Best play beats you whatever you do, so play on and hope for a slip.",
    "last-card": "{card} is your last card, and there is nothing left to draw.",
    "draws-trump": "If no more cards are thrown in, you draw the face-up {card}.",
    "secures-trump": "This way you draw the face-up {card}.",
    "unbeatable": "The defender can hold nothing that beats {card}.",
    "lacks-suit": "The defender has no {suit}, and must spend a trump or pick up.",
    "needs-trump": "Only a trump can beat {card} now.",
    "picked-up-suit": "The defender picked up {card} rather than beat it, so try {suit} again.",
    "no-transfer": "The defender can't hold another {rank}, so this can't be transferred.",
    "leads-pair": "It leads a pair: you can follow with {card}.",
    "unloads": "The defender is picking up, so you are rid of {card} for nothing.",
    "keeps-pressure": "Throwing in {card} makes the defender spend another card or pick up.",
    "sheds-low": "It sheds {card}, your lowest card outside trumps.",
    "keeps-pair": "It keeps your pair of rank {rank} together.",
    "long-suit": "You hold the most cards in {suit}, so you can spare one.",
    "beats-off": "It beats the attack off: there is no room for another card.",
    "no-new-rank": "The rank {rank} is on the table already, so it opens no new rank to throw in.",
    "safe-rank": "No attacker can hold a card of rank {rank} to throw in.",
    "avoids-rank": "Covering with {cheaper} would let them throw in {card}, which they hold.",
    "saves-trump": "{card} does the job and saves your trumps.",
    "cheapest-cover": "{card} is the cheapest card that beats {target}.",
    "only-cover": "{card} is your only card that beats {target}.",
    "cannot-cover": "Nothing in your hand beats {target}.",
    "cannot-cover-all": "You can beat each of these cards, but not all of them together.",
    "take-saves-trump": "Beating this attack would cost you a trump. Pick up and keep it.",
    "take-gains-trump": "Picking up brings you the trump {card}.",
    "take-hides-ranks": "Any cover would give them a new rank to throw in.",
    "take-makes-pair": "Picking up gives you more cards of rank {rank} to attack with.",
    "show-keeps-trump": "Showing {card} passes the attack on, and you keep it.",
    "transfer-escapes": "You can't beat this attack, but you can pass it on.",
    "transfer-saves-trump": "Beating this attack would cost a trump. Passing it on doesn't.",
    "transfer-attacks": "It passes the attack on, and makes you the attacker.",
    "nothing-to-add": "You have no card of a rank that is on the table.",
    "keeps-trumps": "You could add only trumps, and they are worth keeping.",
    "no-gift": "Adding {card} would hand the defender a good card.",
    "keeps-high": "{card} is worth more in your hand than on the table.",
    "would-be-beaten": "The defender is known to hold a cover for anything you could add.",
    "best-odds": "No single thing decides it, but no move did clearly better in trial games.",
}

# These stand under the move that was played, so one that speaks of another move must say so.
AGAINST_A_MOVE = {
    "missed-win": "This let a forced win slip.",
    "missed-draw": "This loses by force, and a draw could still be held.",
    "missed-trump-draw": (
        "Playing {better} would have got you the face-up {card}, unless more cards were thrown in."
    ),
    "missed-sure-trump": "Playing {better} would have got you the face-up {card}.",
    "known-rank": "This let them throw in {card}, which they were known to hold.",
    "new-rank": "This gave them a new rank to throw in: {rank}.",
    "covered-in-vain": "You couldn't beat them all, so covering only showed more of your cards.",
    "spent-trump": "This spent the trump {card} where {better} would do.",
    "trump-too-dear": "Keeping the trump {card} was worth picking up.",
    "overpaid": "This spent {card} where the lower {better} would do.",
    "broke-pair": "This broke up your pair of rank {rank}.",
    "fed-card": "This handed the defender a good card, {card}.",
    "should-keep": "{card} was worth more in your hand than on the table.",
    "easy-cover": "The defender was known to hold {cover}, which beats {card}.",
    "missed-unbeatable": "The defender could hold nothing that beats {better}.",
    "missed-needs-trump": "Only a trump could have beaten {better}.",
    "missed-pair": "You could have led your pair of rank {rank}.",
    "led-high": "This gave up {card} and left you with the lower {better}.",
    "needless-take": "You could have beaten everything on the table.",
    "missed-transfer": "You could have passed the attack on with {better}.",
    "needless-transfer": "You could have beaten this attack without giving up {card}.",
    "missed-unload": "The defender was picking up, and you could have been rid of {better}.",
    "missed-throw-in": "You could have pressed the attack by adding {better}.",
    "worse-odds": "No single thing decides it: this move did worse in trial games.",
}

# What the guessed deals showed. `percent` is their share, and `instead` that after the better move.
_COMPARED = {
    "you-pick-up": "You then end up picking up",
    "they-pick-up": "The defender then picks up",
    "you-spend-trump": "This bout then costs you a trump",
    "they-spend-trump": "The defender then spends a trump",
    "you-pick-up-next": "You pick up within the next two bouts",
    "you-go-out": "You are out within two more bouts",
    "face-up-trump": "The face-up trump then comes to you",
    "no-trumps-left": "You reach the endgame without a trump",
    "fewer-trumps": "You reach the endgame behind in trumps",
    "top-trump": "You reach the endgame with the top trump",
    "most-cards": "You reach the endgame with the biggest hand",
    "low-cards-left": "You reach the endgame stuck with low cards",
}
FOUND = {
    "likely-cover": "The defender can probably beat {card} without a trump ({percent}).",
    "likely-lacks": "The defender probably can't beat {better} without a trump ({percent}).",
    "likely-transfer": "The defender may well hold another {rank} to transfer with ({percent}).",
    "likely-throw-in": "They may well hold another {rank} to throw in ({percent}).",
    "likely-nothing-to-add": "They probably have nothing to throw in after {better} ({percent}).",
    "could-beat-off": "You would have beaten the attack off {instead}.",
    "would-pick-up": "The defender would have picked up {instead}.",
    "would-spend-trump": "The defender would have spent a trump {instead}.",
    "pick-up-anyway": "After this you still end up picking up {percent}.",
    "may-cost-trump": "This bout then costs you a trump {percent}.",
} | {
    code: f"{words} {{percent}}; with the better move, {{instead}}."
    for code, words in _COMPARED.items()
}

_RARELY = 2
"""A percentage this near to none or all is put in words, since guessed deals prove nothing."""

_TEXTS = FOR_A_MOVE | AGAINST_A_MOVE | FOUND


class Reason(NamedTuple):
    """A sentence about a move, which is true of its position. `str(reason)` gives it in English."""

    code: str
    params: Mapping[str, Parameter]

    def __str__(self) -> str:
        return _TEXTS[self.code].format_map({k: _word(v) for k, v in self.params.items()})


def because(code: str, **params: Parameter) -> Reason:
    return Reason(code, params)


def _word(value: Parameter) -> str:
    if isinstance(value, Card):
        return f"{value.rank!s}{value.suit.symbol}"
    if type(value) is int:
        return _how_often(value)
    return value.name.lower() if isinstance(value, Suit) else str(value)


def _how_often(percent: int) -> str:
    if percent <= _RARELY:
        return "very rarely"
    return "nearly always" if percent >= 100 - _RARELY else f"{percent}% of the time"
