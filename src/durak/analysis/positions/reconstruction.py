"""From a described position to a game: find moves that lead to it, and guess the hidden cards."""

import random
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, combinations, product
from typing import Any

from durak.analysis.positions.checks import check
from durak.analysis.positions.description import ImpossiblePosition, Position
from durak.rules import DONE, HAND_SIZE, TAKE, Card, Game, IllegalMove, Move, Step
from durak.rules.legal import legal_moves, moves_out_of_turn
from durak.rules.options import CHOICES
from durak.rules.play import advance
from durak.rules.seating import Seats, bout_led_by, clockwise, next_opponent
from durak.rules.state import State, table_cards

Steps = tuple[Step, ...]

_OPTIONS_OF_A_BOUT = ("first_transfer", "pace", "transfer", "throwers", "teams")
_FREE_PACE = ("pace", "free")


def reconstruct_bout(position: Position) -> Steps:
    """The moves of this bout so far. Raises `ImpossiblePosition` if there can be none.

    If one other option of the rules would allow the position, the error names it.
    """
    try:
        return _find_moves(position)
    except ImpossiblePosition as error:
        if (change := _change_that_allows(position, error.problem)) is None:
            raise
        option, value = change
        message = f"{error} (with {option}={str(value).lower()} the position is possible)"
        params = error.params | {"option": option, "value": value}
        raise ImpossiblePosition(error.problem, message, **params) from None


def guess_game(position: Position, steps: Steps, rng: random.Random) -> Game:
    """A game that has reached the position by these moves, with the unnamed cards shuffled."""
    # A trump that must have been shown is in its holder's hand, though the player didn't name it.
    named = set(position.named)
    shown = {s: (m.card,) for s, m, _ in steps if m.card and m.card not in named}
    named.update(*shown.values())
    unnamed = [card for card in position.rules.cards if card not in named]
    rng.shuffle(unnamed)
    hands = [list(position.hand)]
    for seat, (cards, known) in enumerate(position.others, 1):
        known = (*known, *shown.get(seat, ()))
        hands.append([*known, *(unnamed.pop() for _ in range(cards - len(known)))])
    for seat, move, _ in steps:
        if move.card and move.kind != "show":
            hands[seat].append(move.card)
    stock = [*unnamed[: position.stock - len(position.face_up)], *position.face_up]
    seen = chain(*(other.known for other in position.others))
    opener = steps[0].seat if steps else position.attacker
    game = Game.from_position(position.rules, hands, stock, position.trump, opener, seen)
    if position.transfer_barred:
        # Only a dealt game has a first bout. The cap stays at six, as in every position.
        rules = replace(position.rules, first_limit="none")
        game = Game._starting_from(rules, replace(game.deal, named_leader=True))
    for seat, move, _ in steps:
        if game.legal_moves(seat):
            game.play(move, seat)
        elif move != DONE:  # One who has laid his last card is not asked to pass.
            raise IllegalMove(f"seat {seat} can't play {move} here")
    return game


def _change_that_allows(position: Position, problem: str) -> tuple[str, object] | None:
    # A bigger deck would also hide any miscount, so it is offered only for a card that needs it.
    options = ("deck",) if problem == "not-in-deck" else _OPTIONS_OF_A_BOUT
    changes = [(option, value) for option in options for value in CHOICES[option]]
    # The free pace allows nearly any order of play, so a narrower change is tried first.
    for option, value in sorted(changes, key=lambda one: one == _FREE_PACE):
        change: dict[str, Any] = {option: value}
        if value != getattr(position.rules, option):
            with suppress(ValueError):  # From impossible rules, too.
                _find_moves(replace(position, rules=replace(position.rules, **change)))
                return option, value
    return None


def _find_moves(position: Position) -> Steps:
    check(position)
    orders = (False, True) if len(position.table) > 1 else (False,)
    # The explanation that assumes least is tried first.
    trumps = {Card(attack.rank, position.trump) for attack, _ in position.table}
    may_be_hidden = position.rules.transfer == "show" and trumps.difference(position.named)
    unnamed_shows = (False, True) if may_be_hidden else (False,)
    for unnamed_show, any_order, playing in product(unnamed_shows, orders, _who_began(position)):
        openers = clockwise(position.attacker, playing)
        for opener in openers[:1] if position.rules.transfer == "no" else openers:
            start = _start_with_all_cards(position, playing, opener)
            for steps in _Search(position, any_order, unnamed_show).run(start):
                if _leads_to(position, steps):
                    return steps
    message = "under these rules, no order of play gives this table and these hands on your move"
    raise ImpossiblePosition("unreachable", message)


def _who_began(position: Position) -> Iterator[Seats]:
    """The seats that may have begun the bout: one without cards may have led or transferred."""
    rules, out = position.rules, set(range(position.rules.players)) - set(position.playing)
    for count in range(1 if rules.transfer == "no" else len(out) + 1):
        for emptied in combinations(sorted(out), count):
            playing = tuple(sorted((*position.playing, *emptied)))
            if next_opponent(position.attacker, playing, rules.teams) == position.defender:
                yield playing


def _leads_to(position: Position, steps: Steps) -> bool:
    """Whether the moves also work with hands of the real sizes."""
    try:
        view = guess_game(position, steps, random.Random(0)).view(0)
    except ValueError:
        return False
    same_cards = (set(view.table), view.hand_sizes) == (set(position.table), position.sizes)
    return same_cards and bool(view.legal_moves())


