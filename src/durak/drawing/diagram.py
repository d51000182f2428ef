"""A position as a few lines of plain text. The picture uses the same words."""

from durak.records.positions import Pile, piles_of
from durak.rules import Game, View
from durak.rules.option_text import rules_text


def diagram(position: Game | View) -> str:
    """Only ASCII, so that any console can print it."""
    view, hands, stock = piles_of(position)
    rows = [("Rules", rules_text(view.rules)), ("Trump", view.trump.name.lower())]
    rows.append(("Stock", f"{_cards(stock)} ({len(stock)})" if stock else "-"))
    rows.append(("Discards", str(len(view.discards))))
    width = max(len(_cards(hand)) for hand in hands)
    for seat, hand in enumerate(hands):
        rows.append((f"Seat {seat}", f"{_cards(hand):<{width}}   {role(view, seat)}"))
    pairs = ("/".join(str(card) for card in pair if card) for pair in view.table)
    rows.append(("Table", " ".join(pairs) or "-"))
    if view.outcome is not None:
        rows.append(("Result", result(view)))
    return "\n".join(f"{label:<9}{text}".rstrip() for label, text in rows)


def role(view: View, seat: int) -> str:
    """What a seat is doing, like `defends, to move`."""
    if view.outcome is not None:
        return "durak" if seat in view.outcome.losers else ""
    if seat not in view.playing:
        return "out"
    words = []
    if seat == view.bout.defender:
        words.append("takes" if view.bout.taking else "defends")
    elif seat in view.bout.attackers:
        words.append("attacks" if seat == view.bout.leader else "may add")
    if seat in view.passed:
        words.append("passed")
    if seat == view.turn:
        words.append("to move")
    return ", ".join(words)


def result(view: View) -> str:
    """How the game ended, or nothing while it runs."""
    if view.outcome is None:
        return ""
    if view.outcome.resigned is not None:
        return f"seat {view.outcome.resigned} resigned"
    if not (losers := view.outcome.losers):
        return "a draw by pick-ups" if view.outcome.reason == "pickups" else "a draw"
    seats = ", ".join(map(str, losers))
    return f"seats {seats} lost" if len(losers) > 1 else f"seat {seats} is the durak"


def _cards(pile: Pile) -> str:
    return " ".join(str(card or "?") for card in pile) or "-"
