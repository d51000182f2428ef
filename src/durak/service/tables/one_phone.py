"""People who pass one phone round. The owner's token holds all their seats, and sees one at a time.

Only his own seat has his player key, so the game goes into one history.
"""

from durak.rules import DONE, Step
from durak.service.errors import Refusal
from durak.service.protocol import news
from durak.service.protocol.messages import (
    Action,
    Command,
    HostAction,
    OnePhone,
    PassAhead,
    Play,
    Rematch,
    SetTable,
)
from durak.service.protocol.text import NAME_CHARS, distinct_name, one_line
from durak.service.tables.seats import HUMAN, check_seat
from durak.service.tables.table import Phone, Table


def set_up(table: Table, asked: OnePhone) -> None:
    """Name the others in their seats. They sit down when the owner does."""
    places = [index for index, seat in enumerate(table.seats) if seat.kind == HUMAN][1:]
    if not places or len(places) != len(asked.others):
        raise Refusal("bad-seats", "one phone is for two or more people: name all but the first")
    for place, name in zip(places, asked.others, strict=True):
        if len(name) > NAME_CHARS:
            raise Refusal("bad-message", f"others: a name has at most {NAME_CHARS} characters")
        table.seats.update(place, name=distinct_name(one_line(name), (s.name for s in table.seats)))
    table.one_phone, table.with_friends = Phone(asked.skips), False
    check_pace(table)


def check_pace(table: Table) -> None:
    if table.one_phone and (table.clock or table.rules.pace == "free"):
        raise Refusal("bad-rules", "on one phone there is no clock and no free pace")


def seat_others(table: Table, owner: int) -> None:
    for index, seat in enumerate(list(table.seats)):
        if seat.is_open:
            table.seats.update(index, token=table.seats[owner].token)


def shown_seat(table: Table, owner: int) -> int:
    """The person who is asked for a move or, while bots move, the one who has the phone."""
    if not (table.one_phone and table.phase == "playing" and (people := table.people_playing())):
        return owner
    asked = None if passes_unasked(table) else table.turn
    return next(seat for seat in (asked, table.one_phone.holder, min(people)) if seat in people)


def acting_seat(table: Table, owner: int, action: Action) -> int:
    """Whom the owner's message speaks for. It also does what such a message means only here."""
    phone, seat = table.one_phone, shown_seat(table, owner)
    if phone is None:
        return owner
    match action:
        case Play():
            table.one_phone = phone._replace(holder=seat)
            table.seats.update(owner, unlisted=False)
        case Command(seat=int(named)):
            check_seat(named, table.rules.players)
            return named
        case Rematch():
            for person in table.seats.people:
                table.seats.update(person, ready=True)
        case SetTable(skips=skips):
            table.one_phone = phone if skips is None else phone._replace(skips=skips)
        case _ if isinstance(action, HostAction):
            raise Refusal("bad-seats", "on one phone the seats stay as they are: set a new table")
    return seat if isinstance(action, Play | PassAhead | Command) else owner


def pass_ahead(table: Table, seat: int, message: PassAhead) -> None:
    if table.one_phone is None:
        raise Refusal("bad-message", "pass_ahead is only for a table on one phone")
    revision = table.running(message.ply).revision
    others = [one for one in table.one_phone.passes if one[0] != seat]
    passes = [*others, (seat, revision)] if message.on else others
    table.one_phone = table.one_phone._replace(passes=passes)


def passes_unasked(table: Table) -> bool:
    """Whether the person on turn has passed in advance, or the table has chosen to skip him."""
    if not (table.one_phone and table.phase == "playing"):
        return False
    latest, seat = table.dealt(), table.turn
    moves = latest.game.legal_moves()
    if seat not in table.people_playing() or DONE not in moves:
        return False
    if table.one_phone.skips and len(moves) == 1:
        return True
    # The turn in which he chose it is still his to play.
    since = _passing_since(table, seat)
    return since is not None and since < latest.revision_after(lambda step: step.seat != seat)


def pass_unasked(table: Table) -> None:
    if passes_unasked(table) and table.turn is not None:
        table.pass_for([table.turn])


def phone_json(table: Table, seat: int | None) -> news.SharedPhone | None:
    return table.one_phone and {
        "skips": table.one_phone.skips,
        "passes_ahead": _passing_since(table, seat) is not None,
    }


def _passing_since(table: Table, seat: int | None) -> int | None:
    """The revision at which he passed in advance, if that still stands."""
    passes = table.one_phone.passes if table.one_phone else ()
    chosen = (revision for who, revision in passes if who == seat)
    return next((at for at in chosen if at >= table.dealt().revision_after(_ends_passes)), None)


def _ends_passes(step: Step) -> bool:
    return step.end is not None or step.move.kind in ("take", "transfer", "show")
