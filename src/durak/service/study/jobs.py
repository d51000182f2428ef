"""Runs analysis on the thinkers, a slice at a time and within limits, and keeps recent reviews."""

import asyncio
import logging
from typing import TypeVar

from durak.analysis.coaching import Coaching, coaching
from durak.analysis.work import Work, finish_with
from durak.records import Record
from durak.service.context import Context
from durak.service.errors import Refusal, internal_error
from durak.service.rates import AddressLimit
from durak.service.thinkers import no_engine

T = TypeVar("T")

REVIEWS_KEPT = 200
MOST_TURNS = 1000

log = logging.getLogger(__name__)


class ReviewJob:
    """A review that goes on whether or not anyone is asking about it."""

    def __init__(self) -> None:
        self.progress = 0.0
        self.result: Coaching | Refusal | None = None


class Jobs:
    def __init__(self, context: Context) -> None:
        self._thinkers, self._limits = context.thinkers, context.limits
        rate = context.limits.studies_per_minute
        allowed = f"ask for analysis {rate} times a minute"
        self._rates = AddressLimit(context.clock, rate / 60, rate, allowed)
        self._waiting = 0
        self._reviews: dict[tuple[str, int], ReviewJob] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def admit(self, address: str) -> None:
        """Refuse now, before anything is changed, if work from this address can't be taken on."""
        self._count(address)
        if self._waiting >= self._limits.studies:
            raise Refusal("server-full", "the server has too much to think about: try again")

    async def answer(self, work: Work[T]) -> T:
        """The result of a short piece of work that has been admitted."""
        self._waiting += 1
        try:
            return await finish_with(work, self._thinkers.run)
        finally:
            self._waiting -= 1

    def review(self, game_id: str, seat: int) -> ReviewJob | None:
        """The review, if one was started. A failure is raised once, so asking again starts anew."""
        job = self._reviews.get((game_id, seat))
        if job and isinstance(job.result, Refusal):
            del self._reviews[game_id, seat]
            raise job.result
        return job

    def start_review(self, address: str, game_id: str, record: Record, seat: int) -> ReviewJob:
        if job := self.review(game_id, seat):  # Another request got here while the game was read.
            return job
        if sum(step.seat == seat for step in record.game.history) > MOST_TURNS:
            raise Refusal("too-large", f"a review may cover at most {MOST_TURNS} turns")
        self._count(address)
        if len(self._tasks) >= self._limits.reviews:
            raise Refusal("server-full", "too many games are being reviewed: try again shortly")
        job = self._reviews[game_id, seat] = ReviewJob()
        for key in [key for key, old in self._reviews.items() if old.result][:-REVIEWS_KEPT]:
            del self._reviews[key]
        task = asyncio.create_task(self._review(job, record, seat))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return job

    def _count(self, address: str) -> None:
        if self._thinkers.state in ("off", "failed"):
            raise no_engine()
        self._rates.count(address)

    async def _review(self, job: ReviewJob, record: Record, seat: int) -> None:
        def note(share: float) -> None:
            job.progress = share

        try:
            job.result = await finish_with(coaching(record, seat, note), self._thinkers.run)
        except Refusal as refusal:
            job.result = refusal
        except Exception:
            log.exception("a review failed")
            job.result = internal_error()
