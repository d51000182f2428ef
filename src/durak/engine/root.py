"""A seat's view, loaded into the kernel and ready to be searched."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from durak.engine.compiling import Ints, Records, Weights, int64, ints, records, zeros
from durak.engine.convert import mask, move_code, move_of, position_after, seat_as_duel
from durak.engine.kernel import mistakes
from durak.engine.kernel.bits import new_rng
from durak.engine.kernel.continuations import Continuation, follow_moves
from durak.engine.kernel.features import Workspace
from durak.engine.kernel.guessing import Guess, predict_hidden, start_guessing
from durak.engine.kernel.inferences import Inferences
from durak.engine.kernel.lookahead import try_by_network, try_by_rule_of_thumb
from durak.engine.kernel.position import Position
from durak.engine.kernel.reading import Reading, read_opponent
from durak.engine.kernel.solver import (
    ANY_BOUTS,
    MAX_DEPTH,
    TRANSPOSITIONS,
    UNKNOWN,
    Frame,
    Transpositions,
    solve_move,
)
from durak.engine.shipped import networks_for
from durak.engine.trials import Trials
from durak.rules import Deal, Move, Rules, View
from durak.rules.sampling import (
    is_solvable,
    most_undealt_held,
    sample_deal,
    seats_left,
    undealt_cards,
)

# How many choices the network plays before the judge is asked: two fewer for each card in the
# stock, since draws make a long trial noisy.
MOST_DEPTH, LEAST_DEPTH = 28, 5
# What the solver may spend on the endgame of one guessed deal. Two players with at most
# FEW_DEALS_STOCK cards to draw have few deals to guess, and can afford more.
NODES_A_DEAL, NODES_WITH_FEW_DEALS, FEW_DEALS_STOCK = 1500, 4000, 3
# Without a network, the chances that a seat plays as SKILLED, PLAIN and SENSIBLE.
MY_STYLE, OTHERS_STYLE = [0, 0, 1], [0, 0.5, 0.5]
ALWAYS_SKILLED = [1, 0, 0]
# How many positions one call may add to the search for the opponent's mistakes.
POSITIONS_A_CALL = 50


class SearchRoot:
    """Where a search starts: a view in which the seat may move, in the kernel's records.

    `moves` are the kernel's `distinct_moves`. With a network, `priors` has its chance for each.
    The networks are the package's, and those of a duel once two players are left. Given `nets`,
    which must fit the rules, it uses them throughout.
    A seat that `always_adds` never passes as the leader while it has a match, now or later.

    `near_end` asks for truer figures when two players and few cards to draw are left. The solver
    then tries each guessed deal as if it lay open, and one who has laid his last card counts as
    out already. Bots don't use it.
    """

    def __init__(
        self,
        view: View,
        rng: random.Random,
        network: bool = False,
        always_adds: bool = False,
        nets: Weights | None = None,
        near_end: bool = False,
    ) -> None:
        if view.seat is None or not view.legal_moves():
            raise ValueError("only a seat that may move has moves to search")
        self.view, self.always_adds, self._near_end = view, always_adds, near_end
        self.solvable = is_solvable(view)
        self._kernel_rng = new_rng(rng.getrandbits(64))
        self._deal = sample_deal(view, rng)
        now = position_after(view.rules, self._deal, view.history)
        self._positions, self._inferences = _with_spares(*now)
        self._positions[0]["turn"] = view.seat  # At the free pace he may be out of turn.
        self._positions[0]["always_add"] = always_adds << view.seat
        rules, room = view.rules, most_undealt_held(view)
        if near_end and rules.players > 2:
            rules, seats = replace(rules, players=2, teams=False), seats_left(view)
            self.solvable, room = view.stock_size <= 1, [room[seat] for seat in seats]
            seat_as_duel(self._positions, self._inferences, seats)
        self._work, self._guess = records(Workspace)[0], records(Guess)[0]
        self._guess["undealt"] = mask(undealt_cards(view))
        self._guess["room"][: rules.players] = room
        n = start_guessing(self._positions[0], self._guess, self._work)
        self.moves = [move_of(int(code)) for code in self._work["moves"][:n]]
        self._nets = self._table_nets = self._duel_nets = nets
        if network and nets is None and (shipped := networks_for(rules)) is not None:
            self._table_nets, self._duel_nets = shipped, networks_for(Rules())
            self._nets = self._duel_nets if len(view.playing) == 2 else shipped
        self.priors: dict[Move, float] = {}
        if self._nets is None:
            for seat in range(rules.players):
                is_mine = seat == self._positions[0]["turn"]
                self._guess["styles"][seat][:] = MY_STYLE if is_mine else OTHERS_STYLE
        else:
            predict_hidden(
                self._positions[0], self._inferences[0], self._guess, self._work, self._nets, n
            )
            self.priors = dict(zip(self.moves, map(float, self._work["priors"][:n]), strict=True))
        if near_end and self._nets is not None:
            # A proof assumes an opponent who makes no mistake, so the estimates beside it must too.
            for seat in range(rules.players):
                self._guess["styles"][seat][:] = ALWAYS_SKILLED

    def read_opponents(self) -> None:
        """Guess the opponents' styles and cards better, from all their moves. It takes a few
        milliseconds, and does nothing without a network.
        """
        if self._table_nets is None:
            return
        view, reading = self.view, records(Reading)[0]
        start = _with_spares(*position_after(view.rules, self._deal, ()))
        seats = ints([step.seat for step in view.history])
        moves = ints([move_code(step.move) for step in view.history])
        for seat in view.playing:
            if seat != view.seat:
                read_opponent(
                    *start,
                    seats,
                    moves,
                    seat,
                    self._guess,
                    reading,
                    self._work,
                    self._table_nets,
                    self._kernel_rng,
                )

    def solve(self, move: Move, nodes: int, bouts: int = ANY_BOUTS) -> int | None:
        """1, 0 or -1 if the move wins, draws or loses by force. Work done is kept for next time.

        A game that goes on for more than `bouts`, this one included, counts as lost.
        """
        value = solve_move(self._positions, move_code(move), *self._solver_memory, nodes, bouts)
        return None if value == UNKNOWN else value

    def solve_each(self, moves: Sequence[Move], nodes: int) -> dict[Move, int]:
        """The results of the moves that `nodes` each can settle: none while cards are hidden."""
        results = {move: self.solve(move, nodes) for move in moves} if self.solvable else {}
        return {move: result for move, result in results.items() if result is not None}

    def try_out(self, trials: Trials, deals: int) -> None:
        """Try the trials' moves in so many more guessed deals."""
        if self._nets is None or self._duel_nets is None:
            try_by_rule_of_thumb(
                self._positions, self._guess, self._work, trials.tallies, deals, self._kernel_rng
            )
        else:
            stock = self.view.stock_size
            depth = max(LEAST_DEPTH, MOST_DEPTH - 2 * stock)
            few_deals = self.view.rules.players == 2 and stock <= FEW_DEALS_STOCK
            nodes = 0 if self.solvable else NODES_WITH_FEW_DEALS if few_deals else NODES_A_DEAL
            try_by_network(
                self._positions,
                self._inferences,
                self._guess,
                self._work,
                self._nets,
                self._duel_nets,
                *self._solver_memory,
                depth,
                nodes,
                nodes if self._near_end else 0,
                trials.tallies,
                deals,
                self._kernel_rng,
            )
        trials.deals += deals

    def risk_against_mistakes(self, move: Move, departures: int) -> float | None:
        """The chance of losing after a move that doesn't win by force, against a person.

        Only so many of the seat's later moves may depart from the rules of thumb. `None` means that
        the search needs another call, and goes on from where it stopped.
        """
        risk = mistakes.risk_against_mistakes(
            self._positions,
            move_code(move),
            departures,
            *self._mistakes_memory,
            *self._solver_memory,
            POSITIONS_A_CALL,
        )
        return None if risk == mistakes.UNFINISHED else risk / mistakes.SURE

    def follow(self, moves: Sequence[Move], deals: int) -> Records:
        """For each of so many guessed deals in turn, a `Continuation` for each of the moves."""
        continuations = records(Continuation, deals * len(moves))
        # Without a network every seat plays by rule of thumb, and any weights will do.
        nets = networks_for(Rules()) if self._nets is None else self._nets
        assert nets is not None
        follow_moves(
            self._positions,
            self._inferences,
            self._guess,
            self._work,
            nets,
            ints([move_code(move) for move in moves]),
            continuations,
            self._kernel_rng,
        )
        return continuations

    @cached_property
    def _solver_memory(self) -> tuple[Records, Records, Transpositions]:
        return _new_solver_memory()

    @cached_property
    def _mistakes_memory(self) -> tuple[Records, Records, Ints]:
        path, choices = (
            records(kind, mistakes.MOST_CHOICES) for kind in (Position, mistakes.Choice)
        )
        return path, choices, zeros(mistakes.RISKS, int64)


def solve_open(view: View, deal: Deal, nodes: int) -> dict[Move, int]:
    """The results of the moves that `nodes` each can settle, if both players knew this deal."""
    positions, inferences = position_after(view.rules, deal, view.history)
    positions[0]["turn"], memory = view.seat, _new_solver_memory()
    seat_as_duel(positions, inferences, seats_left(view))
    results = {
        move: solve_move(positions, move_code(move), *memory, nodes, ANY_BOUTS)
        for move in view.legal_moves()
    }
    return {move: result for move, result in results.items() if result != UNKNOWN}


def _with_spares(position: Records, inferred: Records) -> tuple[Records, Records]:
    """Arrays of two, of which the kernel may write over the second."""
    positions, inferences = records(Position, 2), records(Inferences, 2)
    positions[0], inferences[0] = position[0], inferred[0]
    return positions, inferences


def _new_solver_memory() -> tuple[Records, Records, Transpositions]:
    return records(Position, MAX_DEPTH), records(Frame, MAX_DEPTH), zeros(TRANSPOSITIONS, int64)
