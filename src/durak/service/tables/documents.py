"""A table as the text that the store keeps, and back."""

import json
from functools import cache

from durak import records
from durak.fairness import Proof
from durak.rules import Customs, Move, Rules
from durak.service.errors import Refusal, damaged
from durak.service.tables.seats import HUMAN, LostSeat, Seat, Seats, with_characters
from durak.service.tables.table import Table
from durak.service.views import Json, customs_json, encode, rules_json

FORMAT = 3
_PLAIN_FIELDS = {
    name: name
    for name in (
        *("id", "clock", "with_friends", "changed", "draws", "next_secret"),
        *("deal", "game_id", "helped", "aid", "unbroken_since"),
    )
} | {"revision": "ply", "games_dealt": "number"}
"""The fields that are stored as they are, and their keys."""
_text = cache(Move.__str__)


def dump_table(table: Table) -> str:
    game = table.game
    document = {key: getattr(table, name) for name, key in _PLAIN_FIELDS.items()} | {
        "format": FORMAT,
        "rules": rules_json(table.rules)["rules"],
        "customs": customs_json(table.customs),
        "dealt_customs": customs_json(table.dealt_customs),
        "seats": list(map(vars, table.seats)),
        "former": list(map(vars, table.seats.former)),
        "lost": table.seats.lost,
        "host": table.seats.host,
        "proof": table.proof,
        "choices": table.undo_points,
        "moves": " ".join([_text(step.move) for step in game.history]) if game else "",
        # Only at the free pace can a move be another seat's than the one on turn.
        "movers": [step.seat for step in game.history] if game and table.is_free else None,
        "resigned": game.outcome.resigned if game and game.outcome else None,
        "resignations": list(table.resignations.items()),
    }
    return encode(document)


def load_table(text: str) -> Table:
    try:
        document = json.loads(text)
        if document["format"] > FORMAT:
            raise Refusal("newer-format", "a newer version saved this table: upgrade the server")
        return {1: _from_format_1, 2: _from_format_2, FORMAT: _table}[document["format"]](document)
    except (LookupError, TypeError, ValueError, AttributeError):
        raise damaged("table") from None


def _table(document: Json) -> Table:
    current, former = ([Seat(**seat) for seat in document[key]] for key in ("seats", "former"))
    lost = tuple(LostSeat(*one) for one in document["lost"])
    table = Table(
        rules=Rules(**document["rules"]),
        customs=Customs(**document["customs"]),
        dealt_customs=Customs(**document["dealt_customs"]),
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
        moves = document["moves"].split()
        for move, seat in zip(moves, document["movers"] or [None] * len(moves), strict=True):
            table.game.play(move, seat)
        if document["resigned"] is not None:
            table.game.resign(document["resigned"])
    return table


def _from_format_2(document: Json) -> Table:
    """It had no house rules, and bots of one kind were alike."""
    added = {"customs": {}, "dealt_customs": {}, "movers": None, "unbroken_since": document["ply"]}
    table = _table(document | added)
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
    still_in = table.game.view(None).playing if table.phase == "playing" else ()
    table.resignations = {
        seat: table.game.ply if seat in still_in else last_moves.get(seat, 0) for seat in resigned
    }
    for index, seat in enumerate(table.seats):
        replaced_a_loser = index in table.record.losers and not seat.losses
        if not (seat.is_open or replaced_a_loser):
            table.seats.update(index, played_as=index)
    return table
