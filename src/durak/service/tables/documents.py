"""A table as the text that the store keeps, and back."""

import json
from functools import cache

from durak import records
from durak.fairness import Proof
from durak.rules import Move, Rules
from durak.service.errors import Refusal, damaged
from durak.service.tables.seats import HUMAN, LostSeat, Seat, Seats
from durak.service.tables.table import Table
from durak.service.views import Json, encode, rules_json

FORMAT = 2
_PLAIN_FIELDS = {
    name: name
    for name in (
        *("id", "clock", "with_friends", "changed", "draws", "next_secret"),
        *("deal", "game_id", "helped", "aid"),
    )
} | {"revision": "ply", "games_dealt": "number"}
"""The fields that are stored as they are, and their keys."""
_text = cache(Move.__str__)


def dump_table(table: Table) -> str:
    game = table.game
    document = {key: getattr(table, name) for name, key in _PLAIN_FIELDS.items()} | {
        "format": FORMAT,
        "rules": rules_json(table.rules)["rules"],
        "seats": list(map(vars, table.seats)),
        "former": list(map(vars, table.seats.former)),
        "lost": table.seats.lost,
        "host": table.seats.host,
        "proof": table.proof,
        "choices": table.undo_points,
        "moves": " ".join([_text(step.move) for step in game.history]) if game else "",
        "resigned": game.outcome.resigned if game and game.outcome else None,
        "resignations": list(table.resignations.items()),
    }
    return encode(document)


def load_table(text: str) -> Table:
    try:
        document = json.loads(text)
        if document["format"] > FORMAT:
            raise Refusal("newer-format", "a newer version saved this table: upgrade the server")
        return _from_format_1(document) if document["format"] == 1 else _table(document)
    except (LookupError, TypeError, ValueError, AttributeError):
        raise damaged("table") from None


def _table(document: Json) -> Table:
    current, former = ([Seat(**seat) for seat in document[key]] for key in ("seats", "former"))
    lost = tuple(LostSeat(*one) for one in document["lost"])
    table = Table(
        rules=Rules(**document["rules"]),
        seats=Seats(current, document["host"], former, lost),
        undo_points=tuple(document["choices"]),
        resignations=dict(document["resignations"]),
        **{name: document[key] for name, key in _PLAIN_FIELDS.items()},
    )
    if document["proof"]:
        commitment, secret, entropy = document["proof"]
        table.proof = Proof(commitment, secret, tuple(entropy))
    if table.deal:
        table.game = records.loads(table.deal).game
        for move in document["moves"].split():
            table.game.play(move)
        if document["resigned"] is not None:
            table.game.resign(document["resigned"])
    return table


def _from_format_1(document: Json) -> Table:
    """It kept neither who had played, nor at which move someone had resigned."""
    resigned = [index for index, seat in enumerate(document["seats"]) if seat.pop("resigned")]
    with_friends = sum(seat["kind"] == HUMAN for seat in document["seats"]) > 1
    empty: Json = {"former": [], "lost": [], "resignations": [], "changed": None}
    table = _table(document | empty | {"with_friends": with_friends})
    if table.game is None or table.phase == "lobby":
        return table
    # The latest move at which each can have been in the game is assumed.
    last_moves = {step.seat: ply for ply, step in enumerate(table.game.history)}
    still_in = table.game.view(None).playing if table.phase == "playing" else ()
    table.resignations = {
        seat: table.game.ply if seat in still_in else last_moves.get(seat, 0) for seat in resigned
    }
    for index, seat in enumerate(table.seats):
        replaced_a_loser = index in table.record.losers and not seat.losses
        if not (seat.is_open or replaced_a_loser):
            table.seats.update(index, played_as=index)
    return table
