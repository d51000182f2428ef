"""A position as one line of text, and back. The format is described in docs/reference/records.md.

The table is written as the moves of the bout so far. They tell all that a bout remembers, and
taking their cards back gives a start between two bouts, from which the rules check them.
"""

import random
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import chain, takewhile
from typing import NamedTuple

from durak.rules import PICKUP_LIMIT, Card, Cards, Game, IllegalMove, Move, Rules, Step, Suit, View
from durak.rules.deal import CarriedOver, Deal, check_cards, check_seat, set_up
from durak.rules.errors import Fault, NotationError, quoted
from durak.rules.option_text import parse_rules, rules_text

FORMAT = "durak1"
MAX_CHARS = 2000

Pile = Sequence[Card | None]
"""A hand or the stock, with `None` for each hidden card."""

_NOTES = ("seat", "gone", "pickups", "early")


class WrittenPosition(NamedTuple):
    """What a line says."""

    rules: Rules
    trump: Suit
    hands: Sequence[Pile]
    known: Cards
    stock: Pile
    opener: int
    steps: Sequence[Step]
    seat: int | None
    gone: Cards
    carried_over: CarriedOver

    @property
    def hidden(self) -> int:
        """How many cards in hands and in the stock are not named."""
        return sum(card is None for card in chain(*self.hands, self.stock))

    def guess_deal(self, rng: random.Random) -> Deal:
        """The start of the bout, with the hidden cards drawn at random from those not named."""
        hands = [list(hand) for hand in self.hands]
        for seat, move, _ in self.steps:
            if move.card and move.kind != "show":
                hands[seat].append(move.card)
        for seat, move, _ in self.steps:
            if move.kind == "show" and move.card not in hands[seat]:
                raise NotationError.of("hidden-shown-card", seat=seat, card=move.card)
        named = check_cards(self.rules, filter(None, chain(*hands, self.stock, self.gone)))
        unnamed = [card for card in self.rules.cards if card not in named]
        if self.hidden > len(unnamed):
            count = len(named) + self.hidden
            raise NotationError.of("too-many-cards", count=count, deck=self.rules.deck)
        if self.carried_over.early and (self.gone or self.hidden < len(unnamed)):
            raise NotationError.of("early-discards")
        rng.shuffle(unnamed)
        stock, *held = (tuple(c or unnamed.pop() for c in pile) for pile in (self.stock, *hands))
        deal = set_up(self.rules, tuple(held), stock, self.trump, self.opener, self.known)
        return replace(deal, carried_over=self.carried_over)


def piles_of(position: Game | View) -> tuple[View, Sequence[Pile], Pile]:
    """A view, the hands and the stock: a game's in full, and a view's as its seat knows them."""
    if isinstance(position, Game):
        hands = [position.hand(seat) for seat in range(position.rules.players)]
        return position.view(None), hands, position.stock
    view = position
    named = [view.hand if seat == view.seat else known for seat, known in enumerate(view.known)]
    face_up = [view.trump_card] if view.stock_size else []
    return view, list(map(_padded, named, view.hand_sizes)), _padded(face_up, view.stock_size)


def write_position(position: Game | View) -> str:
    """The line for a game, or for a view without the cards that it hides."""
    view, hands, stock = piles_of(position)
    if view.outcome is not None:
        raise ValueError("the game is over, so there is no position to write: save its record")
    steps = [*takewhile(lambda step: step.end is None, reversed(view.history))][::-1]
    fields = [
        FORMAT,
        rules_text(view.rules).replace(" ", ","),
        str(view.trump),
        "/".join(map(_pile_text, hands, view.known)),
        _pile_text(stock),
        ",".join(f"{seat}:{move}" for seat, move, _ in steps) or str(view.bout.opener),
    ]
    if view.seat is not None:
        fields.append(f"seat={view.seat}")
    if view.discards and not all(chain(*hands, stock)):
        fields.append(f"gone={_pile_text(sorted(view.discards))}")
    if view.pickups:
        fields.append(f"pickups={view.pickups}")
    if view.bout.cap == 5 or view.transfer_barred:
        fields.append("early")
    return " ".join(fields)