def _moves_of(state: State, seat: int) -> tuple[Move, ...]:
    return legal_moves(state) if seat == state.turn else moves_out_of_turn(state, seat)


def _start_with_all_cards(position: Position, playing: Seats, opener: int) -> State:
    """The bout's start, with every card in every hand, so that anyone may have laid anything."""
    rules = position.rules
    hands = (rules.cards,) * rules.players
    bout = bout_led_by(opener, rules, playing, hands, HAND_SIZE, opener)
    return State(
        hands=hands,
        bout=bout,
        table=(),
        turn=opener,
        rules=rules,
        trump=position.trump,
        stock=(),
        discards=(),
        playing=playing,
        transfer_barred=position.transfer_barred,
    )


class _Search:
    """Depth first through the legal moves that lay the table's cards, meeting no state twice."""

    def __init__(self, position: Position, any_order: bool, unnamed_show: bool) -> None:
        self._position, self._any_order, self._unnamed_show = position, any_order, unnamed_show
        self._sizes, self._named = position.sizes, set(position.named)
        self._playing = position.playing
        self._cover_of, self._defender = dict(position.table), position.defender
        self._card_count = len(table_cards(position.table))
        self._free = position.rules.pace == "free"
        self._seen: set[object] = set()

    def run(self, state: State) -> Iterator[Steps]:
        position = self._position
        least = HAND_SIZE if position.stock else 1
        must_lay = tuple(
            max(least - size, 0) if seat in state.playing else 0
            for seat, size in enumerate(position.sizes)
        )
        return self._continue(state, (), must_lay)

    def _continue(self, state: State, steps: Steps, must_lay: tuple[int, ...]) -> Iterator[Steps]:
        """`must_lay` is how many more cards each seat must lay, to have begun with enough."""
        shower = next((seat for seat, move, _ in steps if move.kind == "show"), None)
        key = (frozenset(state.table), state.bout, state.turn, must_lay, shower)
        left = self._card_count - len(table_cards(state.table))
        if key in self._seen or sum(must_lay) > left or self._is_needless(state, must_lay):
            return
        self._seen.add(key)
        bout, roles = state.bout, (self._position.attacker, self._position.taking)
        if not left and (bout.leader, bout.taking) == roles and _moves_of(state, 0):
            yield steps
        for seat in self._movers(state):
            legal = _moves_of(state, seat)
            for move in filter(legal.__contains__, self._candidate_moves(state, seat)):
                if move.card and move.card == bout.shown and seat != shower:
                    continue
                after, end = advance(state, move, seat)
                if end is None:
                    owed = self._owed(after, step := Step(seat, move), must_lay)
                    yield from self._continue(after, (*steps, step), owed)

    def _is_needless(self, state: State, must_lay: tuple[int, ...]) -> bool:
        """Whether the transfers are over, and made no use of what this search assumes."""
        if not state.bout.taking and not any(cover for _, cover in state.table):
            return False
        if self._unnamed_show and state.bout.shown in (None, *self._named):
            return True
        return any(must_lay[seat] for seat in state.playing if seat not in self._playing)

    def _owed(self, after: State, step: Step, must_lay: tuple[int, ...]) -> tuple[int, ...]:
        """`must_lay` after a move. A defender holds as many cards as he has to cover."""
        owed, defender = list(must_lay), after.bout.defender
        if step.move.card and step.move.kind != "show":
            owed[step.seat] = max(owed[step.seat] - 1, 0)
        uncovered = sum(cover is None for _, cover in after.table)
        owed[defender] = max(owed[defender], uncovered - self._sizes[defender])
        return tuple(owed)

    def _movers(self, state: State) -> Iterable[int]:
        """The defender comes last, so that no transfer is assumed where a throw-in would do."""
        return (*state.bout.attackers, state.bout.defender) if self._free else (state.turn,)

    def _candidate_moves(self, state: State, seat: int) -> Iterator[Move]:
        position, laid = self._position, dict(state.table)
        to_cover = [attack for attack, cover in state.table if cover != self._cover_of[attack]]
        if to_cover and seat == self._defender:
            yield Move("cover", self._cover_of[to_cover[0]], to_cover[0])
        to_lay = [attack for attack in self._cover_of if attack not in laid]
        # It makes no difference which of two such cards was laid first.
        alike = {(c.rank, c.suit == position.trump, not self._cover_of[c]): c for c in to_lay[::-1]}
        for card in sorted(alike.values(), key=to_lay.index) if self._any_order else to_lay[:1]:
            yield from (Move("attack", card), Move("transfer", card))
        if not self._free:  # There nobody has to pass for another to move, so nobody is taken to.
            yield DONE
        if position.taking and not to_cover:
            yield TAKE
        if laid:
            trump = Card(state.table[0].attack.rank, position.trump)
            if trump not in laid and self._may_have_held(seat, trump):
                yield Move("show", trump)

    def _may_have_held(self, seat: int, card: Card) -> bool:
        position = self._position
        cards, known = position.others[seat - 1] if seat else (0, position.hand)
        if card in known or card in table_cards(position.table):
            return True
        return self._unnamed_show and card not in self._named and len(known) < cards
