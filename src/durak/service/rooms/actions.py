"""What each message from a seat does."""

from functools import partial

from durak.service.errors import Refusal
from durak.service.protocol.messages import (
    Action,
    AddSeat,
    Aid,
    Chat,
    Command,
    HostAction,
    PassAhead,
    Play,
    React,
    Rematch,
    RemoveSeat,
    SetFace,
    SetSeat,
    SetTable,
    StandIn,
    StartNow,
    Undo,
)
from durak.service.protocol.news import ChatLine
from durak.service.protocol.options import changed_customs, changed_rules
from durak.service.protocol.text import one_line
from durak.service.rooms.client import Client
from durak.service.rooms.room import Room
from durak.service.tables import arranging, one_phone
from durak.service.tables.table import Table


async def act(room: Room, client: Client, action: Action) -> None:
    seat, token = client.seat, client.token
    if seat is None or token is None:
        raise Refusal("spectator", "spectators can only watch")
    match action:
        case Chat() if room.table.rated:
            raise Refusal("no-chat", "between strangers there are only reactions")
        case Chat():
            if not (text := one_line(action.text)):
                raise Refusal("bad-message", "a line of chat can't be empty")
            name = room.table.seats[seat].name
            line = ChatLine(type="chat", seat=seat, name=name, text=text)
            room.say(seat, {**line, "request": action.request} if action.request else line)
        case React(reaction=reaction):
            room.say(seat, {"type": "react", "seat": seat, "reaction": reaction})
        case Command(type="leave"):
            await room.leave(token)
        case Command(type="skip"):
            room.hurry()
        case _:
            await room.change(partial(_edit, room, token, action), address=client.address)


def _edit(room: Room, token: str, action: Action, table: Table) -> None:
    seat = table.seats.of_token(token)  # It may have been given away while this waited its turn.
    seat = one_phone.acting_seat(table, seat, action)
    match action:
        case Play(seat=claimed) | Command(seat=claimed) if claimed not in (None, seat):
            raise Refusal("wrong-seat", f"this token is for seat {seat}")
        case Play(ply=ply, move=move):
            table.play(seat, ply, move)
        case PassAhead():
            one_phone.pass_ahead(table, seat, action)
        case Undo(ply=ply):
            table.mark_helped(ply).undo()
        case Command(type="resign"):
            table.resign(seat, room.presence.gone(table.seats))
        case StandIn(seat=absent):
            table.ask_stand_in(absent, room.presence.here(table.seats))
        case Rematch(entropy=entropy):
            table.ask_rematch(seat, entropy)
        case Aid(on=on):
            table.set_aid(on)
        case SetFace(face=face):
            table.seats.update(seat, face=face)
        case SetSeat() | SetTable() | AddSeat() | RemoveSeat() | StartNow():
            if seat != room.presence.host(table.seats):
                raise Refusal("not-host", "only the host can change the table")
            table.check_between_games()
            _arrange(room, seat, action, table)


def _arrange(room: Room, host: int, action: HostAction, table: Table) -> None:
    if isinstance(action, AddSeat | RemoveSeat | StartNow):
        arranging.check_chairs(table, action.chairs)
    if isinstance(action, SetSeat | AddSeat):
        room.opponents.check_kind(action.kind)
    match action:
        case SetSeat(seat=seat, kind=kind):
            arranging.set_seat(table, host, seat, kind)
        case SetTable():
            rules = changed_rules(table.rules, action.rules)
            customs = changed_customs(table.customs, action.customs)
            clock = table.clock if action.clock is None else action.clock or None
            arranging.set_table(table, host, rules, customs, clock)
        case AddSeat(kind=kind):
            arranging.add_seat(table, host, kind)
        case RemoveSeat(seat=seat):
            arranging.remove_seats(table, host, [seat])
        case StartNow():
            arranging.remove_seats(table, host, table.open_seats(room.presence.here(table.seats)))
