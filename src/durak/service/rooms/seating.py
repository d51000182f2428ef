"""Setting a table, sitting down at it and connecting to it."""

import logging

from durak.fairness import commit
from durak.records import Record
from durak.rules import Customs
from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.history.games import History
from durak.service.history.stored_games import read_record
from durak.service.limits.shares import ROW_BYTES
from durak.service.players.keys import digest, log_label, new_token, player_digest, repeatable_token
from durak.service.protocol.answers import SatDown, TableSet
from durak.service.protocol.encoding import File
from durak.service.protocol.messages import NewTable, Sit, Start
from durak.service.protocol.news import LobbyView, TableView
from durak.service.protocol.options import changed_customs, chosen_rules
from durak.service.protocol.text import one_line
from durak.service.rooms.registry import Rooms
from durak.service.rooms.session import TableSession
from durak.service.tables import one_phone
from durak.service.tables.seats import HUMAN, Seat
from durak.service.tables.table import Table

log = logging.getLogger(__name__)


class Seating:
    def __init__(self, context: Context, rooms: Rooms, history: History) -> None:
        self._context, self._rooms, self._history = context, rooms, history

    async def create(self, address: str, body: NewTable) -> TableSet:
        """Set a table.

        The cards are dealt once every seat is filled.
        """
        rules = chosen_rules(body.preset, body.rules, body.start)
        self._context.shares.count_creation(address)
        start = await self._starting_point(address, body.start) if body.start else None
        rules = start.game.rules if start else rules
        customs = changed_customs(start.customs if start else Customs(), body.customs)
        kinds = [HUMAN] * rules.players if body.seats is None else body.seats
        for kind in kinds:
            self._rooms.opponents.check_kind(kind)
        table = Table.create(self._context.rng, rules, kinds, body.clock, customs, start)
        table.waits = body.waits
        if body.one_phone:
            one_phone.set_up(table, body.one_phone)
        await self._rooms.add(address, table)
        log.info("table %s: set for %s", log_label(table.id), ", ".join(kinds))
        proof = table.latest and table.latest.proof
        commitment = proof.commitment if proof else commit(table.next_secret)
        return {"table": table.id, "commitment": commitment}

    async def look(self, address: str, table_id: str) -> TableView | LobbyView:
        """Get a spectator's view of a table."""
        room = await self._rooms.get(address, table_id)
        await room.read_ratings()
        return room.view(None)

    async def sit(self, address: str, table_id: str, key: str | None, body: Sit) -> SatDown:
        """Sit down at a table.

        The first person to sit down is the table's host. Send `Durak-Player` to have the games kept
        in your history.
        """
        player, linked, token = None, [], new_token(self._context.rng)
        if key is not None or body.request:
            player = player_digest(key)
            linked = await self._context.store.linked(player)
        if key and body.request:
            token = repeatable_token(key, table_id, body.request)
        person = Seat(
            name=one_line(body.name),
            face=body.face,
            token=digest(token),
            player=player,
            request=body.request,
            entropy=body.entropy,
        )
        self._context.shares.check_quota(address)
        room = await self._rooms.get(address, table_id)

        def edit(table: Table) -> SatDown:
            vacated = table.vacated(room.presence.here(table.seats))
            if self._context.on_device:  # Nobody else could run the table from the host's seat.
                vacated -= {table.seats.host}
            seat = table.seats.sit(person, None if table.one_phone else body.seat, linked, vacated)
            if table.one_phone:
                one_phone.seat_others(table, seat)
            # A repeat from another of the player's browsers can't be given the first one's token.
            own = table.seats[seat].token == person.token
            return {"seat": seat, "token": token if own else None}

        seated = await room.change(edit)
        self._context.shares.note_stored(address, ROW_BYTES)
        return seated

    def connect(self, address: str, table_id: str) -> TableSession:
        return TableSession(self._context, self._rooms, address, table_id)

    async def record(self, address: str, table_id: str) -> File:
        """Get the record of the game that has just ended at a table."""
        table = (await self._rooms.get(address, table_id)).table
        if table.phase != "over":
            message = "a record shows every hand, so it waits until the game is over"
            raise Refusal("not-over", message)
        return await self._history.record(table.dealt().id)

    async def _starting_point(self, address: str, start: Start) -> Record:
        if start.game is not None and start.record is None:
            record = await self._history.load(address, start.game)
        elif start.record is not None and start.game is None:
            record = await self._context.shares.run_without_engine(
                address, read_record, start.record
            )
        else:
            raise Refusal("bad-message", "from: give either game or record")
        game = record.game
        moves = game.ply if start.moves is None else start.moves
        if moves > game.ply:
            raise Refusal("bad-message", f"from.moves: the game has only {game.ply} moves")
        game = game if start.moves is None else game.rewound(moves)
        return Record(game, customs=record.customs)
