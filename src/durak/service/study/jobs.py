"""Runs analysis on the thinkers, a slice at a time and within limits."""

from functools import partial
from typing import TypeVar

from durak.analysis.work import Work, finish_with
from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.limits.rates import AddressLimit
from durak.service.limits.shares import Tally
from durak.service.thinkers import no_engine

T = TypeVar("T")


class Jobs:
    def __init__(self, context: Context) -> None:
        self._thinkers, self._limits, self._run = (
            context.thinkers,
            context.limits,
            context.shares.run,
        )
        rate = context.limits.studies_per_minute
        allowed = f"ask for analysis {rate} times a minute"
        self._rates = AddressLimit(context.clock, rate / 60, rate, allowed)
        self._waiting = Tally()

    def admit(self, address: str) -> None:
        """Refuse now, before anything is changed, if work from this address can't be taken on."""
        self.count(address)
        self._check_room(address)

    async def answer(self, address: str, work: Work[T], *, in_game: bool = False) -> T:
        """The result of a short piece of work that has been admitted."""
        self._check_room(address)  # Many may have been admitted together.
        with self._waiting.one_more(address):
            return await finish_with(work, partial(self._run, address, in_game=in_game))

    def count(self, address: str) -> None:
        if self._thinkers.state in ("off", "failed"):
            raise no_engine()
        self._rates.count(address)

    def _check_room(self, address: str) -> None:
        own, limits = self._waiting[address], self._limits
        if own >= limits.studies_per_address or self._waiting.total() >= limits.studies:
            raise Refusal("server-full", "the server has too much to think about: try again")
