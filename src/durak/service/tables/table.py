"""A table as plain state: its seats, its game and the tally. No clocks, sockets or disk.

Which people are `here`, and which are `gone` and no longer waited for, is for the caller to say.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from durak import records
from durak.fairness import Proof, commit, new_secret, shuffle
from durak.records import Record
from durak.rules import DONE, Customs, Game, Move, Rules, Step, durak_of
from durak.service.errors import Refusal, refusing_bad_moves
from durak.service.players.keys import new_id
from durak.service.tables.pace import (
    changes_position,
    check_late_move,
    has_choice,
    too_late,
    yet_to_pass,
)
from durak.service.tables.rated import TIMEOUTS, both_have_moved
from durak.service.tables.seats import HUMAN, Seats, check_seat

_CHANGED_BY_MOVES = dict.fromkeys(("game", "moves", "revision", "undo_points", "changed", "saves"))


class Forfeit(NamedTuple):
    seat: int
    cause: Literal["time", "left"]


@dataclass
class Table:
    """Methods refuse with a `Refusal`, maybe half way, so callers work on a `copy`."""

    id: str
    rules: Rules
    """For the next deal, like `customs`. The latest game has its own."""
    seats: Seats
    next_secret: str
    customs: Customs = field(default_factory=Customs)
    clock: int | None = None
    """Seconds for each move."""
    waits: bool = False
    """Without a clock, one who is away gets no stand-in until another person asks for it."""
    with_friends: bool = False
    """Whether it is or ever was set for more than one person."""
    changed: str | None = None
    """When, in ISO 8601."""
    saves: int = 0
    """How often it has been changed in any way. The store refuses a copy that is behind."""
    revision: int = 0
    """Grows with every move, undo and new deal. The protocol calls it `ply`."""
    unbroken_since: int = 0
    """The revision of the latest deal or undo. Each one since then is one move of the game."""
    games_dealt: int = 0
    draws: int = 0
    game: Game | None = None
    """In the lobby, the game to start from, if it isn't to be a fresh deal."""
    deal: str = ""
    """The record of the game before its first move, kept so that saving stays cheap."""
    moves: str = ""
    """The game's moves as text, each after its seat, kept for the same reason."""
    dealt_customs: Customs = field(default_factory=Customs)
    game_id: str = ""
    proof: Proof | None = None
    resignations: Mapping[int, int] = field(default_factory=dict)
    """As in a `Record`."""
    helped: bool = False
    without_engine: bool = False
    """A level that needs the engine has had to choose a move without it in this game."""
    aid: bool = False
    undo_points: int = 0
    """A bit for each move at which a person had a choice, which is where an undo goes back to."""
    rated: bool = False
    """It was set for two strangers. Nobody else sits down, and no bot stands in."""
    forfeit: Forfeit | None = None

    @classmethod
    def create(
        cls,
        rng: Random,
        rules: Rules,
        kinds: Sequence[str],
        clock: int | None,
        customs: Customs | None = None,
        start: Record | None = None,
    ) -> Table:
        if len(kinds) != rules.players:
            raise Refusal("bad-seats", f"these rules need {rules.players} seats, not {len(kinds)}")
        table = cls(new_id(rng), rules, Seats([]), new_secret(rng), customs or Customs(), clock)
        table.with_friends = kinds.count(HUMAN) > 1
        for kind in kinds:
            table.seats.add(kind)
        if start is not None:
            if kinds.count(HUMAN) != 1:
                raise Refusal("bad-seats", "a known deal is for one person against bots")
            if start.game.outcome is not None:
                raise Refusal("game-over", "the game is over by then: start from an earlier move")
            table.set_game(start.game, start.customs)
        table.deal_if_ready(rng)
        return table

    def copy(self) -> Table:
        twin = Table.__new__(Table)
        twin.__dict__.update(self.__dict__)  # Many times as fast as copy.copy.
        twin.seats = self.seats.copy()
        twin.game = self.game and self.game.copy()
        return twin

    def is_only_moved_on_from(self, earlier: Table) -> bool:
        """Whether nothing but moves has happened since, in a game that still runs."""
        same = vars(self) | _CHANGED_BY_MOVES == vars(earlier) | _CHANGED_BY_MOVES
        return same and self.phase == earlier.phase == "playing"

    @property
    def phase(self) -> Literal["lobby", "playing", "over"]:
        if self.game is None or self.games_dealt == 0:
            return "lobby"
        return "playing" if self.game.outcome is None else "over"

    @property
    def is_free(self) -> bool:
        """Whether the latest game has the free pace."""
        return self.game is not None and self.game.rules.pace == "free"

    @property
    def yet_to_pass(self) -> tuple[int, ...]:
        """At the free pace, the attackers who are all waited for at once."""
        return yet_to_pass(self.running()) if self.is_free and self.phase == "playing" else ()

    @property
    def turn(self) -> int | None:
        """The game's turn, except that bots let one who is alone with them throw in first."""
        if self.is_free and self.can_help and self.seats.people[0] in self.yet_to_pass:
            return self.seats.people[0]
        return self.running().turn if self.phase == "playing" else None

    @property
    def can_help(self) -> bool:
        return self.phase == "playing" and len(self.seats.people) == 1

    @property
    def waits_for_absent(self) -> bool:
        return self.waits and self.clock is None and self.phase == "playing"

    @property
    def rating_at_stake(self) -> bool:
        """Whether the latest game counts for its players' ratings against people."""
        return self.rated and self.game is not None and both_have_moved(self.game, self.seats)

    @property
    def record(self) -> Record:
        """The latest game, and who resigned from it."""
        assert self.game is not None
        return Record(self.game, resignations=self.resignations, customs=self.dealt_customs)

    @property
    def is_idle(self) -> bool:
        """Whether the game is over, and nobody has asked for another."""
        return self.phase == "over" and not any(seat.ready for seat in self.seats)

    @property
    def is_series(self) -> bool:
        """Whether it has a score to come back to. Strangers don't keep their table."""
        return self.games_dealt > 1 and not self.rated

    @property
    def listed_for(self) -> set[str]:
        """The players for whom it has a game, the wait for one, a series, or a result not seen."""
        if self.is_idle:
            seats = [s for s in self.seats if s.missed_result or (self.is_series and not s.left)]
        else:
            # One who has resigned still waits for the next game, unless he has left too.
            resigned = self.resignations if self.phase == "playing" else ()
            seats = [one for n, one in enumerate(self.seats) if not (one.left and n in resigned)]
        return {seat.player for seat in seats if seat.player and not seat.unlisted}

    def running(self, revision: int | None = None) -> Game:
        """The game, if it is being played and the table is at this revision."""
        if self.game is None or self.games_dealt == 0:
            raise Refusal("not-started", "the cards are dealt once every seat is filled")
        if revision is not None and revision != self.revision:
            raise Refusal("stale-ply", f"the table is at ply {self.revision}")
        if self.game.outcome is not None:
            raise Refusal("game-over", "the game is over")
        return self.game

    def revision_after(self, counts: Callable[[Step], bool]) -> int:
        """The revision of the latest move that counts, or else of the latest deal or undo."""
        revisions = range(self.revision, self.unbroken_since, -1)
        latest = zip(revisions, reversed(self.running().history), strict=False)
        return next((revision for revision, step in latest if counts(step)), self.unbroken_since)

    @property
    def unchanged_since(self) -> int:
        """The first revision of this position. At the free pace, passes don't change it."""
        if not self.is_free:
            return self.revision
        return self.revision_after(changes_position)

    def people_playing(self) -> set[int]:
        """The people who are neither out nor have resigned."""
        playing = self.running().playing
        return {seat for seat in playing if self.seats[seat].token} - self.resignations.keys()

    @property
    def is_abandoned(self) -> bool:
        """Whether someone who resigned has no result yet, and all who played on have left."""
        if self.phase != "playing" or not self.resignations:
            return False
        return all(self.seats[seat].left for seat in self.people_playing())

    # Between games

    def left(self, here: Collection[int]) -> set[int]:
        """After a game, the seats whose people have left."""
        if self.phase != "over":
            return set()
        return {index for index, seat in enumerate(self.seats) if seat.left} - {*here}

    def vacated(self, here: Collection[int]) -> set[int]:
        """The seats that others may take, but that wait for their people until someone does."""
        return set() if self.rated else self.left(here)

    def open_seats(self, here: Collection[int]) -> set[int]:
        return {index for index, seat in enumerate(self.seats) if seat.is_open} | self.vacated(here)

    def taken_to_have_left(self, gone: Sequence[int]) -> list[int]:
        """Those who are gone, and hold up a rated game or the next game that others want."""
        if self.rated and self.phase == "playing":
            return [*gone]
        if self.phase != "over" or self.is_idle:
            return []
        # One who is ready holds nothing up while the deal waits for someone else too.
        holding_up = [seat for seat in gone if self.is_ready or not self.seats[seat].ready]
        return [seat for seat in holding_up if not self.seats[seat].left]

    def check_between_games(self) -> None:
        if self.phase == "playing":
            raise Refusal("not-over", "this has to wait until the game is over")

    def ask_rematch(self, seat: int, entropy: str) -> None:
        self.check_between_games()
        self.seats.update(seat, ready=True, entropy=entropy, unlisted=False)

    def leave(self, seat: int) -> None:
        if self.rated and self.phase == "playing":
            self._forfeit(Forfeit(seat, "left"))
        if self.phase == "lobby":
            self.seats.give_up(seat)
        else:
            self.seats.update(seat, left=True, ready=False, entropy="")

    @property
    def is_ready(self) -> bool:
        """Whether every seat is filled and, after a game, every person has asked for another."""
        if self.phase == "playing" or any(seat.is_open for seat in self.seats):
            return False
        ready = [self.seats[seat].ready for seat in self.seats.people]
        return self.phase == "lobby" or (bool(ready) and all(ready))

    def can_deal(self, here: Collection[int]) -> bool:
        """Nobody is dealt a rematch that he didn't ask for, or isn't there to see."""
        return self.is_ready and (self.phase == "lobby" or {*self.seats.people} <= {*here})

    @property
    def next_leader(self) -> int | None:
        """The seat that the custom names. It goes by the durak himself, wherever he sits now."""
        if self.game is None or self.phase != "over":
            return None
        durak = durak_of(self.game.view(None))
        if durak is None:
            durak = next(iter(self.resignations), None)
        return self.customs.next_leader(self.seats.now_of(durak), self.rules.players)

    def deal_if_ready(self, rng: Random, here: Collection[int] = ()) -> None:
        if not self.can_deal(here):
            return
        self.helped = self.games_dealt == 0 and self.game is not None
        if not self.helped:
            secret, entropy = self.next_secret, tuple(seat.entropy for seat in self.seats)
            self.proof = Proof(commit(secret), secret, entropy)
            deck = shuffle(self.rules, secret, entropy, self.customs.redeal)
            self.set_game(Game.from_deck(self.rules, deck, self.next_leader), self.customs)
        self.revision += self.games_dealt > 0
        self.unbroken_since = self.revision
        self.games_dealt += 1
        self.next_secret, self.game_id = new_secret(rng), new_id(rng)
        self.aid, self.undo_points, self.resignations, self.forfeit = False, 0, {}, None
        self.without_engine = False
        self.seats.begin_game()

    # During a game

    def play(self, seat: int, revision: int, text: str) -> None:
        """A person's move, chosen at this revision."""
        if self.is_free and self.phase != "lobby" and revision != self.revision:
            self._check_late_move(seat, revision, text)
            revision = self.revision
        game = self.running(revision)
        if seat in self.resignations:
            raise Refusal("already-out", "you have resigned, and a bot plays this seat")
        if seat != game.turn and not self.is_free:
            raise Refusal("not-your-turn", f"it is seat {game.turn}'s turn")
        if self.can_help and has_choice(game, seat):
            self.undo_points |= 1 << game.ply
        self._make_move(seat, text)
        self.seats.update(seat, stand_in_moves=0, unlisted=False)

    def _check_late_move(self, seat: int, revision: int, text: str) -> None:
        assert self.game is not None
        if self.game.outcome and self.game.outcome.resigned is not None:
            raise too_late("bout-over")
        if not self.unbroken_since <= revision < self.revision:
            raise too_late("changed")
        with refusing_bad_moves():
            check_late_move(self.game, seat, Move.parse(text), self.revision - revision)

    def play_for(
        self, revision: int, move: Move, seat: int | None = None, *, timed_out: bool = False
    ) -> None:
        """A bot's move, chosen at this revision, for its own seat or a person's."""
        game = self.running(None if revision >= self.unchanged_since else revision)
        seat = game.turn if seat is None else seat
        assert seat is not None
        if timed_out:
            self.seats.update(seat, timeouts=self.seats[seat].timeouts + 1)
            if self.rated and self.seats[seat].timeouts >= TIMEOUTS:
                return self._forfeit(Forfeit(seat, "time"))
        elif self.seats[seat].kind == HUMAN and seat not in self.resignations:
            self.seats.update(seat, stand_in_moves=self.seats[seat].stand_in_moves + 1)
        return self._make_move(seat, move)

    def pass_for(self, seats: Iterable[int]) -> None:
        """Pass for people who have stayed silent. That is no fault of theirs."""
        for seat in seats:
            self._make_move(seat, DONE)

    def ask_stand_in(self, seat: int, here: Collection[int]) -> None:
        """Stop waiting for someone. A bot plays his cards until he is back."""
        self.running()
        check_seat(seat, self.rules.players)
        if not self.waits_for_absent or seat in here or seat not in self.people_playing():
            raise Refusal("not-away", f"the game is not waiting for seat {seat} to come back")
        self.leave(seat)

    def resign(self, seat: int, gone: Collection[int]) -> None:
        game = self.running()
        if seat not in self.people_playing():
            raise Refusal("already-out", "you are no longer in this game")
        if self.resigning_ends_game(seat, gone):
            game.resign(seat)
            self._count_move()
        else:
            self.resignations = {**self.resignations, seat: game.ply}

    def resigning_ends_game(self, seat: int, gone: Collection[int]) -> bool:
        """It doesn't if another person is there to play on, and has someone to play against."""
        return len(self.running().playing) == 2 or not self.people_playing() - {seat, *gone}

    def mark_helped(self, revision: int | None = None) -> Game:
        """Mark the game as helped, if help is on offer."""
        game = self.running(revision)
        if not self.can_help:
            raise Refusal("no-help", "hints, undo and the memory aid are only offered against bots")
        self.helped = True
        return game

    def undo(self, revision: int) -> None:
        game = self.mark_helped(revision)
        if not self.undo_points:
            raise Refusal("nothing-to-undo", "you have made no move to take back")
        ply = self.undo_points.bit_length() - 1
        self.undo_points ^= 1 << ply
        self.game = game.rewound(ply)
        self.moves = self.moves.removesuffix(moves_text(game.history[ply:]))
        self.revision = self.unbroken_since = self.revision + 1

    def set_aid(self, on: bool) -> None:
        if on:
            self.mark_helped()
        self.aid = on

    def set_game(self, game: Game, customs: Customs) -> None:
        self.game, self.dealt_customs = game, customs
        self.deal, self.moves = records.dumps(game.rewound(0)), moves_text(game.history)

    def _make_move(self, seat: int, move: Move | str) -> None:
        game = self.running()
        with refusing_bad_moves():
            game.play(move, seat)
        self.moves += moves_text(game.history[-1:])
        self._count_move()

    def _forfeit(self, forfeit: Forfeit) -> None:
        self.forfeit = forfeit
        self.resign(forfeit.seat, ())

    def _count_move(self) -> None:
        self.revision += 1
        if self.phase == "over":
            losers = self.record.losers
            self.draws += not losers
            for seat in losers:
                self.seats.update(seat, losses=self.seats[seat].losses + 1)


def moves_text(steps: Iterable[Step]) -> str:
    return "".join([f"{step.seat}>{step.move} " for step in steps])
