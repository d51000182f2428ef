"""What a worker does: play deals. A deal depends only on the match's seed and its own number."""

import random
import secrets
import threading
import time
from dataclasses import dataclass, field
from functools import cache

from durak import bots
from durak.arena.entrants import Entrant
from durak.arena.guests import Forfeit, Guest
from durak.arena.results import Forfeited, PlayedDeal, PlayedGame, Thinking, sides
from durak.records import Record, dumps
from durak.rules import Game, Rules


@dataclass(frozen=True)
class Fixture:
    """All that a worker needs to know of a match."""

    a: Entrant
    b: Entrant
    rules: Rules
    seed: int
    move_limit_s: float
    key: str = field(default_factory=secrets.token_hex)
    """Tells one match from the next, whose guests' code may have been edited since."""


class _Lodgers(threading.local):
    """The guests' processes, kept from one batch to the next. Each seat has its own."""

    key = ""
    guests: dict[tuple[str, int], Guest]

    def get(self, fixture: Fixture, source: str, copy: int) -> Guest:
        if self.key != fixture.key:
            self.key, self.guests = fixture.key, {}  # A guest that is dropped ends its process.
        if (source, copy) not in self.guests:
            self.guests[source, copy] = Guest(source, fixture.move_limit_s)
        return self.guests[source, copy]


_lodgers = _Lodgers()
_warm_up_once = cache(bots.warm_up)


def warm_up_for(fixture: Fixture) -> None:
    """Load the engine if either bot needs it, so that no move is timed with the loading."""
    if bots.needs_warm_up(fixture.a.source) or bots.needs_warm_up(fixture.b.source):
        _warm_up_once()


def play_deals(fixture: Fixture, numbers: range) -> tuple[list[PlayedDeal], float]:
    """These deals, each with A in every seat, and the seconds that they took."""
    warm_up_for(fixture)
    began, seats = time.perf_counter(), range(sides(fixture.rules))
    deals = [PlayedDeal(n, tuple(_play(fixture, n, seat) for seat in seats)) for n in numbers]
    return deals, time.perf_counter() - began


def _seed(*parts: object) -> int:
    return random.Random(repr(parts)).getrandbits(63)


def _play(fixture: Fixture, number: int, a_seat: int) -> PlayedGame:
    rules = fixture.rules
    game, ours = Game(rules, seed=_seed(fixture.seed, number)), rules.side(a_seat)
    entrants = [fixture.a if seat in ours else fixture.b for seat in range(rules.players)]
    players: list[bots.Bot] = []
    a_times: list[float] = []
    b_times: list[float] = []
    forfeited = None
    try:
        for seat, entrant in enumerate(entrants):
            seed = _seed(fixture.seed, number, a_seat, seat)
            players.append(_player(fixture, entrant, (seat - a_seat) % rules.players, seed))
        while (turn := game.turn) is not None:
            seat, view = turn, game.view(turn)
            began = time.perf_counter()
            move = players[seat].choose(view)
            if len(view.legal_moves()) > 1:
                (a_times if seat in ours else b_times).append(time.perf_counter() - began)
            game.play(move)
    except Forfeit as forfeit:
        game.resign(seat)
        names = [entrant.label for entrant in entrants]
        record = Record(game, names, comments={game.ply: f"{names[seat]} {forfeit}"})
        forfeited = Forfeited(names[seat], seat, forfeit.reason, forfeit.report, dumps(record))
    assert game.outcome is not None
    thinking = Thinking.of(a_times), Thinking.of(b_times)
    return PlayedGame(a_seat, game.outcome, game.deal.attacker, game.ply, thinking, forfeited)


def _player(fixture: Fixture, entrant: Entrant, copy: int, seed: int) -> bots.Bot:
    if not entrant.is_guest:
        return bots.create(entrant.source, seed, entrant.think_ms, entrant.iterations)
    guest = _lodgers.get(fixture, entrant.source, copy)
    guest.new_game(seed)
    return guest