def read_position(text: str) -> WrittenPosition:
    """Read a line's fields. Whether they fit together shows when the bout is replayed."""
    rules_field, trump, hands_field, stock_field, bout, *rest = _fields(text)
    rules, notes = parse_rules(rules_field), _notes(rest)
    if (count := hands_field.count("/") + 1) != rules.players:
        raise NotationError.of("hand-count", players=rules.players, count=count)
    hands = [_pile(hand.replace("^", "")) for hand in hands_field.split("/")]
    known = [Card.parse(word[:-1]) for word in re.split("[./]", hands_field) if word[-1:] == "^"]
    stock, gone = _pile(stock_field), _pile(notes.get("gone", "-"))
    if stock and stock[-1] is None:
        raise NotationError.of("hidden-trump-card")
    if not all(gone):
        raise NotationError.of("hidden-discard")
    steps = [] if bout.isdigit() else [_step(word, rules) for word in bout.split(",")]
    seat = _seat(notes["seat"], rules) if "seat" in notes else None
    pickups = notes.get("pickups", "0")
    if pickups not in map(str, range(PICKUP_LIMIT)):
        raise NotationError.of("bad-pickups", most=PICKUP_LIMIT - 1, text=pickups)
    return WrittenPosition(
        rules=rules,
        trump=Suit.parse(trump),
        hands=hands,
        known=tuple(known),
        stock=stock,
        opener=steps[0].seat if steps else _seat(bout, rules),
        steps=steps,
        seat=seat,
        gone=tuple(filter(None, gone)),
        carried_over=CarriedOver(int(pickups), "early" in notes),
    )


def game_from_line(kind: type[Game], text: str, rng: random.Random) -> Game:
    """The bout so far, replayed from its start with the hidden cards dealt at random."""
    if not isinstance(text, str):
        raise NotationError(f"a position is a line of text, not {quoted(text)}")
    try:
        written = read_position(text)
        game = kind._starting_from(written.rules, written.guess_deal(rng))
    except Fault as fault:
        raise NotationError.of(fault.code, None, **fault.params) from None
    for seat, move, _ in written.steps:
        try:
            game.play(move, seat)
        except IllegalMove as error:
            raise NotationError.of(
                "illegal-bout", move=f"{seat}:{move}", why=error.code, reason=str(error)
            ) from None
        if game.history[-1].end:
            raise NotationError.of("bout-over", move=f"{seat}:{move}")
    return game


def _padded(named: Pile, size: int) -> Pile:
    return [*[None] * (size - len(named)), *named]


def _pile_text(pile: Pile, known: Collection[Card] = ()) -> str:
    words = [f"{card}^" if card in known else str(card) for card in pile if card]
    hidden = len(pile) - len(words)
    return ".".join([f"?{hidden}"] * (hidden > 0) + words) or "-"


def _fields(text: str) -> list[str]:
    if len(text) > MAX_CHARS:
        raise NotationError.of("long-position", most=MAX_CHARS)
    first, *fields = text.split() or [""]
    if first.lower() != FORMAT:
        newer = re.fullmatch(r"durak\d+", first)
        raise NotationError.of("newer-position" if newer else "not-a-position", text=first)
    if len(fields) < 5:
        lacking = ("rules", "trump", "hands", "stock", "bout")[len(fields)]
        raise NotationError.of("short-position", field=lacking)
    return fields


def _notes(words: Iterable[str]) -> dict[str, str]:
    notes: dict[str, str] = {}
    for word in words:
        name, equals, value = word.lower().partition("=")
        if name not in _NOTES or bool(equals) == (name == "early"):
            raise NotationError.of("bad-note", text=word)
        if name in notes:
            raise NotationError.of("note-twice", name=name)
        notes[name] = value
    return notes


def _pile(text: str) -> Pile:
    pile: list[Card | None] = []
    for word in () if text == "-" else text.split("."):
        hidden = re.fullmatch(r"\?([0-9]{1,2})", word)
        pile += [None] * int(hidden[1]) if hidden else [Card.parse(word)]
    return pile


def _step(word: str, rules: Rules) -> Step:
    seat, colon, move = word.partition(":")
    if not colon:
        raise NotationError.of("move-without-seat", text=word)
    return Step(_seat(seat, rules), Move.parse(move))


def _seat(text: str, rules: Rules) -> int:
    check_seat(rules, int(text) if re.fullmatch("[0-9]", text) else text)
    return int(text)
