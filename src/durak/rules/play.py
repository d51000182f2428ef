"""The state machine: what follows from a deal, and from each legal move."""

from functools import cache
from itertools import chain

from durak.rules.cards import FULL_DECK, Card, Cards, Rank, in_order
from durak.rules.deal import Deal
from durak.rules.moves import Move
from durak.rules.options import HAND_SIZE, PICKUP_LIMIT, Rules
from durak.rules.seating import Seats, bout_led_by, drawing_order, next_leader
from durak.rules.state import Bout, BoutEnd, Hands, Outcome, Pair, Pairs, State, table_cards

Result = tuple[State, BoutEnd | None]

# Looking a pair up is faster than making it.
_UNCOVERED = {card: Pair(card) for card in FULL_DECK}


def start(rules: Rules, deal: Deal) -> State:
    hands = tuple(map(in_order, deal.hands))
    playing = tuple(seat for seat, hand in enumerate(hands) if hand)
    early = deal.carried_over.early or not deal.is_position
    first_bout = early and not deal.carried_over.pickups
    capped = {"first-attack": first_bout, "first-defence": early, "none": False}
    cap = 5 if capped[rules.first_limit] else 6
    bout = bout_led_by(deal.attacker, rules, playing, hands, cap, deal.attacker)
    discards: Cards = ()
    if deal.is_position:
        discards = tuple(sorted(set(rules.cards).difference(chain(*hands, deal.stock))))
    return State(
        hands=hands,
        bout=bout,
        table=(),
        turn=deal.attacker,
        rules=rules,
        trump=deal.trump,
        stock=deal.stock,
        discards=discards,
        playing=playing,
        pickups=deal.carried_over.pickups,
        transfer_barred=first_bout and not rules.first_transfer,
    )


def advance(state: State, move: Move, seat: int | None = None) -> Result:
    """The state after a legal move, and the end of the bout if the move ended it.

    Only at the free pace can `seat` be other than the one on turn.
    """
    if state.rules.pace == "free":
        return _advance_freely(state, move, state.turn if seat is None else seat)
    kind, card, target = move
    hands, bout, table, turn = state.hands, state.bout, state.table, state.turn
    if card is None:
        if kind == "take":
            return _ask_attackers(state, hands, _taking(bout), table, bout.attackers)
        return _end_turn(state, hands, bout, table)
    if target is not None:
        return _cover(state, card, target)
    if kind != "attack":
        bout = _transferred(state, move)
        if kind == "show":
            return state.later_in_bout(hands, bout, table, bout.defender), None
    hands, table = _without(hands, turn, card), (*table, _UNCOVERED[card])
    if (bout.taking or state.rules.pace == "several") and hands[turn] and len(table) < bout.limit:
        return state.later_in_bout(hands, bout, table, turn), None
    return _end_turn(state, hands, bout, table)


def _advance_freely(state: State, move: Move, seat: int) -> Result:
    kind, card, target = move
    hands, bout, table, passed = state.hands, state.bout, state.table, state.passed
    if kind == "done":
        passed = tuple([other for other in bout.attackers if other == seat or other in passed])
    elif card is None:
        bout, passed = _taking(bout), ()
    elif target is not None:
        if all(other.rank != card.rank for other in table_cards(table)):
            passed = ()
        hands, table = _without(hands, seat, card), _covered(table, card, target)
    else:
        if kind != "attack":
            bout, passed = _transferred(state, move), ()
        if kind != "show":
            hands, table = _without(hands, seat, card), (*table, _UNCOVERED[card])

    if not bout.taking and _has_uncovered(table):
        return state.later_in_bout(hands, bout, table, bout.defender, passed), None
    if len(table) < bout.limit:
        for attacker in bout.attackers:
            if hands[attacker] and attacker not in passed:
                return state.later_in_bout(hands, bout, table, attacker, passed), None
    return _end_bout(state, hands, bout, table)


def outcome_with_durak(rules: Rules, hands: Hands, seat: int) -> Outcome:
    """The outcome in which `seat` is the durak, with his team."""
    losers = rules.side(seat)
    epaulettes = tuple(s for s in losers if any(card.rank == Rank.SIX for card in hands[s]))
    return Outcome(losers, epaulettes=epaulettes)


