"""A table as the text that the store keeps, and back."""

import json
import re
from collections.abc import Callable
from datetime import datetime, timedelta

from durak import records
from durak.fairness import Proof
from durak.records import Record
from durak.records.views import rules_json
from durak.rules import Customs, Game, Rules
from durak.service.errors import Refusal, damaged
from durak.service.history.stored_games import finished_game
from durak.service.protocol.views import Json, customs_json, encode, time_json
from durak.service.store import StoredTable
from durak.service.tables.dealt_game import DealtGame, Forfeit
from durak.service.tables.seats import HUMAN, LostSeat, Seat, Seats, with_characters
from durak.service.tables.table import Table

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
    document, earlier = _document(table), _earlier_moves(table)
    if earlier:
        document["game"]["moves"] = "..." + document["game"]["moves"][len(earlier) :]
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


def _earlier_moves(table: Table) -> str:
    dealt = table.latest or table.start
    return dealt.moves[: len(dealt.moves) // _LATEST_CHARS * _LATEST_CHARS] if dealt else ""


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
    try:
        document = json.loads(text)
        if document["format"] > FORMAT:
            raise Refusal("newer-format", "a newer version saved this table: upgrade the server")
        for step in _STEPS[document["format"] - 1 :]:
            step(document)
        return _table(document)
    except (LookupError, TypeError, ValueError, AttributeError):
        raise damaged("table") from None


class SeatsOnly:
    """A table whose game is not played through, which takes most of the time to load one."""

    def __init__(self, text: str) -> None:
        try:
            self._document = document = json.loads(text)
            self.id: str = document["id"]
            self.game_id: str = (document.get("game") or {}).get("id", "")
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
    dealt = document["game"] and _dealt_game(document["game"])
    return Table(
        rules=Rules(**document["rules"]),
        customs=Customs(**document["customs"]),
        seats=_seats(document),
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


def _from_format_1(table: Json) -> None:
    """It kept neither who had played, nor at which move someone had resigned."""
    seats = table["seats"]
    resigned = [index for index, seat in enumerate(seats) if seat.pop("resigned")]
    table |= {"former": [], "lost": [], "resignations": [], "changed": None}
    table["with_friends"] = sum(seat["kind"] == HUMAN for seat in seats) > 1
    if not table["number"]:
        return
    game = _replayed(table)
    table["movers"] = [step.seat for step in game.history]
    # The latest move at which each can have been in the game is assumed.
    last_moves = {seat: ply for ply, seat in enumerate(table["movers"])}
    still_in = () if game.outcome else game.playing
    plies = {seat: game.ply if seat in still_in else last_moves.get(seat, 0) for seat in resigned}
    table["resignations"] = list(plies.items())
    losers = Record(game, resignations=plies).losers
    for index, seat in enumerate(seats):
        is_open = seat["kind"] == HUMAN and seat["token"] is None
        replaced_a_loser = index in losers and not seat["losses"]
        seat["played_as"] = None if is_open or replaced_a_loser else index


def _from_format_2(table: Json) -> None:
    """It had no house rules, and bots of one kind were alike."""
    table |= {"customs": {}, "dealt_customs": {}, "unbroken_since": table["ply"]}
    _add_characters([*table["seats"], *table["former"]])


def _from_format_3(table: Json) -> None:
    """It had no rated tables, and named who moved only at the free pace."""
    moves, movers = table["moves"].split(), table.pop("movers", None)
    if moves and not movers:
        movers = [step.seat for step in _replayed(table).history]
    steps = zip(movers or (), moves, strict=True)
    table["moves"] = "".join(f"{seat}>{move} " for seat, move in steps)
    table["choices"] = f"{sum(1 << ply for ply in {*table['choices']}):x}"
    table |= {"saves": 0, "rated": False, "forfeit": None}


def _from_format_4(table: Json) -> None:
    """The game was not kept apart, seats had copies of ratings, and none waited for the absent."""
    for seat in (*table["seats"], *table["former"]):
        rating = seat.pop("rating", None)
        seat["rating_change"] = rating and rating[-1]
    from_page = any(seat.get("request") == "page" for seat in table["seats"])
    game = {new: table.pop(old) for old, new in _KEYS_OF_GAME.items()} | {"without_engine": False}
    table |= {
        "format": 5,
        "game": game if game["deal"] else None,
        "games_dealt": table.pop("number"),
        "waits": from_page and table["with_friends"],
        "erasures": 0,
    }


_STEPS = (_from_format_1, _from_format_2, _from_format_3, _from_format_4)
_KEYS_OF_GAME = {
    **{key: key for key in ("deal", "moves", "proof", "unbroken_since", "helped", "aid")},
    **{key: key for key in ("forfeit", "resigned", "resignations")},
    **{"game_id": "id", "ply": "revision", "dealt_customs": "customs", "choices": "undo_points"},
}


def _replayed(table: Json) -> Game:
    game = records.loads(table["deal"]).game
    for move in table["moves"].split():
        game.play(move)
    if table["resigned"] is not None:
        game.resign(table["resigned"])
    return game


def _add_characters(seats: list[Json]) -> None:
    seated = with_characters(Seat(seat["kind"]) for seat in seats)
    for seat, one in zip(seats, seated, strict=True):
        seat["character"] = one.character
