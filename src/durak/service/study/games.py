"""Hints at a live table, and reviews of stored games."""

from durak.analysis.documents import hint_json
from durak.analysis.hints import hinting
from durak.analysis.shapes import Point
from durak.rules import View
from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.history.games import History
from durak.service.players.keys import digest, player_digest
from durak.service.protocol.answers import ReviewProgress, TableHint
from durak.service.protocol.messages import AskHint, AskReview
from durak.service.rooms.registry import Rooms
from durak.service.study.jobs import Jobs
from durak.service.study.reviews import Reviews
from durak.service.tables.seats import check_seat
from durak.service.tables.table import Table


class GameStudy:
    def __init__(self, context: Context, jobs: Jobs, rooms: Rooms, history: History) -> None:
        self._thinkers, self._store, self._jobs = context.thinkers, context.store, jobs
        self._rooms, self._history, self._reviews = rooms, history, Reviews(context, jobs)

    async def hint(self, address: str, table_id: str, key: str | None, body: AskHint) -> TableHint:
        """Get the best move at a table where you are alone with bots.

        A hint is on offer when your view has `can_help` and `legal` moves. It needs the engine, and
        marks the game as `helped`. If you have passed at the free pace, the hint `done` means that
        you should add nothing.
        """
        await self._thinkers.load()  # If that fails, the game is not marked as helped.
        token = body.token
        linked = await self._store.linked(player_digest(key)) if key or token is None else ()

        def edit(table: Table) -> tuple[int, View]:
            # A refusal discards the edit, so a hint that is refused marks nothing.
            seat = table.seats.identify(None if token is None else digest(token), linked)
            if seat is None:
                raise Refusal("spectator", "a hint is for a player at the table")
            latest = table.mark_helped()
            if not latest.game.legal_moves(seat):
                raise Refusal("not-your-turn", "a hint is for your own move")
            self._jobs.admit(address)
            return latest.revision, latest.game.view(seat)

        revision, view = await (await self._rooms.get(address, table_id)).change(edit)
        hint = await self._jobs.answer(address, hinting(view), in_game=True)
        return {"ply": revision, **hint_json(hint)}

    async def review(self, address: str, game_id: str, body: AskReview) -> ReviewProgress:
        """Start a game's review, or ask how far it is.

        Repeat the request about every 300 ms until its `state` is `done`, since a review pauses
        when nobody has asked about it for 5 seconds. The same game and seat always give the same
        review, and the last 200 are kept in memory. A review needs the engine. A seat with more
        than 1,000 turns is refused as `too-large`.
        """
        stored = await self._history.find(game_id)
        # Not by its id, which a deleted game leaves free for another.
        game, seat = digest(stored.record), body.seat
        job = self._reviews.ask(game, seat)
        if job is None:
            record = await self._history.replayed(address, stored)
            check_seat(seat, record.game.rules.players)
            job = self._reviews.start(address, game, record, seat)
        if isinstance(job.result, dict):
            review = job.result
            if seat in stored.summary.get("unrecorded_resignations", ()):
                # By the record, the result of the bot that played on would pass for his.
                *points, last = review["points"]
                lost: Point = {**last, "score": 0, "chance": 0, "draw": 0}
                review = {**review, "points": [*points, lost], "swing": None}
            return {"state": "done", "progress": 1, "review": review}
        return {
            "state": "warming" if self._thinkers.state == "warming" else "running",
            "progress": round(job.progress, 3),
            "review": None,
        }
