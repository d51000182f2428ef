"""A table as the text that the store keeps, and back."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from durak import records
from durak.fairness import Proof
from durak.records.views import rules_json
from durak.rules import Customs, Rules
from durak.service.errors import Refusal, damaged
from durak.service.history.stored_games import finished_game
from durak.service.protocol.encoding import encode
from durak.service.protocol.views import customs_json, time_json
from durak.service.store import StoredTable
from durak.service.tables.dealt_game import DealtGame, Forfeit
from durak.service.tables.seats import LostSeat, Seat, Seats
from durak.service.tables.table import Phone, Table

Json = dict[str, Any]

FORMAT = 5
_LATEST_CHARS = 1500
_SURELY_KEPT = timedelta(minutes=30)
_TABLE_FIELDS = (
    *("id", "next_secret", "clock", "waits", "with_friends", "rated", "changed", "saves"),
    *("games_dealt", "draws"),
)
_GAME_FIELDS = (
    *("id", "deal", "moves", "revision", "unbroken_since", "helped", "without_engine", "aid"),
)
"""These two name the fields that are stored as they are."""


def stored_table(
    table: Table, before: Table | None, now: datetime, encode: Callable[[object], str] = encode
) -> StoredTable:
    """All that has to be written for a new table, or for a change to one."""
    document = _document(table)
    earlier = cut_earlier_moves(document["game"]) if document["game"] else ""
    # The store lacks its other rows if it is new, or has expired meanwhile.
    recent = time_json(now - _SURELY_KEPT)
    kept = before if before and (before.changed or "") > recent else None
    dealt = kept and (kept.latest or kept.start)
    known = _earlier_moves(dealt.moves) if dealt else ""
    stored = StoredTable(
        table.id,
        encode(document),
        earlier_moves=earlier if earlier and earlier != known else None,
        saves=table.saves,
        seconds=int(now.timestamp()),
        started=table.latest is not None and table.latest.revision > 0,
    )
    if kept and table.is_only_moved_on_from(kept):
        return stored
    new_phase = before is None or table.phase != before.phase
    relisted = new_phase or not kept or table.listed_for != kept.listed_for
    return stored._replace(
        listed_for=table.listed_for if relisted else None,
        ended=finished_game(table, now) if new_phase and table.phase == "over" else None,
        newcomers=_players(table) - _players(kept),
    )


def cut_earlier_moves(game: Json) -> str:
    """Take from a long game's document the moves that the store keeps apart, and give them."""
    if earlier := _earlier_moves(game["moves"]):
        game["moves"] = "..." + game["moves"][len(earlier) :]
    return earlier


def _earlier_moves(moves: str) -> str:
    return moves[: len(moves) // _LATEST_CHARS * _LATEST_CHARS]


def _players(table: Table | None) -> set[str]:
    return {seat.player for seat in table.seats if seat.player} if table else set()


def dump_table(table: Table) -> str:
    return encode(_document(table))


def _document(table: Table) -> Json:
    dealt, fields = table.latest or table.start, vars(table)
    return {name: fields[name] for name in _TABLE_FIELDS} | {
        "format": FORMAT,
        "rules": rules_json(table.rules)["rules"],
        "customs": customs_json(table.customs),
        **_seats_json(table.seats),
        "game": dealt and _game_json(dealt),
        **({"one_phone": table.one_phone} if table.one_phone else {}),
    }


def _game_json(dealt: DealtGame) -> Json:
    outcome, fields = dealt.game.outcome, vars(dealt)
    return {name: fields[name] for name in _GAME_FIELDS} | {
        "customs": customs_json(dealt.customs),
        "proof": dealt.proof,
        "undo_points": f"{dealt.undo_points:x}",
        "forfeit": dealt.forfeit,
        "resigned": outcome and outcome.resigned,
        "resignations": list(dealt.resignations.items()),
    }


def _seats_json(seats: Seats) -> Json:
    return {
        "seats": list(map(vars, seats)),
        "former": list(map(vars, seats.former)),
        "lost": seats.lost,
        "erasures": seats.erasures,
        "host": seats.host,
    }


def load_table(text: str) -> Table:
    with _reading(text) as document:
        return _table(document)


@contextmanager
def _reading(text: str) -> Iterator[Json]:
    try:
        document = json.loads(text)
        if document["format"] > FORMAT:
            raise Refusal("newer-format", "a newer version saved this table: upgrade the server")
        yield document
    except (LookupError, TypeError, ValueError, AttributeError):
        raise damaged("table") from None


class SeatsOnly:
    """A table whose game is not played through, which takes most of the time to load one."""

    def __init__(self, text: str) -> None:
        with _reading(text) as document:
            self._document, self.seats = document, _seats(document)
            self.id: str = document["id"]
            self.game_id: str = document["game"]["id"] if document["game"] else ""

    def stored(self, now: datetime) -> StoredTable:
        saves = self._document["saves"] + 1
        text = encode(self._document | _seats_json(self.seats) | {"saves": saves})
        return StoredTable(self.id, text, saves=saves, seconds=int(now.timestamp()))


def saves_in(text: str) -> int:
    """How far a document is, without replaying its game."""
    found = re.search(r'"saves":(\d+)', text)
    return int(found[1]) if found else 0


def is_rated(text: str) -> bool:
    """Whether a document is of a table for strangers, without replaying its game."""
    return '"rated":true' in text


def load_seats(text: str) -> list[Seat]:
    return SeatsOnly(text).seats.current


def _seats(document: Json) -> Seats:
    current, former = ([Seat(**seat) for seat in document[key]] for key in ("seats", "former"))
    lost = tuple(LostSeat(*one) for one in document["lost"])
    return Seats(current, document["host"], former, lost, document["erasures"])


def _table(document: Json) -> Table:
    dealt = document["game"] and _dealt_game(document["game"])
    return Table(
        rules=Rules(**document["rules"]),
        customs=Customs(**document["customs"]),
        seats=_seats(document),
        one_phone=Phone(*document["one_phone"]) if "one_phone" in document else None,
        start=None if document["games_dealt"] else dealt,
        latest=dealt if document["games_dealt"] else None,
        **{name: document[name] for name in _TABLE_FIELDS},
    )


def _dealt_game(stored: Json) -> DealtGame:
    game, proof = records.loads(stored["deal"]).game, stored["proof"]
    for word in stored["moves"].split():
        seat, _, move = word.partition(">")
        game.play(move, int(seat))
    if stored["resigned"] is not None:
        game.resign(stored["resigned"])
    return DealtGame(
        game,
        Customs(**stored["customs"]),
        proof=proof and Proof(proof[0], proof[1], tuple(proof[2])),
        undo_points=int(stored["undo_points"], 16),
        forfeit=stored["forfeit"] and Forfeit(*stored["forfeit"]),
        resignations=dict(stored["resignations"]),
        **{name: stored[name] for name in _GAME_FIELDS},
    )
