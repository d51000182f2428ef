"""The bots at the tables: where each one thinks, for how long, and what happens if it fails."""

import logging
from collections.abc import Callable
from contextlib import nullcontext

from durak import bots
from durak.rules import Move, View
from durak.rules.errors import quoted
from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.tables.seats import HUMAN
from durak.service.thinkers import Call

STAND_IN = "normal"
"""Plays for people who are away or out of time, and for bots that fail."""

_THINKING_SHARE = 0.85
"""Of the budget. The rest is for the trip to the worker and back."""
_TIMEOUT_BUDGETS = 1.8
"""This leaves time to save the fallback's move within two budgets."""
_SHORTEST_TIMEOUT = 0.25

log = logging.getLogger(__name__)


def choose(level: str, view: View, seed: int, think_ms: float = 0) -> Move:
    """A level's move, as a call that can be sent to another process."""
    return bots.create(level, seed, think_ms).choose(view)


def _choose_without_engine(kind: str, view: View, seed: int) -> Move:
    level = kind if bots.needs_warm_up(kind) else STAND_IN
    return bots.create_without_engine(level, seed).choose(view)


class Opponents:
    def __init__(self, context: Context) -> None:
        self._thinkers, self._clock, self._rng = context.thinkers, context.clock, context.rng
        self._budget, self._custom_bots = context.think_ms / 1000, context.custom_bots
        self._shares = context.shares

    def check_kind(self, kind: str) -> None:
        """Refuse a seat that is neither a person's nor that of a bot on this server."""
        kinds = (HUMAN, *bots.NAMES, *self._custom_bots)
        if kind not in kinds:
            raise Refusal("bad-seats", f"a seat can't be {quoted(kind)}: choose {', '.join(kinds)}")

    def is_custom(self, kind: str) -> bool:
        return kind in self._custom_bots

    @property
    def can_search(self) -> bool:
        return self._thinkers.ready > 0

    async def move(
        self,
        address: str,
        kind: str,
        view: View,
        *,
        paced: bool,
        hurry: bool = False,
        on_missing_engine: Callable[[], None] = lambda: None,
    ) -> Move:
        """A legal move, whatever goes wrong. Only a failed download of the engine is refused.

        A bot that takes any time at all takes the whole budget, as does any that is `paced`:
        a quick pass would tell the table that it had nothing to add.
        """
        searches = bots.needs_warm_up(kind)
        if searches:
            await self._thinkers.load()
        budget = 0 if hurry else self._budget
        due = self._clock.monotonic() + budget
        thinks = searches and len(view.legal_moves()) > 1
        with self._shares.thinking_for(address) if thinks else nullcontext():
            seed = self._rng.getrandbits(64)
            if (move := await self._try(address, kind, view, seed, budget)) is None:
                move = _choose_without_engine(kind, view, seed)
                if thinks:
                    on_missing_engine()
            if paced or searches or kind in self._custom_bots:
                await self._clock.sleep(due - self._clock.monotonic())
            return move

    async def _try(
        self, address: str, kind: str, view: View, seed: int, budget: float
    ) -> Move | None:
        """`None` if the bot has failed, or is a searching one with no engine or no choice."""
        if bots.needs_warm_up(kind) and not (self.can_search and len(view.legal_moves()) > 1):
            return None
        try:
            move = await self._choose(address, kind, view, seed, budget)
            if move in view.legal_moves():
                return move
            problem = "chose an illegal move"
        except TimeoutError:
            problem = "ran out of time"
        except Exception as error:
            problem = f"failed ({getattr(error, 'report', None) or repr(error)})"
        log.warning("%s %s, so %s moved instead", kind, problem, STAND_IN)
        return None

    async def _choose(self, address: str, kind: str, view: View, seed: int, budget: float) -> Move:
        if kind in self._custom_bots:
            return await self._custom_bots[kind].choose(view)
        if not bots.needs_warm_up(kind):
            return choose(kind, view, seed)
        asked = self._clock.monotonic()

        def prepare() -> Call:
            # With more tables than workers, each thinks for its share, down to not at all.
            whole = budget * _THINKING_SHARE
            share = whole * self._shares.thinkers_for_each_bot(address)
            seconds = min(share, whole - (self._clock.monotonic() - asked))
            return choose, (kind, view, seed, seconds * 1000 if seconds > 0.002 else 0)

        async with self._clock.timeout(max(budget * _TIMEOUT_BUDGETS, _SHORTEST_TIMEOUT)):
            move: Move = await self._shares.run_live(address, prepare)
            return move
