"""What moves a table on when no person does: bots, the move clock and the countdown.

What is due, and when, depends on public facts alone, never on what anyone holds.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from math import inf
from typing import Literal, NamedTuple

from durak.rules import DONE, Step
from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.players.keys import log_label
from durak.service.protocol.news import Timer, Timers
from durak.service.rooms.bot_moves import BotMoves
from durak.service.rooms.opponents import Opponents
from durak.service.rooms.presence import Presence
from durak.service.tables.one_phone import pass_unasked, passes_unasked
from durak.service.tables.table import Table

COUNTDOWN_SECONDS = 4
HEAD_START_SECONDS = 1.5
"""For so long, bots leave it to people to throw in."""
_RETRY_SECONDS = 1

Name = Literal["absence", "bots", "clock", "countdown", "head start", "pass"]
Change = Callable[[Callable[[Table], None]], Awaitable[None]]

log = logging.getLogger(__name__)


class Due(NamedTuple):
    """Something to do after a wait. It goes on undisturbed for as long as its `key` is the same."""

    key: object
    seconds: float = 0
    action: Callable[[], Awaitable[None]] | None = None


class Job(NamedTuple):
    key: object
    deadline: float
    task: asyncio.Task[None]


class Autoplay:
    def __init__(
        self,
        table: Table,
        context: Context,
        opponents: Opponents,
        presence: Presence,
        change: Change,
    ) -> None:
        self._table, self._clock, self._bots = table, context.clock, BotMoves(context, opponents)
        self._presence, self._change, self._turns = presence, change, context.shares.turns
        self._jobs: dict[Name, Job] = {}
        self._restarts = 0

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def plan(self, table: Table, address: str | None) -> None:
        """Start what has become due, and drop what no longer is.

        `address` is whose share the work comes out of, or `None` if the table is deserted.
        """
        self._table, self._bots.address = table, address or ""
        due = self._due() if address is not None or table.is_abandoned else {}
        for name, job in list(self._jobs.items()):
            if name not in due or due[name].key != job.key:
                self._jobs.pop(name).task.cancel()
        for name, one in due.items():
            if name not in self._jobs:
                deadline = self._clock.monotonic() + one.seconds
                self._jobs[name] = Job(one.key, deadline, asyncio.create_task(self._run(one)))

    def stop(self) -> None:
        while self._jobs:
            self._jobs.popitem()[1].task.cancel()

    def restart_timers(self) -> bool:
        """The clock and the countdown begin again at the next `plan`. Tells whether either ran."""
        self._restarts += 1
        return "clock" in self._jobs or "countdown" in self._jobs

    def hurry(self) -> None:
        self._bots.hurried_game = self._table.games_dealt
        self.plan(self._table, self._bots.address)

    def timers_json(self) -> Timers:
        seconds, clock, countdown = self._table.clock, None, None
        if seconds:
            clock = Timer(seconds=seconds, left_ms=self._left_ms("clock"))
        if "countdown" in self._jobs:
            countdown = Timer(seconds=COUNTDOWN_SECONDS, left_ms=self._left_ms("countdown"))
        return {"clock": clock, "countdown": countdown}

    def _left_ms(self, name: Name) -> int | None:
        job = self._jobs.get(name)
        return job and max(0, round((job.deadline - self._clock.monotonic()) * 1000))

    # What is due

    def _due(self) -> dict[Name, Due]:
        table = self._table
        here, gone = self._presence.here(table.seats), self._presence.gone(table.seats)
        if table.taken_to_have_left(gone) or (table.phase == "over" and table.can_deal(here)):
            # Every change settles these, even an empty one.
            return {"absence": Due(table.saves, 0, partial(self._change, lambda _: None))}
        if table.phase != "playing":
            return {}
        latest = table.dealt()
        if passes_unasked(table):
            return {"pass": Due(latest.revision, 0, partial(self._change, pass_unasked))}
        turn, attackers, due = latest.game.turn, latest.yet_to_pass, dict[Name, Due]()
        assert turn is not None
        asked = attackers or (turn,)
        people = self._people_among(asked)
        if bots := [seat for seat in asked if seat not in people]:
            # Passes don't restart their thinking, and a bout has only so many cards that do.
            key = (latest.unchanged_since, bots, self._bots.hurried_game)
            due["bots"] = Due(key, 0, partial(self._move_bots, bots))
        if people and attackers:
            due |= self._waits_for_attackers()
        if people and table.clock and "countdown" not in due and here:
            # Cards that are thrown in, and passes, leave the defender's clock as it is.
            holds = latest.is_free and not attackers
            since = latest.revision_after(_restarts_clock) if holds else latest.unchanged_since
            key = (since, people, self._restarts)
            due["clock"] = Due(key, table.clock, partial(self._time_out, people[0]))
        return due

    def _waits_for_attackers(self) -> dict[Name, Due]:
        table = self._table
        # One who is alone with bots keeps nobody waiting, and his page may be some moves behind.
        if table.can_help or not self._presence.here(table.seats):
            return {"head start": Due(None, inf)}
        since = self._last_chance(table)
        passing = partial(self._pass_for_people, since)
        return {
            "head start": Due(since, HEAD_START_SECONDS),
            "countdown": Due((since, self._restarts), COUNTDOWN_SECONDS, passing),
        }

    def _last_chance(self, table: Table) -> int:
        """The revision of the defender's answer, or of a later card from a person."""

        def counts(step: Step) -> bool:
            by_person = step.move.kind == "attack" and self._people_among([step.seat])
            return bool(by_person) or _restarts_clock(step)

        return table.dealt().revision_after(counts)

    def _people_among(self, seats: Sequence[int]) -> list[int]:
        """Those of these seats for which no bot plays."""
        table, resigned = self._table, self._table.dealt().resignations
        people = [s for s in seats if table.seats[s].token and s not in resigned]
        if table.is_abandoned:
            return [seat for seat in people if seat in self._presence.here(table.seats)]
        return [seat for seat in people if seat not in self._presence.gone(table.seats)]

    # Doing it

    async def _run(self, due: Due) -> None:
        if due.seconds == inf:
            await asyncio.Event().wait()
        elif due.seconds:
            await self._clock.sleep(due.seconds)
        while due.action:  # Success changes what is due, which cancels this task.
            try:
                await self._turns.wait(self._bots.address)
                await due.action()
            except Refusal as refusal:
                log.debug("table %s: %s", log_label(self._table.id), refusal)
            except Exception:
                log.exception("table %s is stuck", log_label(self._table.id))
            await self._clock.sleep(_RETRY_SECONDS)

    async def _move_bots(self, seats: Sequence[int]) -> None:
        """They are heard together and in asking order, up to the first card.

        In the order that they finish thinking, one with no match would give itself away.
        """
        revision = self._table.dealt().revision
        moves = await self._bots.choose(self._table, seats)
        while (head_start := self._jobs.get("head start")) and not head_start.task.done():
            await asyncio.wait([head_start.task])

        def edit(draft: Table) -> None:
            draft.dealt().without_engine |= self._bots.lacked_engine(draft)
            for seat, move in zip(seats, moves, strict=True):
                draft.play_for(revision, move, seat)
                if move != DONE:
                    break

        await self._change(edit)

    async def _time_out(self, seat: int) -> None:
        revision = self._table.dealt().revision
        move = await self._bots.choose_at_once(self._table, seat)
        await self._if_time_is_up(
            lambda table: table.play_for(revision, move, seat, timed_out=True)
        )

    async def _pass_for_people(self, since: int) -> None:
        def edit(draft: Table) -> None:
            if self._last_chance(draft) != since:
                raise Refusal("stale-ply", "a card was laid as the countdown ended")
            draft.pass_for(self._people_among(draft.running().yet_to_pass))

        await self._if_time_is_up(edit)

    async def _if_time_is_up(self, edit: Callable[[Table], None]) -> None:
        """It may wait its turn behind a move that came in time, and that the store then refuses."""
        restarts = self._restarts

        def checked(draft: Table) -> None:
            if self._restarts != restarts:
                raise Refusal("stale-ply", "the time has been given back")
            edit(draft)

        await self._change(checked)


def _restarts_clock(step: Step) -> bool:
    return step.move.kind not in ("attack", "done") or step.end is not None
