"""Setting a table, sitting down at it and connecting to it."""

import logging

from durak.fairness import commit
from durak.records import Record
from durak.rules import Customs
from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.history import History, RecordFile
from durak.service.keys import digest, log_label, new_token, player_digest, repeatable_token
from durak.service.messages import NewTable, Sit, Start
from durak.service.options import changed_customs, chosen_rules
from durak.service.rates import AddressLimit
from durak.service.rooms.registry import Rooms
from durak.service.rooms.session import Session
from durak.service.stored_games import read_record
from durak.service.tables.seats import HUMAN, Seat
from durak.service.tables.table import Table
from durak.service.text import one_line
from durak.service.views import Json

log = logging.getLogger(__name__)


class Seating:
    def __init__(
        self, context: Context, rooms: Rooms, history: History, creation_limit: AddressLimit
    ) -> None:
        self._context, self._rooms, self._history = context, rooms, history
        self._creation_limit = creation_limit

    async def create(self, address: str, body: NewTable) -> Json:
        rules = chosen_rules(body.preset, body.rules, body.start)
        self._creation_limit.count(address)
        start = await self._starting_point(body.start) if body.start else None
        rules = start.game.rules if start else rules
        customs = changed_customs(start.customs if start else Customs(), body.customs)
        kinds = [HUMAN] * rules.players if body.seats is None else body.seats
        for kind in kinds:
            self._rooms.opponents.check_kind(kind)
        table = Table.create(self._context.rng, rules, kinds, body.clock, customs, start)
        await self._rooms.add(table)
        log.info("table %s: set for %s", log_label(table.id), ", ".join(kinds))
        commitment = table.proof.commitment if table.proof else commit(table.next_secret)
        return {"table": table.id, "commitment": commitment}

    async def look(self, table_id: str) -> Json:
        """A spectator's view."""
        return (await self._rooms.get(table_id)).view(None)

    async def sit(self, table_id: str, key: str | None, body: Sit) -> Json:
        player, linked, token = None, [], new_token(self._context.rng)
        if key is not None or body.request:
            player = player_digest(key or "")
            linked = await self._context.store.linked(player)
        if key and body.request:
            token = repeatable_token(key, table_id, body.request)
        person = Seat(
            name=one_line(body.name),
            token=digest(token),
            player=player,
            request=body.request,
            entropy=body.entropy,
        )
        room = await self._rooms.get(table_id)

        def edit(table: Table) -> Json:
            vacated = table.vacated(room.presence.here(table.seats))
            seat = table.seats.sit(person, body.seat, linked, vacated)
            # A repeat from another of the player's browsers can't be given the first one's token.
            own = table.seats[seat].token == person.token
            return {"seat": seat, "token": token if own else None}

        return await room.change(edit)

    def connect(self, table_id: str) -> Session:
        return Session(self._context, self._rooms, table_id)

    async def record(self, table_id: str) -> RecordFile:
        """The record of the game that has just ended."""
        table = (await self._rooms.get(table_id)).table
        if table.phase != "over":
            message = "a record shows every hand, so it waits until the game is over"
            raise Refusal("not-over", message)
        return await self._history.record(table.game_id)

    async def _starting_point(self, start: Start) -> Record:
        if start.game is not None and start.record is None:
            record = await self._history.load(start.game)
        elif start.record is not None and start.game is None:
            record = await self._context.thinkers.run_without_engine(read_record, start.record)
        else:
            raise Refusal("bad-message", "from: give either game or record")
        game = record.game
        moves = game.ply if start.moves is None else start.moves
        if moves > game.ply:
            raise Refusal("bad-message", f"from.moves: the game has only {game.ply} moves")
        game = game if start.moves is None else game.rewound(moves)
        return Record(game, customs=record.customs)
