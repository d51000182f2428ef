"""What a worker does: play deals. A deal depends only on the match's seed and its own number."""

import random
import secrets
import threading
import time
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cache

from durak import bots
from durak.arena.custom_bots import CustomBot, Forfeit
from durak.arena.entrants import Entrant
from durak.arena.results import Forfeited, PlayedDeal, PlayedGame, Thinking, sides
from durak.records import Record, dumps
from durak.rules import Game, Rules


@dataclass(frozen=True)
class MatchSetup:
    """All that a worker needs to know of a match."""

    a: Entrant
    b: Entrant
    rules: Rules
    seed: int
    move_limit_s: float
    keeps_records: bool = False
    key: str = field(default_factory=secrets.token_hex)
    """New for each match, so that custom bots are loaded again: their code may have changed."""


Batch = list[tuple[PlayedDeal, list[str]]]
"""Deals, each with the texts of its games' records if the match keeps them."""


class _RunningBots(threading.local):
    """The custom bots' processes, kept from one batch to the next. Each seat has its own."""

    def __init__(self) -> None:
        self.key = ""
        self.by_seat: dict[int, CustomBot] = {}

    def get(self, setup: MatchSetup, entrant: Entrant, seats_from_a: int) -> CustomBot:
        if self.key != setup.key:
            self.close()
            self.key = setup.key
        if seats_from_a not in self.by_seat:
            self.by_seat[seats_from_a] = entrant.custom_bot(setup.move_limit_s)
        return self.by_seat[seats_from_a]

    def close(self) -> None:
        while self.by_seat:
            self.by_seat.popitem()[1].close()


running_bots = _RunningBots()
_warm_up_once = cache(bots.warm_up)


def warm_up_for(setup: MatchSetup) -> None:
    """Load the engine if either bot needs it, so that no move is timed with the loading."""
    if bots.needs_warm_up(setup.a.source) or bots.needs_warm_up(setup.b.source):
        _warm_up_once()


def play_deals(setup: MatchSetup, numbers: range) -> tuple[Batch, float]:
    """These deals, each with A in every seat, and the seconds that they took."""
    warm_up_for(setup)
    began, seats = time.perf_counter(), range(sides(setup.rules))
    batch = []
    for number in numbers:
        games, records = zip(*(_play(setup, number, seat) for seat in seats), strict=True)
        texts = list(map(dumps, records)) if setup.keeps_records else []
        batch.append((PlayedDeal(number, games), texts))
    return batch, time.perf_counter() - began


def _seed(*parts: object) -> int:
    return random.Random(repr(parts)).getrandbits(63)


def _play(setup: MatchSetup, number: int, a_seat: int) -> tuple[PlayedGame, Record]:
    rules = setup.rules
    game, ours = Game(rules, seed=_seed(setup.seed, number)), rules.side(a_seat)
    entrants = [setup.a if seat in ours else setup.b for seat in range(rules.players)]
    names = [entrant.label for entrant in entrants]
    tags = {"Date": date.today(), "MatchSeed": setup.seed, "Deal": number, "Seat": a_seat}
    tags["Seats"] = " ".join("custom" if one.is_custom else one.source for one in entrants)
    record = Record(game, names, {name: str(value) for name, value in tags.items()})
    players: list[bots.Bot] = []
    a_times: list[float] = []
    b_times: list[float] = []
    forfeited = None
    try:
        for seat, entrant in enumerate(entrants):
            seed = _seed(setup.seed, number, a_seat, seat)
            players.append(_player(setup, entrant, (seat - a_seat) % rules.players, seed))
        while (turn := game.turn) is not None:
            seat, view = turn, game.view(turn)
            began = time.perf_counter()
            move = players[seat].choose(view)
            if len(view.legal_moves()) > 1:
                (a_times if seat in ours else b_times).append(time.perf_counter() - began)
            game.play(move)
    except Forfeit as forfeit:
        game.resign(seat)
        record = replace(record, comments={game.ply: f"{names[seat]} {forfeit}"})
        forfeited = Forfeited(names[seat], seat, forfeit.reason, forfeit.report, dumps(record))
    assert game.outcome is not None
    thinking = Thinking.of(a_times), Thinking.of(b_times)
    played = PlayedGame(a_seat, game.outcome, game.deal.attacker, game.ply, thinking, forfeited)
    return played, record


def _player(setup: MatchSetup, entrant: Entrant, seats_from_a: int, seed: int) -> bots.Bot:
    if not entrant.is_custom:
        return entrant.built_in_bot(seed)
    bot = running_bots.get(setup, entrant, seats_from_a)
    bot.new_game(seed)
    return bot
