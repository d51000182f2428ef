"""A table as the text that the store keeps, and back."""

import json
from functools import cache

from pydantic_core import to_json

from durak import records
from durak.fairness import Proof
from durak.rules import Move, Rules
from durak.server.table import Seat, Table

FORMAT = 1
_AS_THEY_ARE = (
    *("id", "clock", "host", "ply", "number", "draws"),
    *("next_secret", "deal", "game_id", "helped", "aid"),
)
_text = cache(Move.__str__)


def dump_table(table: Table) -> str:
    game = table.game
    document = {name: getattr(table, name) for name in _AS_THEY_ARE} | {
        "format": FORMAT,
        "rules": table.rules,
        "seats": table.seats,
        "proof": table.proof,
        "choices": table.choices,
        "moves": " ".join([_text(step.move) for step in game.history]) if game else "",
        "resigned": game.outcome.resigned if game and game.outcome else None,
    }
    return to_json(document).decode()


def load_table(text: str) -> Table:
    document = json.loads(text)
    if document["format"] != FORMAT:
        raise ValueError(f"a table of format {document['format']} needs a newer version")
    table = Table(
        rules=Rules(**document["rules"]),
        seats=[Seat(**seat) for seat in document["seats"]],
        choices=tuple(document["choices"]),
        **{name: document[name] for name in _AS_THEY_ARE},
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
