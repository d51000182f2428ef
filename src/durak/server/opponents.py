"""The bots at the tables: where each one thinks, for how long, and what happens if it fails."""

import asyncio
import logging
from collections.abc import Mapping
from time import monotonic

from durak import bots
from durak.rules import Move, View
from durak.rules.errors import quoted
from durak.server.errors import Refusal
from durak.server.table import HUMAN
from durak.server.workers import worker
from durak.server.workers.custom_bots import GuestBot
from durak.server.workers.pool import Call, Pool

STAND_IN = "normal"
"""Plays for people who are away or out of time, and for bots that fail."""

_THINKING_SHARE = 0.85
"""Of the budget. The rest is for the trip to the worker and back."""
_GIVE_UP_AT = 1.8
"""Budgets, which leaves time to save the fallback within two."""
_LEAST_PATIENCE = 0.25

log = logging.getLogger(__name__)


class Opponents:
    def __init__(self, pool: Pool, think_ms: float, guests: Mapping[str, GuestBot]) -> None:
        self._pool, self._budget, self.guests = pool, think_ms / 1000, guests
        self._searching = 0

    def check_kind(self, kind: str) -> None:
        """Refuse a seat that is neither a person's nor that of a bot on this server."""
        kinds = (HUMAN, *bots.NAMES, *self.guests)
        if kind not in kinds:
            raise Refusal("bad-seats", f"a seat can't be {quoted(kind)}: choose {', '.join(kinds)}")

    @property
    def can_search(self) -> bool:
        return self._pool.ready > 0

    async def move(self, kind: str, view: View, *, paced: bool, hurry: bool = False) -> Move:
        """A legal move, whatever goes wrong.

        A bot that takes any time at all takes the whole budget, as does any that is `paced`:
        a quick pass would tell the table that it had nothing to add.
        """
        searches = bots.needs_warm_up(kind)
        budget = 0 if hurry else self._budget
        due = monotonic() + budget
        self._searching += searches
        try:
            move = await self._choose_or_fall_back(kind, view, budget)
            if paced or searches or kind in self.guests:
                await asyncio.sleep(due - monotonic())
            return move
        finally:
            self._searching -= searches

    async def _choose_or_fall_back(self, kind: str, view: View, budget: float) -> Move:
        try:
            move = await self._choose(kind, view, budget)
            if move in view.legal_moves():
                return move
            problem = "chose an illegal move"
        except TimeoutError:
            problem = "ran out of time"
        except Exception as error:
            problem = f"failed ({getattr(error, 'report', None) or repr(error)})"
        log.warning("%s %s, so %s moved instead", kind, problem, STAND_IN)
        return worker.choose(STAND_IN, view, 0)

    async def _choose(self, kind: str, view: View, budget: float) -> Move:
        if kind in self.guests:
            return await self.guests[kind].choose(view)
        if not bots.needs_warm_up(kind):
            return worker.choose(kind, view, 0)
        if not self.can_search or len(view.legal_moves()) == 1:
            return worker.choose(STAND_IN, view, 0)
        asked = monotonic()

        def prepare() -> Call:
            # With more tables than workers, each thinks for its share, down to not at all.
            whole = budget * _THINKING_SHARE
            share = whole * self._pool.ready / self._searching
            seconds = min(share, whole - (monotonic() - asked))
            return worker.choose, (kind, view, seconds * 1000 if seconds > 0.002 else 0)

        async with asyncio.timeout(max(budget * _GIVE_UP_AT, _LEAST_PATIENCE)):
            move: Move = await self._pool.run_live(prepare)
            return move
