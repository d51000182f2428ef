"""A game against bots as it will begin, which the app keeps to show while its service starts."""

from typing import cast

from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.protocol.messages import Sit
from durak.service.protocol.news import TableView
from durak.service.protocol.text import one_line
from durak.service.rooms.registry import Rooms
from durak.service.rooms.room import Room
from durak.service.tables.seats import Seat
from durak.service.tables.table import Table


class Previews:
    def __init__(self, context: Context, rooms: Rooms) -> None:
        self._context, self._rooms = context, rooms

    async def look(self, address: str, table_id: str, body: Sit) -> TableView:
        """Get the first view that sitting down with this body will give, without taking the seat.

        This works only at a table for one person. You must give `entropy`, and it may not change
        from one preview to the next.
        """

        def note_entropy(table: Table) -> None:
            if table.with_friends or table.one_phone or table.phase != "lobby":
                raise Refusal("bad-seats", "a preview is for one person, before he sits with bots")
            (seat,) = table.open_seats(())
            # Or he could try one after another, and pick his hand.
            if not body.entropy or table.seats[seat].entropy not in ("", body.entropy):
                raise Refusal("bad-message", "entropy: give some, and the same for each preview")
            table.seats.update(seat, entropy=body.entropy)

        room = await self._rooms.get(address, table_id)
        await room.change(note_entropy, address=address)
        draft, name = room.table.copy(), one_line(body.name)
        person = Seat(name=name, face=body.face, token="nobody's", entropy=body.entropy)
        seat = draft.seats.sit(person, body.seat, (), ())
        draft.deal_if_ready(self._context.rng)
        unsaved = Room(draft, self._context, room.opponents)
        unsaved.presence.update(draft, [person.token])
        return cast(TableView, unsaved.view(seat))
