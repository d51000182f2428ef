"""A table as plain state: its seats, its settings and its series. No clocks, sockets or disk.

Which people are `here`, and which are `gone` and no longer waited for, is for the caller to say.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from durak.fairness import Proof, commit, new_secret, shuffle
from durak.records import Record
from durak.rules import DONE, Customs, Game, Move, Rules, durak_of
from durak.service.errors import Refusal
from durak.service.players.keys import new_id
from durak.service.tables.dealt_game import DealtGame, Forfeit
from durak.service.tables.rated import TIMEOUTS, both_have_moved
from durak.service.tables.seats import HUMAN, Seats, check_seat

_CHANGED_BY_MOVES = dict.fromkeys(("latest", "changed", "saves"))


class Phone(NamedTuple):
    """What a table on one phone keeps. Its rules are in `one_phone.py`."""

    skips: bool
    """Its people have agreed that an attacker with nothing to add is not asked."""
    holder: int | None = None
    """The last person to have made a move himself."""
    passes: Sequence[tuple[int, int]] = ()
    """Seats, and the revisions at which they last passed in advance."""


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
    """Whether it is or ever was set for more than one person, each on his own device."""
    one_phone: Phone | None = None
    rated: bool = False
    """It was set for two strangers. Nobody else sits down, and no bot stands in."""
    changed: str | None = None
    """When, in ISO 8601."""
    saves: int = 0
    """How often it has been changed in any way. The store refuses a copy that is behind."""
    games_dealt: int = 0
    draws: int = 0
    start: DealtGame | None = None
    """In the lobby, the game to start from, if it isn't to be a fresh deal."""
    latest: DealtGame | None = None
    """The game that is being played or has just ended. The lobby has none."""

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
            table.start = DealtGame.of(start.game, start.customs)
        table.deal_if_ready(rng)
        return table

    def copy(self) -> Table:
        twin = Table.__new__(Table)
        twin.__dict__.update(self.__dict__)  # Many times as fast as copy.copy.
        twin.seats = self.seats.copy()
        twin.latest = self.latest and self.latest.copy()
        return twin

    def is_only_moved_on_from(self, earlier: Table) -> bool:
        """Whether nothing but moves has happened since, in a game that still runs."""
        if not (self.latest and earlier.latest):
            return False
        same = vars(self) | _CHANGED_BY_MOVES == vars(earlier) | _CHANGED_BY_MOVES
        return same and self.latest.is_only_moved_on_from(earlier.latest)

    @property
    def phase(self) -> Literal["lobby", "playing", "over"]:
        if self.latest is None:
            return "lobby"
        return "playing" if self.latest.game.outcome is None else "over"

    @property
    def turn(self) -> int | None:
        """The game's turn, except that bots let one who is alone with them throw in first."""
        if (latest := self.latest) is None:
            return None
        if latest.is_free and self.can_help and self.seats.people[0] in latest.yet_to_pass:
            return self.seats.people[0]
        return latest.game.turn

    @property
    def can_help(self) -> bool:
        return self.phase == "playing" and len(self.seats.people) == 1

    @property
    def waits_for_absent(self) -> bool:
        return self.waits and self.clock is None and self.phase == "playing"

    @property
    def rating_at_stake(self) -> bool:
        """Whether the latest game counts for its players' ratings against people."""
        latest = self.latest
        return self.rated and latest is not None and both_have_moved(latest.game, self.seats)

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
            stay = [seat for seat in self.seats if seat.left_unwillingly or not seat.left]
            seats = stay if self.is_series else [seat for seat in self.seats if seat.missed_result]
        else:
            # One who has resigned still waits for the next game, unless he has left too.
            resigned = self.running().resignations if self.phase == "playing" else ()
            seats = [one for n, one in enumerate(self.seats) if not (one.left and n in resigned)]
        return {seat.player for seat in seats if seat.player and not seat.unlisted}

    def dealt(self) -> DealtGame:
        """The latest game, if there has been one."""
        if self.latest is None:
            raise Refusal("not-started", "the cards are dealt once every seat is filled")
        return self.latest

    def running(self, revision: int | None = None) -> DealtGame:
        """The game, if it is being played and is at this revision."""
        latest = self.dealt()
        if revision is not None and revision != latest.revision:
            raise Refusal("stale-ply", f"the table is at ply {latest.revision}")
        if latest.game.outcome is not None:
            raise Refusal("game-over", "the game is over")
        return latest

    def people_playing(self) -> set[int]:
        """The people who are neither out nor have resigned."""
        latest = self.running()
        people = {seat for seat in latest.game.playing if self.seats[seat].token}
        return people - latest.resignations.keys()

    @property
    def is_abandoned(self) -> bool:
        """Whether someone who resigned has no result yet, and all who played on have left."""
        if not (self.latest and self.latest.resignations and self.phase == "playing"):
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

    def leave(self, seat: int, *, unwillingly: bool = False) -> None:
        if self.one_phone:  # Nobody waits for its owner, and nobody else may have his seat.
            return
        if self.rated and self.phase == "playing":
            self._forfeit(Forfeit(seat, "left"))
        if self.phase == "lobby":
            self.seats.give_up(seat)
        else:
            self.seats.update(
                seat, left=True, left_unwillingly=unwillingly, ready=False, entropy=""
            )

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
        if self.latest is None or self.phase != "over":
            return None
        durak = durak_of(self.latest.game.view(None))
        if durak is None:
            durak = next(iter(self.latest.resignations), None)
        return self.customs.next_leader(self.seats.now_of(durak), self.rules.players)

    def deal_if_ready(self, rng: Random, here: Collection[int] = ()) -> None:
        if not self.can_deal(here):
            return
        dealt = self.start.copy() if self.start else self._fresh_deal()
        dealt.helped = self.start is not None
        if self.latest:
            dealt.revision = dealt.unbroken_since = self.latest.revision + 1
        self.next_secret, dealt.id = new_secret(rng), new_id(rng)
        self.start, self.latest = None, dealt
        self.games_dealt += 1
        self.seats.begin_game()

    def _fresh_deal(self) -> DealtGame:
        secret, entropy = self.next_secret, tuple(seat.entropy for seat in self.seats)
        deck = shuffle(self.rules, secret, entropy, self.customs.redeal)
        dealt = DealtGame.of(Game.from_deck(self.rules, deck, self.next_leader), self.customs)
        dealt.proof = Proof(commit(secret), secret, entropy)
        return dealt

    # During a game

    def play(self, seat: int, revision: int, text: str) -> None:
        """A person's move, chosen at this revision."""
        latest = self.dealt()
        if revision != latest.revision and latest.is_free:
            latest.check_late_move(seat, revision, text)
            revision = latest.revision
        self.running(revision).play_by_choice(seat, text, can_undo=self.can_help)
        self.seats.update(seat, stand_in_moves=0, unlisted=False)
        self._score_if_over(latest)

    def play_for(
        self, revision: int, move: Move, seat: int | None = None, *, timed_out: bool = False
    ) -> None:
        """A bot's move, chosen at this revision, for its own seat or a person's."""
        latest = self.running(None if revision >= self.dealt().unchanged_since else revision)
        seat = latest.game.turn if seat is None else seat
        assert seat is not None
        if timed_out:
            self.seats.update(seat, timeouts=self.seats[seat].timeouts + 1)
            if self.rated and self.seats[seat].timeouts >= TIMEOUTS:
                return self._forfeit(Forfeit(seat, "time"))
        elif self.seats[seat].kind == HUMAN and seat not in latest.resignations:
            self.seats.update(seat, stand_in_moves=self.seats[seat].stand_in_moves + 1)
        latest.play(seat, move)
        return self._score_if_over(latest)

    def pass_for(self, seats: Iterable[int]) -> None:
        """Pass for people who have stayed silent. That is no fault of theirs."""
        for seat in seats:
            latest = self.running()
            latest.play(seat, DONE)
            self._score_if_over(latest)

    def ask_stand_in(self, seat: int, here: Collection[int]) -> None:
        """Stop waiting for someone. A bot plays his cards until he is back."""
        self.running()
        check_seat(seat, self.rules.players)
        if not self.waits_for_absent or seat in here or seat not in self.people_playing():
            raise Refusal("not-away", f"the game is not waiting for seat {seat} to come back")
        if not self.seats[seat].left:
            self.leave(seat, unwillingly=True)

    def resign(self, seat: int, gone: Collection[int]) -> None:
        latest = self.running()
        if seat not in self.people_playing():
            raise Refusal("already-out", "you are no longer in this game")
        latest.resign(seat, ends_game=self.resigning_ends_game(seat, gone))
        self._score_if_over(latest)

    def resigning_ends_game(self, seat: int, gone: Collection[int]) -> bool:
        """It doesn't if another person is there to play on, and has someone to play against."""
        return len(self.running().game.playing) == 2 or not self.people_playing() - {seat, *gone}

    def mark_helped(self, revision: int | None = None) -> DealtGame:
        """Mark the game as helped, if help is on offer."""
        latest = self.running(revision)
        if not self.can_help:
            raise Refusal("no-help", "hints, undo and the memory aid are only offered against bots")
        latest.helped = True
        return latest

    def set_aid(self, on: bool) -> None:
        if on:
            self.mark_helped()
        if self.latest:
            self.latest.aid = on

    def _forfeit(self, forfeit: Forfeit) -> None:
        self.running().forfeit = forfeit
        self.resign(forfeit.seat, ())

    def _score_if_over(self, latest: DealtGame) -> None:
        if latest.game.outcome is not None:
            losers = latest.record.losers
            self.draws += not losers
            for seat in losers:
                self.seats.update(seat, losses=self.seats[seat].losses + 1)
            for seat, person in enumerate(list(self.seats)):
                if person.left_unwillingly:  # A bot has had his cards, but the seat is still his.
                    self.seats.update(seat, left=False, left_unwillingly=False)
