"""A table as the text that the store keeps, and back."""

import json
import re
from collections.abc import Callable
from datetime import datetime, timedelta

from durak import records
from durak.fairness import Proof
from durak.records.views import rules_json
from durak.rules import Customs, Rules
from durak.service.errors import Refusal, damaged
from durak.service.history.stored_games import finished_game
from durak.service.protocol.views import Json, customs_json, encode, time_json
from durak.service.store import StoredTable
from durak.service.tables.seats import HUMAN, LostSeat, Seat, Seats, with_characters
from durak.service.tables.table import Forfeit, Table, moves_text

FORMAT = 5
_LATEST_CHARS = 1500
_SURELY_KEPT = timedelta(minutes=30)
_PLAIN_FIELDS = {
    name: name
    for name in (
        *("id", "clock", "with_friends", "changed", "draws", "next_secret"),
        *("deal", "game_id", "helped", "aid", "unbroken_since", "moves", "saves", "rated"),
        *("waits", "without_engine"),
    )
} | {"revision": "ply", "games_dealt": "number"}
"""The fields that are stored as they are, and their keys."""


def stored_table(
    table: Table, before: Table | None, now: datetime, encode: Callable[[object], str] = encode
) -> StoredTable:
    """All that has to be written for a new table, or for a change to one."""
    document, earlier = _document(table), _earlier_moves(table)
    if earlier:
        document["moves"] = "..." + table.moves[len(earlier) :]
    # The store lacks its other rows if it is new, in an older format, or has expired meanwhile.
    recent = time_json(now - _SURELY_KEPT)
    kept = before if before and before.saves and (before.changed or "") > recent else None
    known = _earlier_moves(kept) if kept else ""
    stored = StoredTable(
        table.id,
        encode(document),
        earlier_moves=earlier if earlier and earlier != known else None,
        saves=table.saves,
        seconds=int(now.timestamp()),
        started=table.revision > 0,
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


def _earlier_moves(table: Table) -> str:
    return table.moves[: len(table.moves) // _LATEST_CHARS * _LATEST_CHARS]


def _players(table: Table | None) -> set[str]:
    return {seat.player for seat in table.seats if seat.player} if table else set()


def dump_table(table: Table) -> str:
    return encode(_document(table))


def _document(table: Table) -> Json:
    game, fields = table.game, vars(table)
    return {key: fields[name] for name, key in _PLAIN_FIELDS.items()} | {
        "format": FORMAT,
        "rules": rules_json(table.rules)["rules"],
        "customs": customs_json(table.customs),
        "dealt_customs": customs_json(table.dealt_customs),
        **_seats_json(table.seats),
        "proof": table.proof,
        "choices": f"{table.undo_points:x}",
        "forfeit": table.forfeit,
        "resigned": game.outcome.resigned if game and game.outcome else None,
        "resignations": list(table.resignations.items()),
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
    try:
        document = json.loads(text)
        if document["format"] > FORMAT:
            raise Refusal("newer-format", "a newer version saved this table: upgrade the server")
        earlier = {1: _from_format_1, 2: _from_format_2, 3: _from_format_3, 4: _from_format_4}
        return (earlier | {FORMAT: _table})[document["format"]](document)
    except (LookupError, TypeError, ValueError, AttributeError):
        raise damaged("table") from None


class SeatsOnly:
    """A table whose game is not played through, which takes most of the time to load one."""

    def __init__(self, text: str) -> None:
        try:
            self._document = document = json.loads(text)
            self.id: str = document["id"]
            self.game_id: str = document["game_id"]
            self.can_be_stored: bool = document["format"] == FORMAT
            self.seats = _seats(document) if self.can_be_stored else load_table(text).seats
        except (LookupError, TypeError, ValueError):
            raise damaged("table") from None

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
    table = Table(
        rules=Rules(**document["rules"]),
        customs=Customs(**document["customs"]),
        dealt_customs=Customs(**document["dealt_customs"]),
        seats=_seats(document),
        undo_points=int(document["choices"], 16),
        forfeit=document["forfeit"] and Forfeit(*document["forfeit"]),
        resignations=dict(document["resignations"]),
        **{name: document[key] for name, key in _PLAIN_FIELDS.items()},
    )
    if document["proof"]:
        commitment, secret, entropy = document["proof"]
        table.proof = Proof(commitment, secret, tuple(entropy))
    if table.deal:
        table.game = records.loads(table.deal).game
        for word in table.moves.split():
            seat, _, move = word.rpartition(">")
            table.game.play(move, int(seat) if seat else None)
        if document["resigned"] is not None:
            table.game.resign(document["resigned"])
    return table


def _from_format_4(document: Json) -> Table:
    """Its seats had copies of their players' ratings, and no table waited for the absent."""
    for seat in (*document["seats"], *document["former"]):
        rating = seat.pop("rating", None)
        seat["rating_change"] = rating and rating[-1]
    from_page = any(seat.get("request") == "page" for seat in document["seats"])
    waits = from_page and document["with_friends"]
    return _table(document | {"waits": waits, "without_engine": False, "erasures": 0})


def _from_format_3(document: Json) -> Table:
    """It had no rated tables, and named who moved only at the free pace."""
    moves = document["moves"].split()
    if document["movers"]:
        moves = [f"{seat}>{move}" for seat, move in zip(document["movers"], moves, strict=True)]
    choices = sum(1 << ply for ply in {*document["choices"]})
    changed = {"moves": " ".join(moves), "choices": f"{choices:x}"}
    table = _from_format_4(document | changed | {"saves": 0, "rated": False, "forfeit": None})
    table.moves = moves_text(table.game.history if table.game else ())
    return table


def _from_format_2(document: Json) -> Table:
    """It had no house rules, and bots of one kind were alike."""
    added = {"customs": {}, "dealt_customs": {}, "movers": None, "unbroken_since": document["ply"]}
    table = _from_format_3(document | added)
    seats, players = table.seats, len(table.seats.current)
    everyone = with_characters([*seats, *seats.former])
    seats.current, seats.former = everyone[:players], everyone[players:]
    return table


def _from_format_1(document: Json) -> Table:
    """It kept neither who had played, nor at which move someone had resigned."""
    resigned = [index for index, seat in enumerate(document["seats"]) if seat.pop("resigned")]
    with_friends = sum(seat["kind"] == HUMAN for seat in document["seats"]) > 1
    empty: Json = {"former": [], "lost": [], "resignations": [], "changed": None}
    table = _from_format_2(document | empty | {"with_friends": with_friends})
    if table.game is None or table.phase == "lobby":
        return table
    # The latest move at which each can have been in the game is assumed.
    last_moves = {step.seat: ply for ply, step in enumerate(table.game.history)}
    still_in = table.game.playing if table.phase == "playing" else ()
    table.resignations = {
        seat: table.game.ply if seat in still_in else last_moves.get(seat, 0) for seat in resigned
    }
    for index, seat in enumerate(table.seats):
        replaced_a_loser = index in table.record.losers and not seat.losses
        if not (seat.is_open or replaced_a_loser):
            table.seats.update(index, played_as=index)
    return table
