"""Cards, moves and positions in words and colour."""

import re
import sys
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text

from durak.records import Record
from durak.records.text import printable
from durak.records.values import customs_text
from durak.rules import PICKUP_LIMIT, Card, Customs, Game, Step, Suit, View
from durak.rules.option_text import rules_text
from durak.rules.state import table_cards

Words = str | Text

_COLOURS = {Suit.CLUBS: "", Suit.DIAMONDS: "red", Suit.HEARTS: "red", Suit.SPADES: ""}
_WHY_NAMED = {
    "lowest-trump": "by agreement",
    "at-durak": "against the last game's durak",
    "after-durak": "from the seat after the last game's durak",
}
_EPAULETTES_FOR = {"held": "being left with a six", "hung": "picking up a six at the very end"}


def rules_and_customs(record: Record) -> str:
    """What the game is played under, in the words of its record."""
    return f"{rules_text(record.game.rules)} {customs_text(record.customs)}".strip()


def read_line(prompt: str = "") -> str:
    """Like `input`, but standard input that is closed or can't be read counts as ended."""
    if sys.stdin is None:
        raise EOFError
    try:
        return input(prompt)
    except OSError:
        raise EOFError from None


class Screen:
    """Standard output. Rich drops the colours in a pipe and under `NO_COLOR`."""

    def __init__(self, names: Sequence[str], trump: Suit, you: int | None = None) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)
        self.names = ["You" if seat == you else printable(name) for seat, name in enumerate(names)]
        self.people = tuple(self.names)
        """Who began in each seat. `names` has who plays it now."""
        self.trump, self.you = trump, you
        self.score = ""
        """Of a series, to be shown with each position."""

    def say(self, *words: Words, style: str = "", end: str = "\n") -> None:
        """Print a line."""
        self.console.print(Text.assemble(*words, style=style), end=end)

    def suit(self, suit: Suit) -> Text:
        """A suit's symbol, or its letter where the terminal has no symbols."""
        sign = suit.symbol if self.console.encoding.startswith("utf") else str(suit)
        return Text(sign, _COLOURS[suit])

    def card(self, card: Card) -> Text:
        """A card in its colour. Trumps are bold."""
        weight = "bold" if card.suit == self.trump else ""
        return Text(f"{card.rank!s}{self.suit(card.suit)}", f"{_COLOURS[card.suit]} {weight}")

    def cards(self, cards: Iterable[Card]) -> Text:
        """Cards by suit, trumps last."""
        ordered = sorted(cards, key=lambda card: (card.suit == self.trump, card.suit, card.rank))
        return Text(" ").join(map(self.card, ordered))

    def does(self, seat: int, verb: str) -> str:
        """`Ann leads`, or `You lead`."""
        if seat != self.you:
            verb = "is" if verb == "are" else verb + ("es" if verb.endswith("s") else "s")
        return f"{self.names[seat]} {verb}"

    def opening(self, view: View, customs: Customs) -> None:
        """The trump, and who leads first and why."""
        if view.trump_card is not None:
            self.say(self.card(view.trump_card), " is turned up. ", end="")
        self.say("Trumps are ", self.suit(view.trump), ".")
        first, card = self.does(view.opening.attacker, "lead"), view.opening.lead_card
        if view.named_leader:
            self.say(f"{first} first, {_WHY_NAMED[customs.lead]}.")
        elif card is None:
            self.say(f"{first} first.")
        else:
            why = "trump" if card.suit == view.trump else "card, since nobody has a trump"
            self.say(f"{first} first: ", self.card(card), f" is the lowest {why}.")

    def heading(self, view: View) -> None:
        """The line above a bout."""
        number = 1 + sum(step.end is not None for step in view.history)
        defender = "you" if view.bout.defender == self.you else self.names[view.bout.defender]
        title = f"Bout {number}: {self.does(view.bout.leader, 'attack')} {defender}"
        self.say()
        self.say(Text(title, "bold"))

    def step(self, before: View, step: Step, after: View) -> None:
        """A move, and the end of the bout if it brought that about."""
        seat, (kind, card, target) = step.seat, step.move
        if card is None:
            # The `done` that only closes a lead would read as if the attacker had given up.
            if kind == "take" or before.bout.taking or not before.uncovered:
                self.say("  ", self.does(seat, "take" if kind == "take" else "pass"))
            elif before.rules.pace == "free":
                self.say("  ", self.does(seat, "pass"), " early")
        elif target is not None:
            self.say(f"  {self.does(seat, 'cover')} ", self.card(target), " with ", self.card(card))
        elif kind == "attack":
            self.say(f"  {self.does(seat, 'add' if before.table else 'lead')} ", self.card(card))
        else:
            how = "by showing" if kind == "show" else "with"
            self.say(f"  {self.does(seat, 'transfer')} {how} ", self.card(card))
        if step.end is None:
            return
        if step.end.taken:
            cards = self.cards(table_cards(step.end.table))
            self.say(f"  {self.does(step.end.defender, 'pick')} up ", cards)
        else:
            self.say("  Beaten off")
        if step.end.trump_to is not None and after.trump_card is not None:
            drawer = self.does(step.end.trump_to, "draw")
            self.say(f"  {drawer} the last card, ", self.card(after.trump_card))
        for seat in before.playing:
            if seat not in after.playing:
                self.say(f"  {self.does(seat, 'are')} out")

    def resignation(self, seat: int) -> None:
        """A player leaves his cards to a bot. The seat's later moves are told as the bot's."""
        self.say(f"  {self.people[seat]} resigns, and has lost. A bot plays those cards on.")
        self.names[seat] = f"{self.people[seat]}'s bot"

    def ending(self, record: Record) -> None:
        """The durak or the draw, if the game is over."""
        outcome, losers = record.game.outcome, record.losers
        if outcome is None:
            return
        self.say()
        if outcome.resigned is not None:
            self.say(self.does(outcome.resigned, "resign"), ".")
        for seat in record.resignations:
            self.say(f"{self.people[seat]} resigned earlier.")
        if len(losers) == 1:
            verdict = f"{self.people[losers[0]]} {'are' if self.you in losers else 'is'} the durak."
        elif losers:
            verdict = f"{' and '.join(self.people[seat] for seat in losers)} are the duraks."
        elif outcome.reason == "pickups":
            verdict = f"A draw, after {PICKUP_LIMIT} pick-ups in a row."
        else:
            verdict = "A draw: nobody has a card left."
        self.say(verdict, style="bold")
        why = _EPAULETTES_FOR[record.customs.epaulettes]
        for seat in record.customs.with_epaulettes(record.game.view(None)):
            if seat not in record.resignations:
                self.say(self.does(seat, "get"), f" epaulettes, for {why}.")

    def cards_left(self, game: Game) -> None:
        """What the losers still hold, once a game is played out."""
        if game.outcome is not None and game.outcome.reason == "cards":
            for seat in filter(game.hand, game.outcome.losers):
                self.say(self.does(seat, "are"), " left with ", self.cards(game.hand(seat)), ".")

    def position(self, view: View) -> None:
        """All that the player needs for a move."""
        others = [seat for seat in view.playing if seat != view.seat]
        stock = Text("empty")
        if view.stock_size and view.trump_card is not None:
            stock = Text.assemble(f"{view.stock_size}, the last is ", self.card(view.trump_card))
        pairs = [Text("/").join(self.card(card) for card in pair if card) for pair in view.table]
        self.say()
        if self.score:
            self._row("Score", self.score)
        self._row("Trump", self.suit(view.trump), "   Stock ", stock)
        self._row("Others", ", ".join(self._opponent(view, seat) for seat in others))
        if pairs:
            self._row("Table", Text("  ").join(pairs))
        self._row("Hand", self.cards(view.hand))
        self._row("Moves", Text("  |  ").join(self._choices(view)))

    def refusal(self, error: ValueError) -> None:
        """Why a typed move was refused, with `you` for the seat."""
        text = re.sub(r"seat \d's", "your", str(error))
        text = re.sub(r"seat \d is", "you are", text)
        text = re.sub(r"seat \d has", "you have", text)
        self.say(text[0].upper(), text[1:], ".", style="yellow")

    def _row(self, label: str, *words: Words) -> None:
        self.say(Text(f"  {label:<8}", "dim"), *words)

    def _opponent(self, view: View, seat: int) -> str:
        size = view.hand_sizes[seat]
        notes = [f"{size} card{'s' * (size != 1)}"]
        if view.seat in view.rules.side(seat):
            notes.append("your partner")
        if seat == view.bout.defender:
            notes.append("taking" if view.bout.taking else "defending")
        if view.rules.pace == "free" and seat in view.passed:
            notes.append("passed")
        return f"{self.names[seat]} ({', '.join(notes)})"

    def _choices(self, view: View) -> list[Text]:
        groups: dict[tuple[str, Card | None], list[Card]] = {}
        for move in view.legal_moves():
            groups.setdefault((move.kind, move.target), []).extend([move.card] if move.card else [])
        choices = []
        for (kind, target), cards in groups.items():
            if not cards:
                choices.append(Text.assemble((kind[0].upper(), "bold"), f" {kind}"))
            elif target is not None:
                choices.append(
                    Text.assemble("cover ", self.card(target), " with ", self.cards(cards))
                )
            else:
                verb = ("add" if view.table else "lead") if kind == "attack" else kind
                choices.append(Text.assemble(f"{verb} ", self.cards(cards)))
        return choices
