"""Players' histories, and the records and replays of the games in them."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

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
from durak.service.protocol.views import (
    Encoded,
    Json,
    customs_json,
    encode,
    final_hands_json,
    frame_json,
    open_hands_json,
    outcome_json,
)
from durak.service.store import StoredGame
from durak.service.tables.seats import check_seat

FRAMES_AT_ONCE = LINE_CHARS = 1000


class RecordFile(NamedTuple):
    name: str
    text: str


class History:
    def __init__(self, context: Context) -> None:
        self._context, self._store, self._shares = context, context.store, context.shares
        self._run, self._copies = context.shares.run_without_engine, Copies(context)

    async def page(self, address: str, key: str, before: int | None, limit: int) -> Json:
        async with self._shares.histories.turn(address):
            linked = await self._linked(key)
            page = await self._store.history(linked, before, limit)
            played = [] if before else await self._store.games_without_help(linked)
            against_people = None if before else await self._store.rating(linked)
        return page._asdict() | {
            "rating": rating_json(played),
            "people_rating": people_rating_json(against_people),
        }

    async def forget(self, key: str, game_id: str) -> None:
        await self._store.forget(await self._linked(key), game_id)

    async def split_file(self, address: str, data: bytes) -> Encoded:
        self._shares.count_creation(address)
        return await self._run(address, records_in, data)

    async def check_record(self, address: str, key: str, data: bytes) -> Json:
        """What importing would add, and the entries that the history has for it already."""
        self._shares.count_creation(address)
        stored = await self._read(address, key, data, 0, watched=False)
        known = await self._copies.entries_like(address, key, stored)
        return stored.summary | {"game_id": None, "known": known}

    async def import_record(
        self, address: str, key: str, data: bytes, seat: int, *, watched: bool
    ) -> Json:
        stored = await self._read(address, key, data, seat, watched=watched)
        return (await self._copies.add(address, key, stored)).entry

    async def summary(self, game_id: str) -> Json:
        return (await self.find(game_id)).summary

    async def record(self, game_id: str) -> RecordFile:
        game = await self.find(game_id)
        return RecordFile(f"{game.summary['time'][:10]}-{game.id[:5]}.durak", game.record)

    async def load(self, address: str, game_id: str) -> Record:
        """A stored game, with every card."""
        return await self.replayed(address, await self.find(game_id))

    async def replayed(self, address: str, stored: StoredGame) -> Record:
        return await self._run(address, _record_of, stored)

    async def frames(
        self, address: str, game_id: str, seat: int | None, open_hands: bool, start: int, line: str
    ) -> Encoded:
        """The view after each move from `start` on. A `line` is played there instead."""
        if len(line) > LINE_CHARS:
            raise Refusal("too-large", f"a line may take at most {LINE_CHARS} characters")
        async with self._shares.histories.turn(address):
            stored = await self.find(game_id)
        return await self._run(address, _frames, stored, seat, open_hands, start, line)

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
) -> Encoded:
    record, outcome = _record_of(stored), stored.summary["outcome"]
    check_seat(seat, record.game.rules.players)
    if line:
        record = _with_line(record, seat, start, line)
        outcome = outcome_json(record)

    def frame(position: Game) -> Json:
        resigned = {who: ply for who, ply in record.resignations.items() if ply <= position.ply}
        seats = [
            player | {"resigned": index in resigned, "resigned_after": resigned.get(index)}
            for index, player in enumerate(stored.summary["seats"])
        ]
        view = frame_json(position.view(seat), seats, stored.id)
        view["outcome"] = position.outcome and outcome
        view["forfeit"] = stored.summary.get("forfeit") if position.outcome and not line else None
        view["dealt_customs"] = customs_json(record.customs)
        view["final_hands"] = final_hands_json(position)
        return view | (open_hands_json(position) if open_hands else {})

    frames = list(map(frame, islice(_positions(record.game, start), FRAMES_AT_ONCE)))
    aid = aid_json(record.game.rewound(min(start, record.game.ply)).view(seat))
    return Encoded(encode({"frames": frames, "total": record.game.ply + 1, "aid": aid}))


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
