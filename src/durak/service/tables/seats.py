"""Who sits at a table, and who sat there before. A score goes with its player, not his seat."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from durak.service.errors import Refusal
from durak.service.players.keys import digest
from durak.service.protocol.messages import Face
from durak.service.protocol.news import Player
from durak.service.protocol.text import distinct_name

HUMAN = "human"
FORMER_KEPT = 30
CHARACTERS = range(6)


@dataclass(frozen=True)
class Seat:
    """An empty seat, or whoever sits in it."""

    kind: str = HUMAN
    """`human`, or a bot's name."""
    name: str = ""
    token: str | None = None
    """The digest of the token that gives the seat."""
    player: str | None = None
    """The digest of the player key that he sat down with."""
    request: str | None = None
    """The id of his request to sit down, by which a repeat is known."""
    entropy: str = ""
    """For the next deal."""
    ready: bool = False
    left: bool = False
    """He has said so, or the others have stopped waiting for him, and he has not been back."""
    left_unwillingly: bool = False
    """It was the others who stopped waiting, so he keeps the series in his list."""
    losses: int = 0
    played_as: int | None = None
    """The seat in which he was dealt the latest game, if he was."""
    timeouts: int = 0
    """How often his clock has run out in this game."""
    stand_in_moves: int = 0
    """Made for him in this game while he was away, since his own last move."""
    unlisted: bool = False
    """He has taken this game off his list of unfinished ones."""
    character: int | None = None
    """What tells a bot from the others: 0 for the first of its kind, or else its own number."""
    rating_change: int | None = None
    """What the game that has just ended added to his rating against people."""
    missed_result: bool = False
    """His rated game has ended while he was away, and he has not been back since."""
    face: Face | None = None

    @classmethod
    def of_kind(cls, kind: str, others: Collection[Seat], gone: Collection[Seat] = ()) -> Seat:
        """An open seat, or a bot that is like none of the others."""
        if kind == HUMAN:
            return cls()
        return cls(kind, kind[:1].upper() + kind[1:], character=free_character(kind, others, gone))

    def to_json(self) -> Player:
        """Who this is, for anyone to see."""
        shown: Player = {"name": self.name, "kind": self.kind, "character": self.character}
        if self.face:
            shown["face"] = self.face
        return shown

    @property
    def is_open(self) -> bool:
        return self.kind == HUMAN and self.token is None

    def is_same_bot(self, other: Seat) -> bool:
        return self.kind == other.kind != HUMAN and self.character == other.character


class LostSeat(NamedTuple):
    """Why a person no longer has his seat, kept so that he can be told on any device."""

    token: str
    player: str | None
    cause: Literal["left", "taken", "removed"]


