"""What the host may change between games. The link and the score stay."""

from collections.abc import Collection
from dataclasses import replace

from durak.rules import Customs, Rules
from durak.rules.options import CHOICES
from durak.service.errors import Refusal
from durak.service.protocol.options import changed_rules
from durak.service.tables.one_phone import check_pace
from durak.service.tables.seats import HUMAN, check_seat
from durak.service.tables.table import Table


def set_table(table: Table, host: int, rules: Rules, customs: Customs, clock: int | None) -> None:
    if rules.players != table.rules.players:
        raise Refusal("bad-rules", "to change the number of players, add or remove a seat")
    if (rules, customs, clock) != (table.rules, table.customs, table.clock):
        table.rules, table.customs, table.clock = rules, customs, clock
        check_pace(table)
        _ask_again(table, host)


def check_chairs(table: Table, chairs: int) -> None:
    if chairs != table.rules.players:
        raise Refusal("stale-seats", f"the table has {table.rules.players} seats now")


def set_seat(table: Table, host: int, seat: int, kind: str) -> None:
    _check_other_seat(table, host, seat)
    table.seats.give(seat, kind)
    table.with_friends |= kind == HUMAN


def add_seat(table: Table, host: int, kind: str) -> None:
    _set_players(table, host, table.rules.players + 1)
    table.seats.add(kind)
    table.with_friends |= kind == HUMAN


def remove_seats(table: Table, host: int, seats: Collection[int]) -> None:
    for seat in seats:
        _check_other_seat(table, host, seat)
    _set_players(table, host, table.rules.players - len(seats))
    for seat in sorted(seats, reverse=True):
        table.seats.remove(seat)


def _check_other_seat(table: Table, host: int, seat: int) -> None:
    check_seat(seat, table.rules.players)
    if seat == host:
        raise Refusal("bad-seats", "the host's own seat can't be changed")


def _set_players(table: Table, host: int, players: int) -> None:
    allowed = CHOICES["players"]
    if players not in allowed:
        raise Refusal("bad-seats", f"a table has {allowed[0]} to {allowed[-1]} seats")
    try:
        table.rules = replace(table.rules, players=players)
    except ValueError:
        table.rules = changed_rules(table.rules, {"players": players, "teams": False})
        _ask_again(table, host)


def _ask_again(table: Table, host: int) -> None:
    """Those who asked for another game asked for it under the old rules."""
    if table.phase == "over":
        for seat in {*table.seats.people} - {host}:
            table.seats.update(seat, ready=False)
