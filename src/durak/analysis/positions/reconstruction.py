"""From a described position to a game: find moves that lead to it, and guess the hidden cards."""

import random
from collections.abc import Iterator
from itertools import chain

from durak.analysis.positions.checks import check
from durak.analysis.positions.description import ImpossiblePosition, Position
from durak.rules import DONE, HAND_SIZE, TAKE, Card, Game, IllegalMove, Move, Step
from durak.rules.legal import legal_moves
from durak.rules.play import advance
from durak.rules.seating import bout_led_by, clockwise
from durak.rules.state import State, table_cards

Steps = tuple[Step, ...]


def reconstruct_bout(position: Position) -> Steps:
    """The moves of this bout so far. Raises `ImpossiblePosition` if there can be none."""
    check(position)
    openers = clockwise(position.attacker, position.playing)
    for opener in openers[:1] if position.rules.transfer == "no" else openers:
        for steps in _search(position, _start_with_all_cards(position, opener), (), set()):
            try:
                view = guess_game(position, steps, random.Random(0)).view(0)
            except ValueError:
                continue
            if (view.turn, view.table, view.hand_sizes) == (0, position.table, position.sizes):
                return steps
    message = "under these rules, no order of play gives this table and these hands on your move"
    raise ImpossiblePosition("unreachable", message)


def guess_game(position: Position, steps: Steps, rng: random.Random) -> Game:
    """A game that has reached the position by these moves, with the unnamed cards shuffled."""
    named = set(position.named)
    unnamed = [card for card in position.rules.cards if card not in named]
    rng.shuffle(unnamed)
    hands = [list(position.hand)]
    for cards, known in position.others:
        hands.append([*known, *(unnamed.pop() for _ in range(cards - len(known)))])
    for seat, move, _ in steps:
        if move.card and move.kind != "show":
            hands[seat].append(move.card)
    stock = [*unnamed[: position.stock - len(position.face_up)], *position.face_up]
    seen = chain(*(other.known for other in position.others))
    opener = steps[0].seat if steps else position.attacker
    game = Game.from_position(position.rules, hands, stock, position.trump, opener, seen)
    for seat, move, _ in steps:
        if seat == game.turn:
            game.play(move)
        elif move != DONE:  # One who has laid his last card is not asked to pass.
            raise IllegalMove(f"seat {seat} can't play {move} here")
    return game


def _start_with_all_cards(position: Position, opener: int) -> State:
    """The bout's start, with every card in every hand, so that anyone may have laid anything."""
    rules, playing = position.rules, position.playing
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
    )


def _search(position: Position, state: State, steps: Steps, seen: set[object]) -> Iterator[Steps]:
    to_lay = _cards_still_to_lay(position, steps)
    key = (state.table, state.bout, state.turn, to_lay)
    left = len(table_cards(position.table)) - len(table_cards(state.table))
    if key in seen or sum(to_lay) > left:
        return
    seen.add(key)
    bout, roles = state.bout, (position.attacker, position.taking)
    if not left and state.turn == 0 and (bout.leader, bout.taking) == roles:
        yield steps
    legal = legal_moves(state)
    for move in filter(legal.__contains__, _candidate_moves(position, state)):
        after, end = advance(state, move)
        if end is None:
            yield from _search(position, after, (*steps, Step(state.turn, move)), seen)


def _cards_still_to_lay(position: Position, steps: Steps) -> tuple[int, ...]:
    """How many more cards each seat must have laid, to have begun the bout with enough."""
    laid = [seat for seat, move, _ in steps if move.card and move.kind != "show"]
    least = HAND_SIZE if position.stock else 1
    return tuple(max(least - position.sizes[s] - laid.count(s), 0) for s in position.playing)


def _candidate_moves(position: Position, state: State) -> Iterator[Move]:
    laid = len(state.table)
    pairs = zip(position.table, state.table, strict=False)
    covers = [Move("cover", cover, attack) for (attack, cover), now in pairs if cover != now.cover]
    if state.turn == position.defender:
        yield from covers[:1]
    if laid < len(position.table):
        card = position.table[laid].attack
        yield from (Move("attack", card), Move("transfer", card))
    yield DONE
    if position.taking and not covers:
        yield TAKE
    if laid:
        trump = Card(state.table[0].attack.rank, position.trump)
        if trump in (position.others[state.turn - 1].known if state.turn else position.hand):
            yield Move("show", trump)
