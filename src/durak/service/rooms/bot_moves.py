"""The moves of one table's bots: who thinks together, from which view, and for how long."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from durak.bots import needs_warm_up
from durak.bots.base import DEFAULT_THINK_MS
from durak.rules import DONE, Game, Move
from durak.service.context import Context
from durak.service.rooms.opponents import STAND_IN, Opponents
from durak.service.tables.pace import changes_position, view_on_turn, yet_to_pass
from durak.service.tables.seats import HUMAN
from durak.service.tables.table import Table

# At the free pace people must have seen one card before the next, and a bout's end takes longer.
_FIRST_CARD_SECONDS, _LEAD_SECONDS, _MOVE_SECONDS = 3, 1.6, 0.55
_FEW_MOVES = 2
"""On a busy server, the engine may be late for so many in a game."""


class BotMoves:
    def __init__(self, context: Context, opponents: Opponents) -> None:
        self._clock, self._think_ms, self._opponents = context.clock, context.think_ms, opponents
        self._chosen_ahead: dict[tuple[int, int], Move] = {}
        """By the revision of the position, and the seat."""
        self.hurried_game = 0
        """The number of the game that bots finish without pausing."""
        self._without_engine = Counter[int]()
        """By the game's number, the moves that levels have made against a person without it."""
        self.address = ""
        """Whose share their thinking comes out of."""

    async def choose(self, table: Table, seats: Sequence[int]) -> list[Move]:
        """A move for each seat. They think side by side, for a time that no hand affects."""
        position = table.running().revision_after(changes_position)
        if move := self._chosen_ahead.pop((position, seats[0]), None):
            return [move]
        due, ahead = self._clock.monotonic() + self._pause(table), self._asked_next(table)
        paced = len(table.seats.people) > 1
        moves = await asyncio.gather(*[self._move(table, s, paced) for s in (*seats, *ahead)])
        self._chosen_ahead = {
            (position, seat): move for seat, move in zip(ahead, moves[len(seats) :], strict=True)
        }
        if {*moves} != {DONE} and (rest := due - self._clock.monotonic()) > 0:
            await self._clock.sleep(rest)
        return moves[: len(seats)]

    def lacked_engine(self, table: Table) -> bool:
        """Whether the latest game was not really played against its levels."""
        return self._without_engine[table.games_dealt] > _FEW_MOVES

    async def choose_at_once(self, table: Table, seat: int) -> Move:
        """For a person whose clock has run out."""
        return await self._move(table, seat, paced=False)

    async def _move(self, table: Table, seat: int, paced: bool) -> Move:
        latest, kind = table.running(), table.seats[seat].kind
        game = latest.game
        # Someone's own bot may take it for granted that it is asked only on its turn.
        as_it_is = seat == game.turn or (latest.is_free and not self._opponents.is_custom(kind))

        def note_missing_engine() -> None:
            if table.people_playing():
                self._without_engine[table.games_dealt] += 1

        return await self._opponents.move(
            self.address,
            STAND_IN if kind == HUMAN else kind,
            game.view(seat) if as_it_is else view_on_turn(game, seat),
            paced=paced,
            hurry=self._hurries(table),
            on_missing_engine=note_missing_engine,
        )

    def _asked_next(self, table: Table) -> list[int]:
        """At an ordered pace, the slow bots that follow in a row if each one passes."""
        latest = table.dealt()
        if latest.is_free or table.rules.players == 2 or self._hurries(table):
            return []

        def is_slow_level(seat: int) -> bool:
            kind = table.seats[seat].kind
            is_level = kind != HUMAN and not self._opponents.is_custom(kind)
            return is_level and (needs_warm_up(kind) or len(table.seats.people) > 1)

        return list(takewhile(is_slow_level, yet_to_pass(latest.game)[1:]))

    def _pause(self, table: Table) -> float:
        """The least time for any move but a pass. It shrinks with the time to think."""
        latest = table.dealt()
        if not latest.is_free or self._hurries(table):
            return 0
        return _full_pause(latest.game) * min(1, self._think_ms / DEFAULT_THINK_MS)

    def _hurries(self, table: Table) -> bool:
        return self.hurried_game == table.games_dealt or not self._think_ms


def _full_pause(game: Game) -> float:
    if not game.ply:
        return _FIRST_CARD_SECONDS
    return _LEAD_SECONDS if game.history[-1].end else _MOVE_SECONDS
