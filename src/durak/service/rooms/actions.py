"""What each message from a seat does."""

from functools import partial

from durak.service.errors import Refusal
from durak.service.messages import Action, Aid, Chat, Command, Play, React, Rematch, SetSeat, Undo
from durak.service.rooms.client import Client
from durak.service.rooms.room import Room
from durak.service.tables.table import Table
from durak.service.text import one_line


async def act(room: Room, client: Client, action: Action) -> None:
    seat, token = client.seat, client.token
    if seat is None or token is None:
        raise Refusal("spectator", "spectators can only watch")
    match action:
        case Chat():
            if not (text := one_line(action.text)):
                raise Refusal("bad-message", "a line of chat can't be empty")
            name = room.table.seats[seat].name
            line = {"type": "chat", "seat": seat, "name": name, "text": text}
            room.say(seat, line | ({"request": action.request} if action.request else {}))
        case React(reaction=reaction):
            room.say(seat, {"type": "react", "seat": seat, "reaction": reaction})
        case Command(type="leave"):
            await room.leave(token)
        case Command(type="skip"):
            room.hurry()
        case _:
            await room.change(partial(_edit, room, token, action))


def _edit(room: Room, token: str, action: Action, table: Table) -> None:
    seat = table.seats.of_token(token)  # It may have been given away while this waited its turn.
    match action:
        case Play(seat=claimed) if claimed not in (None, seat):
            raise Refusal("wrong-seat", f"this token is for seat {seat}")
        case Play(ply=ply, move=move):
            table.play(seat, ply, move)
        case Undo(ply=ply):
            table.undo(ply)
        case Command(type="resign"):
            table.resign(seat, room.presence.gone(table.seats))
        case Rematch(entropy=entropy):
            table.ask_rematch(seat, entropy)
        case Aid(on=on):
            table.set_aid(on)
        case SetSeat(seat=other, kind=kind):
            if seat != room.presence.host(table.seats):
                raise Refusal("not-host", "only the host can change seats")
            if other == seat:
                raise Refusal("bad-seats", "the host's own seat can't be changed")
            room.opponents.check_kind(kind)
            table.set_seat(other, kind)
