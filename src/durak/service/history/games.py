"""Players' histories, and the records and replays of the games in them."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from durak import records
from durak.records import Record
from durak.records.views import aid_json
from durak.rules import Game, NotationError
from durak.service.context import Context
from durak.service.errors import Refusal, damaged, refusing_bad_moves
from durak.service.history.copies import Copies
from durak.service.history.game_files import records_in
from durak.service.history.stored_games import imported_game
from durak.service.players.keys import player_digest
from durak.service.players.ratings import people_rating_json, rating_json
from durak.service.protocol import answers
from durak.service.protocol.encoding import Encoded, File, encoded
from durak.service.protocol.views import (
    customs_json,
    final_hands_json,
    frame_json,
    open_hands_json,
    outcome_json,
)
from durak.service.store import StoredGame
from durak.service.tables.seats import check_seat

FRAMES_AT_ONCE = LINE_CHARS = 1000

Before = Annotated[int | None, range(1, 2**63)]
"""An earlier page's `next`."""


class History:
    def __init__(self, context: Context) -> None:
        self._context, self._store, self._shares = context, context.store, context.shares
        self._run, self._copies = context.shares.run_without_engine, Copies(context)

    async def page(
        self,
        address: str,
        key: str,
        before: Before = None,
        limit: Annotated[int, range(1, 201)] = 50,
    ) -> answers.HistoryPage:
        """Get a page of your history.

        A game is stored when it ends, in the history of each person who sat down with a player key.
        A page has at most `limit` games, or 50 by default. For the next page, give this one's
        `next` as `before`.
        """
        async with self._shares.histories.turn(address):
            linked = await self._linked(key)
            games = await self._store.history(linked, before, limit)
            played = [] if before else await self._store.games_without_help(linked)
            against_people = None if before else await self._store.rating(linked)
        rating, people_rating = rating_json(played), people_rating_json(against_people)
        return {**games, "rating": rating, "people_rating": people_rating}

    async def forget(self, key: str, game_id: str) -> None:
        """Take a game out of your history."""
        await self._store.forget(await self._linked(key), game_id)

    async def split_file(self, address: str, body: bytes) -> Encoded[answers.FileParts]:
        """Cut a file of many games into its records, so that you can import them one by one.

        The file may have up to 1,000 games and 2 MiB, with at most 100,000 tags and comments. None
        of its games is played through or stored.
        """
        self._shares.count_creation(address)
        return await self._run(address, records_in, body)

    async def check_record(self, address: str, key: str, body: bytes) -> answers.CheckedRecord:
        """Ask what importing a record would add, without storing anything."""
        self._shares.count_creation(address)
        stored = await self._read(address, key, body, 0, watched=False)
        known = await self._copies.entries_like(address, key, stored)
        return {**stored.summary, "game_id": None, "known": known}

    async def import_record(
        self, address: str, key: str, body: bytes, seat: int = 0, watched: bool = False
    ) -> answers.Entry:
        """Import a record into your history.

        The body is the bytes of a record's file, and the game may be unfinished. `seat` is your
        seat, which is 0 by default. With `watched`, the game is imported as other people's. If your
        history has the same rules, cards and moves from the same seat, you get that entry.
        """
        stored = await self._read(address, key, body, seat, watched=watched)
        return (await self._copies.add(address, key, stored)).entry

    async def summary(self, game_id: str) -> answers.Summary:
        """Get a game's summary."""
        return (await self.find(game_id)).summary

    async def record(self, game_id: str) -> File:
        """Download a game's record."""
        game = await self.find(game_id)
        return File(game.record, f"{game.summary['time'][:10]}-{game.id[:5]}.durak")

    async def load(self, address: str, game_id: str) -> Record:
        """A stored game, with every card."""
        return await self.replayed(address, await self.find(game_id))

    async def replayed(self, address: str, stored: StoredGame) -> Record:
        return await self._run(address, _record_of, stored)

    async def frames(
        self,
        address: str,
        game_id: str,
        seat: int | None = None,
        open: bool = False,
        start: Annotated[int, range(2**31)] = 0,
        line: str = "",
    ) -> Encoded[answers.Frames]:
        """Get the views of a replay.

        The frames begin after `start` moves. They are those of `seat`, or a spectator's if you
        leave it out. With `open`, they show every hand and the stock.

        A `line` like `AH,take,done` is played from `start` on, in place of the game's own moves.
        Its first move is the seat's, and it may have at most 1,000 characters.
        """
        if len(line) > LINE_CHARS:
            raise Refusal("too-large", f"a line may take at most {LINE_CHARS} characters")
        async with self._shares.histories.turn(address):
            stored = await self.find(game_id)
        return await self._run(address, _frames, stored, seat, open, start, line)

    async def _read(
        self, address: str, key: str, data: bytes, seat: int, *, watched: bool
    ) -> StoredGame:
        player, now = player_digest(key), self._context.clock.now()
        return await self._run(address, imported_game, now, data, player, seat, watched)

    async def _linked(self, key: str) -> list[str]:
        return await self._store.linked(player_digest(key))

    async def find(self, game_id: str) -> StoredGame:
        stored = await self._store.load_game(game_id)
        if stored is None:
            raise Refusal("no-game", "there is no such game; one being played has no record yet")
        return stored


def _record_of(stored: StoredGame) -> Record:
    try:
        return records.loads(stored.record)
    except NotationError:
        raise damaged("game") from None


def _frames(
    stored: StoredGame, seat: int | None, open_hands: bool, start: int, line: str
) -> Encoded[answers.Frames]:
    record, outcome = _record_of(stored), stored.summary["outcome"]
    check_seat(seat, record.game.rules.players)
    if line:
        record = _with_line(record, seat, start, line)
        outcome = outcome_json(record)

    def frame(position: Game) -> answers.Frame:
        view, summary = position.view(seat), stored.summary
        revealed = open_hands_json(position) if open_hands else answers.Revealed()
        revealed["dealt_customs"] = customs_json(record.customs)
        revealed["final_hands"] = final_hands_json(position)
        revealed["forfeit"] = summary.get("forfeit") if position.outcome and not line else None
        drawn = frame_json(view, summary["seats"], record.resignations, stored.id, **revealed)
        return {**drawn, "outcome": position.outcome and outcome}

    frames = list(map(frame, islice(_positions(record.game, start), FRAMES_AT_ONCE)))
    aid = aid_json(record.game.rewound(min(start, record.game.ply)).view(seat))
    return encoded(answers.Frames(frames=frames, total=record.game.ply + 1, aid=aid))


def _with_line(record: Record, seat: int | None, start: int, line: str) -> Record:
    """The first move is the seat's, who at the free pace may be out of turn."""
    if start > record.game.ply:
        raise Refusal("bad-line", f"the game has only {record.game.ply} moves")
    game = record.game.rewound(start)
    with refusing_bad_moves():
        for index, move in enumerate(line.split(",")):
            game.play(move, None if index else seat)
    resignations = {who: ply for who, ply in record.resignations.items() if ply <= start}
    return Record(game, resignations=resignations, customs=record.customs)


def _positions(game: Game, start: int) -> Iterator[Game]:
    if start > game.ply:
        return
    position = game.rewound(start)
    for step in game.history[start:]:
        yield position
        position.play(step.move, step.seat)
    yield game