@dataclass
class Seats:
    current: list[Seat]
    host: int | None = None
    former: list[Seat] = field(default_factory=list)
    """Those without a seat now, who played the latest game or have been the durak."""
    lost: tuple[LostSeat, ...] = ()
    """The latest first."""
    erasures: int = 0
    """It grows when a name is erased, so that clients know to drop what they have kept."""

    def __getitem__(self, seat: int) -> Seat:
        return self.current[seat]

    def __iter__(self) -> Iterator[Seat]:
        return iter(self.current)

    def copy(self) -> Seats:
        return Seats(list(self.current), self.host, list(self.former), self.lost, self.erasures)

    @property
    def people(self) -> list[int]:
        """The seats that people sit in."""
        return [index for index, seat in enumerate(self.current) if seat.token]

    def dealt_in(self, players: int) -> list[Seat]:
        """Those who were dealt the latest game, in the order that they sat in then."""
        by_seat = {seat.played_as: seat for seat in (*self.former, *self)}
        return [by_seat.get(index, Seat()) for index in range(players)]

    def now_of(self, played_as: int | None) -> int | None:
        """Where the one who was dealt that seat sits now, if he still does."""
        places = (index for index, seat in enumerate(self) if seat.played_as == played_as)
        return None if played_as is None else next(places, None)

    def with_tokens(self, tokens: Collection[str | None]) -> set[int]:
        return {n for n, seat in enumerate(self.current) if seat.token and seat.token in tokens}

    def of_token(self, token: str) -> int:
        """The seat for a token's digest."""
        for index, seat in enumerate(self):
            if seat.token == token:
                return index
        raise self.no_seat(token)

    def no_seat(self, token: str | None, linked: Collection[str] = ()) -> Refusal:
        """The refusal for one who claims a seat that he doesn't have."""
        causes = (one.cause for one in self.lost if one.token == token or one.player in linked)
        message = "this token or key gives no seat at this table"
        return Refusal("bad-token", message, cause=next(causes, None))

    def of_player(self, linked: Collection[str]) -> int | None:
        """The first seat that was taken with any of a player's keys."""
        return next((index for index, seat in enumerate(self) if seat.player in linked), None)

    def knows(self, linked: Collection[str]) -> bool:
        """Whether a player sits here, or is remembered."""
        everyone: list[Seat | LostSeat] = [*self.current, *self.former, *self.lost]
        return any(one.player in linked for one in everyone)

    def has_only(self, linked: Collection[str]) -> bool:
        """Whether no other person sits here, is waited for or is remembered."""
        people = [seat for seat in (*self.current, *self.former) if seat.kind == HUMAN]
        # Those who share his phone share his token.
        his = {seat.token for seat in people if seat.player in linked}
        return all(seat.token in his for seat in people)

    def identify(
        self, token: str | None, linked: Collection[str], *, seated: bool = False
    ) -> int | None:
        """The seat for a token's digest, or else a player's.

        With none to give, one who has a token or believes himself `seated` is refused.
        """
        seat = min(self.with_tokens([token]), default=self.of_player(linked))
        if seat is None and (token is not None or seated):
            raise self.no_seat(token, linked)
        return seat

    def update(self, seat: int, **changes: Any) -> None:
        old = self.current[seat]
        if any(getattr(old, name) != value for name, value in changes.items()):
            self.current[seat] = replace(old, **changes)

    def erase(self, linked: Collection[str]) -> None:
        """Take a player's name, face and keys off the table. His token gives no seat any more."""

        def erased(seat: Seat) -> Seat:
            if seat.player not in linked:
                return seat
            token = seat.token and digest(seat.token)
            seat = replace(seat, left=True, left_unwillingly=False, ready=False, entropy="")
            return replace(seat, name="", face=None, token=token, player=None, request=None)

        self.current, self.former = [*map(erased, self.current)], [*map(erased, self.former)]
        self.lost = tuple(one for one in self.lost if one.player not in linked)
        self.erasures += 1

    def sit(
        self, person: Seat, wanted: int | None, linked: Collection[str], vacated: Collection[int]
    ) -> int:
        """Seat a person, once for each request."""
        for index, seat in enumerate(self):
            if person.request and seat.request == person.request and seat.player in linked:
                return index
        free = [*(index for index, seat in enumerate(self) if seat.is_open), *sorted(vacated)]
        check_seat(wanted, len(self.current))
        if not free:
            raise Refusal("table-full", "every seat is taken, but you can watch")
        if wanted is not None and wanted not in free:
            raise Refusal("seat-taken", f"seat {wanted} is taken")
        place = free[0] if wanted is None else wanted
        self._put(place, replace(person, ready=True), lambda earlier: earlier.player in linked)
        others = [other.name for other in (*self.former, *self) if other is not self[place]]
        self.update(place, name=distinct_name(person.name, others))
        return place

    def give(self, seat: int, kind: str) -> None:
        """Open a seat or give it to a bot."""
        check_seat(seat, len(self.current))
        if self[seat].token or self[seat].kind != kind:
            in_score = [one for one in (*self.former, self[seat]) if one.losses]
            new = Seat.of_kind(kind, self.current[:seat] + self.current[seat + 1 :], in_score)
            self._put(seat, new, new.is_same_bot)

    def add(self, kind: str) -> None:
        self.current.append(Seat())
        self.give(len(self.current) - 1, kind)

    def remove(self, seat: int) -> None:
        """Take a chair away. Those after it move down."""
        self._put(seat, Seat(), lambda _: False)
        del self.current[seat]
        if self.host is not None and self.host > seat:
            self.host -= 1

    def give_up(self, seat: int) -> None:
        self._put(seat, Seat(), lambda _: False, by_choice=True)

    def begin_game(self) -> None:
        fresh = {"entropy": "", "ready": False, "timeouts": 0, "stand_in_moves": 0}
        for seat in range(len(self.current)):
            self.update(seat, played_as=seat, unlisted=False, rating_change=None, **fresh)
        losers = [replace(seat, played_as=None) for seat in self.former if seat.losses]
        self.former = losers[-FORMER_KEPT:]

    def _put(
        self, place: int, new: Seat, is_same: Callable[[Seat], bool], *, by_choice: bool = False
    ) -> None:
        old = self[place]
        if old.token:
            lost = LostSeat(
                old.token, old.player, "left" if by_choice else "taken" if old.left else "removed"
            )
            self.lost = (lost, *self.lost)[:FORMER_KEPT]
        if old.losses or old.played_as is not None:
            self.former.append(old)
        if earlier := next(filter(is_same, self.former), None):
            self.former.remove(earlier)
            new = replace(new, losses=earlier.losses, played_as=earlier.played_as)
        self.current[place] = new
        if self.host in (None, place):
            self.host = min(self.people, key=lambda seat: seat == place, default=None)


def free_character(kind: str, others: Collection[Seat], gone: Collection[Seat] = ()) -> int | None:
    """One that none of the others has nor, while there is a choice, a gone bot of another kind."""
    if kind == HUMAN:
        return None
    taken = {other.character for other in others if other.character or other.kind == kind}
    remembered = {one.character for one in gone if one.character and one.kind != kind}
    free = [number for number in CHARACTERS if number not in taken]
    return min(free, key=lambda number: number in remembered, default=CHARACTERS[-1])


def with_characters(seats: Iterable[Seat]) -> list[Seat]:
    """The seats as if their bots had sat down in this order."""
    seated: list[Seat] = []
    for seat in seats:
        seated.append(replace(seat, character=free_character(seat.kind, seated)))
    return seated


def check_seat(seat: int | None, players: int) -> None:
    if seat is not None and seat not in range(players):
        raise Refusal("bad-seats", f"the seats are 0 to {players - 1}")
