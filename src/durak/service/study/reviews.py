"""The reviews that are being worked out, and the latest finished ones."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from durak.analysis.coaching import coaching
from durak.analysis.documents import coaching_json
from durak.analysis.shapes import Review
from durak.analysis.work import finish_with
from durak.records import Record
from durak.service.context import Context
from durak.service.errors import Refusal, internal_error
from durak.service.study.jobs import Jobs

REVIEWS_KEPT = 200
MOST_TURNS = 1000
PAUSE_SECONDS = 5
"""A review that nobody has asked about for so long waits until someone does."""

log = logging.getLogger(__name__)


@dataclass
class ReviewJob:
    address: str
    last_asked: float
    progress: float = 0
    result: Review | Refusal | None = None
    asked: asyncio.Event = field(default_factory=asyncio.Event)
    task: asyncio.Task[None] = field(init=False)


class Reviews:
    def __init__(self, context: Context, jobs: Jobs) -> None:
        self._clock, self._limits, self._shares = context.clock, context.limits, context.shares
        self._jobs = jobs
        self._reviews: dict[tuple[str, int], ReviewJob] = {}

    def ask(self, game: str, seat: int) -> ReviewJob | None:
        """The review, if one was started. A failure is raised once, so asking again starts anew."""
        if job := self._reviews.get((game, seat)):
            job.last_asked = self._clock.monotonic()
            job.asked.set()
            if isinstance(job.result, Refusal):
                del self._reviews[game, seat]
                raise job.result
        return job

    def start(self, address: str, game: str, record: Record, seat: int) -> ReviewJob:
        if job := self.ask(game, seat):  # Another request got here while the game was read.
            return job
        if sum(step.seat == seat for step in record.game.history) > MOST_TURNS:
            raise Refusal("too-large", f"a review may cover at most {MOST_TURNS} turns")
        self._jobs.count(address)
        self._make_room(lambda job: job.address == address, self._limits.reviews_per_address)
        self._make_room(lambda _: True, self._limits.reviews)
        for key in [key for key, old in self._reviews.items() if old.result][:-REVIEWS_KEPT]:
            del self._reviews[key]
        job = self._reviews[game, seat] = ReviewJob(address, self._clock.monotonic())
        job.task = asyncio.create_task(self._review(job, record, seat))
        return job

    def _make_room(self, counts: Callable[[ReviewJob], bool], most: int) -> None:
        unfinished = [key for key, job in self._reviews.items() if not job.result and counts(job)]
        if len(unfinished) >= most:
            oldest = min(unfinished, key=lambda key: self._reviews[key].last_asked)
            if self._is_wanted(self._reviews[oldest]):
                raise Refusal("server-full", "too many games are being reviewed: try again shortly")
            self._reviews.pop(oldest).task.cancel()

    def _is_wanted(self, job: ReviewJob) -> bool:
        return self._clock.monotonic() - job.last_asked < PAUSE_SECONDS

    async def _review(self, job: ReviewJob, record: Record, seat: int) -> None:
        def note(share: float) -> None:
            job.progress = share

        async def run(function: Callable[..., Any], *arguments: Any) -> Any:
            if not self._is_wanted(job):
                job.asked.clear()
                await job.asked.wait()
            return await self._shares.run(job.address, function, *arguments)

        try:
            job.result = coaching_json(await finish_with(coaching(record, seat, note), run))
        except Refusal as refusal:
            job.result = refusal
        except Exception:
            log.exception("a review failed")
            job.result = internal_error()