def _without(hands: Hands, seat: int, card: Card) -> Hands:
    hand, changed = list(hands[seat]), list(hands)
    hand.remove(card)
    changed[seat] = tuple(hand)
    return tuple(changed)


@cache
def _taking(bout: Bout) -> Bout:
    return bout._replace(taking=True)


def _transferred(state: State, move: Move) -> Bout:
    bout = state.bout
    led = bout_led_by(bout.defender, state.rules, state.playing, state.hands, bout.cap, bout.opener)
    return led._replace(shown=move.card if move.kind == "show" else bout.shown)


def _has_uncovered(table: Pairs) -> bool:
    return None in [cover for _, cover in table]


def _covered(table: Pairs, card: Card, target: Card) -> Pairs:
    pairs = list(table)
    pairs[pairs.index(_UNCOVERED[target])] = Pair(target, card)
    return tuple(pairs)


def _cover(state: State, card: Card, target: Card) -> Result:
    hands, table = _without(state.hands, state.turn, card), _covered(state.table, card, target)
    if _has_uncovered(table):
        return state.later_in_bout(hands, state.bout, table, state.turn), None
    return _ask_attackers(state, hands, state.bout, table, state.bout.attackers)


def _end_turn(state: State, hands: Hands, bout: Bout, table: Pairs) -> Result:
    # Attackers move only when all is covered, so only the newest card can be open.
    if not bout.taking and table[-1].cover is None:
        return state.later_in_bout(hands, bout, table, bout.defender), None
    return _ask_attackers(
        state, hands, bout, table, bout.attackers[bout.attackers.index(state.turn) + 1 :]
    )


def _ask_attackers(
    state: State, hands: Hands, bout: Bout, table: Pairs, attackers: Seats
) -> Result:
    if len(table) < bout.limit and state.rules.throwers != "none":
        for seat in attackers:
            if hands[seat]:
                return state.later_in_bout(hands, bout, table, seat), None
    return _end_bout(state, hands, bout, table)


def _end_bout(state: State, hands: Hands, bout: Bout, table: Pairs) -> Result:
    rules, stock, discards, playing = state.rules, state.stock, state.discards, state.playing
    defender, taken = bout.defender, bout.taking
    held = list(hands)
    if taken:
        held[defender] = in_order(held[defender] + table_cards(table))
    else:
        discards += table_cards(table)

    drawn = []
    if stock:
        for seat in drawing_order(bout.opener, defender, playing):
            count = min(HAND_SIZE - len(held[seat]), len(stock))
            if count > 0:
                held[seat], stock = in_order(held[seat] + stock[:count]), stock[count:]
                drawn.append((seat, count))
    trump_to = drawn[-1][0] if drawn and not stock else None

    hands = tuple(held)
    pickups = state.pickups + 1 if taken else 0
    outcome = None
    if not all(hands):
        playing = tuple([seat for seat in playing if hands[seat]])
        outcome = _outcome(rules, hands, playing)
    if outcome is None and pickups == PICKUP_LIMIT:
        outcome = Outcome((), "pickups")

    leader = bout.leader
    if outcome is None:
        leader = next_leader(defender, taken, playing, rules.teams)
        cap = bout.cap if taken and rules.first_limit == "first-defence" else 6
        bout = bout_led_by(leader, rules, playing, hands, cap, leader)
    after = State(
        hands=hands,
        bout=bout,
        table=(),
        turn=leader,
        rules=rules,
        trump=state.trump,
        stock=stock,
        discards=discards,
        playing=playing,
        pickups=pickups,
        outcome=outcome,
    )
    return after, BoutEnd(defender, taken, table, tuple(drawn), trump_to)


def _outcome(rules: Rules, hands: Hands, playing: Seats) -> Outcome | None:
    if not playing:
        return Outcome(())
    if set(playing).issubset(rules.side(playing[0])):
        return outcome_with_durak(rules, hands, playing[0])
    return None
