"""Players' histories, and the records and replays of the games in them."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from durak import records
from durak.records import Record
from durak.rules import Game
from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.keys import new_id, player_digest
from durak.service.rates import AddressLimit
from durak.service.store import StoredGame
from durak.service.stored_games import check_seat, imported_game
from durak.service.views import Json, frame_json, open_hands_json

FRAMES_AT_ONCE = 1000


class RecordFile(NamedTuple):
    name: str
    text: str


class History:
    def __init__(self, context: Context, additions: AddressLimit) -> None:
        self._context, self._store, self._additions = context, context.store, additions
        self._run = context.thinkers.run_without_engine

    async def page(self, key: str, before: int | None, limit: int) -> Json:
        return (await self._store.history(player_digest(key), before, limit))._asdict()

    async def forget(self, key: str, game_id: str) -> None:
        await self._store.forget(player_digest(key), game_id)

    async def import_record(self, address: str, key: str, data: bytes, seat: int) -> Json:
        player, game_id = player_digest(key), new_id(self._context.rng)
        self._additions.count(address)
        now = self._context.clock.now()
        stored = await self._run(imported_game, game_id, now, data, player, seat)
        await self._store.save_game(stored)
        (entry,) = stored.entries
        return stored.summary | {"seat": seat, "result": entry.result, "level": entry.level}

    async def summary(self, game_id: str) -> Json:
        return (await self._find(game_id)).summary

    async def record(self, game_id: str) -> RecordFile:
        game = await self._find(game_id)
        return RecordFile(f"{game.summary['time'][:10]}-{game.id[:5]}.durak", game.record)

    async def load(self, game_id: str) -> Record:
        """A stored game, with every card."""
        return await self._run(records.loads, (await self._find(game_id)).record)

    async def frames(self, game_id: str, seat: int | None, open_hands: bool, start: int) -> Json:
        """The view after each move from `start` on."""
        return await self._run(_frames, await self._find(game_id), seat, open_hands, start)

    async def _find(self, game_id: str) -> StoredGame:
        stored = await self._store.load_game(game_id)
        if stored is None:
            raise Refusal("no-game", "there is no such game; one being played has no record yet")
        return stored


def _frames(stored: StoredGame, seat: int | None, open_hands: bool, start: int) -> Json:
    game = records.loads(stored.record).game
    check_seat(game, seat)
    views = [
        frame_json(position.view(seat), stored.summary["seats"], stored.id)
        | (open_hands_json(position) if open_hands else {})
        for position in islice(_positions(game), start, start + FRAMES_AT_ONCE)
    ]
    return {"frames": views, "total": game.ply + 1}


def _positions(game: Game) -> Iterator[Game]:
    position = game.rewound(0)
    for step in game.history:
        yield position
        position.play(step.move)
    yield game
