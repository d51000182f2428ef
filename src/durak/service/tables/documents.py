"""A table as the text that the store keeps, and back."""

import json
from functools import cache

from durak import records
from durak.fairness import Proof
from durak.rules import Move, Rules
from durak.service.tables.table import Seat, Table
from durak.service.views import encode, rules_json

FORMAT = 1
_PLAIN_FIELDS = {
    name: name
    for name in ("id", "clock", "host", "draws", "next_secret", "deal", "game_id", "helped", "aid")
} | {"revision": "ply", "games_dealt": "number"}
"""The fields that are stored as they are, and their keys."""
_text = cache(Move.__str__)


def dump_table(table: Table) -> str:
    game = table.game
    document = {key: getattr(table, name) for name, key in _PLAIN_FIELDS.items()} | {
        "format": FORMAT,
        "rules": rules_json(table.rules)["rules"],
        "seats": [vars(seat) for seat in table.seats],
        "proof": table.proof,
        "choices": table.undo_points,
        "moves": " ".join([_text(step.move) for step in game.history]) if game else "",
        "resigned": game.outcome.resigned if game and game.outcome else None,
    }
    return encode(document)


def load_table(text: str) -> Table:
    document = json.loads(text)
    if document["format"] != FORMAT:
        raise ValueError(f"a table of format {document['format']} needs a newer version")
    table = Table(
        rules=Rules(**document["rules"]),
        seats=[Seat(**seat) for seat in document["seats"]],
        undo_points=tuple(document["choices"]),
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
