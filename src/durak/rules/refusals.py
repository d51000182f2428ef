"""Why a move is not allowed, told from what the player himself can see."""

from __future__ import annotations

from typing import TYPE_CHECKING

from durak.rules.cards import Card, beats
from durak.rules.errors import IllegalMove
from durak.rules.moves import Move
from durak.rules.state import table_cards

if TYPE_CHECKING:
    from durak.rules.view import View


def refuse_move(view: View, move: Move) -> IllegalMove:
    """The error for a move that is not among the view's legal ones."""
    card = move.card
    if view.outcome is not None:
        return IllegalMove("the game is over", "game-over")
    if view.turn != view.seat and not _attacks_freely(view):
        return IllegalMove(f"it is seat {view.turn}'s turn", "not-your-turn")
    if card is not None and card not in view.hand:
        return IllegalMove(f"{card} is not in seat {view.seat}'s hand", "not-in-hand")
    if view.seat != view.bout.defender:
        return _refuse_attacker(view, move)
    if card is None or move.kind == "attack":
        return IllegalMove(
            f"seat {view.seat} is defending, and must cover {view.uncovered[0]} or take",
            "defending",
        )
    if move.kind != "cover":
        return _refuse_transfer(view, move, card)
    if move.target is None or move.target not in view.uncovered:
        return IllegalMove(f"{move.target} does not lie uncovered on the table", "not-open")
    if card.suit == move.target.suit:
        return IllegalMove(f"{card} is too low to beat {move.target}", "too-low")
    return IllegalMove(
        f"{card} can't beat {move.target}: it is neither of that suit nor a trump", "wrong-suit"
    )


def refuse_card(view: View, card: Card) -> IllegalMove:
    """The error for a card that has no legal move."""
    if view.seat != view.bout.defender or not view.uncovered:
        return refuse_move(view, Move("attack", card))
    rank = view.table[0].attack.rank
    if view.rules.transfer != "no" and card.rank == rank:
        return refuse_move(view, Move("transfer", card))
    targets = [attack for attack in view.uncovered if not beats(card, attack, view.trump)]
    target = max(targets or view.uncovered, key=lambda attack: attack.suit == card.suit)
    return refuse_move(view, Move("cover", card, target))


def _attacks_freely(view: View) -> bool:
    in_bout = view.seat in view.bout.attackers and bool(view.table and view.hand)
    return view.rules.pace == "free" and in_bout


def _refuse_attacker(view: View, move: Move) -> IllegalMove:
    if move.kind not in ("attack", "done"):
        return IllegalMove(
            f"seat {view.seat} is attacking, and only the defender may {move.kind}", "attacking"
        )
    if len(view.table) == view.bout.limit:
        return IllegalMove(f"the attack has reached its limit, {view.bout.limit}", "at-limit")
    if move.kind == "done":
        if view.table:
            return IllegalMove(f"seat {view.seat} has passed already", "passed-already")
        return IllegalMove("an attack can't end before its first card", "must-lead")
    ranks = ", ".join(map(str, sorted({card.rank for card in table_cards(view.table)})))
    return IllegalMove(f"{move.card} matches no rank on the table ({ranks})", "no-match")


def _refuse_transfer(view: View, move: Move, card: Card) -> IllegalMove:
    rank = view.table[0].attack.rank
    if view.rules.transfer == "no":
        return IllegalMove("these rules have no transfers", "no-transfer")
    if move.kind == "show" and view.rules.transfer != "show":
        return IllegalMove("these rules don't allow a transfer by showing", "no-transfer")
    if view.transfer_barred:
        return IllegalMove("these rules allow no transfer in the first bout", "first-bout")
    if len(view.uncovered) < len(view.table):
        return IllegalMove("an attack can't be transferred once a card is covered", "too-late")
    if card.rank != rank:
        return IllegalMove(f"a transfer needs the attack's rank, {rank!s}", "no-match")
    if move.kind == "show" and card.suit != view.trump:
        return IllegalMove(f"only a trump may be shown, and {card} is not one", "not-trump")
    if move.kind == "show" and view.bout.shown is not None:
        return IllegalMove("the trump may be shown only once in a bout", "shown-already")
    return IllegalMove("the next player has too few cards to answer a transfer", "no-room")
