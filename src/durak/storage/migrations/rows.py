"""What SQL alone can't do on the way to SQLite's version 4 and PostgreSQL's version 2.

Each query's rows are gone through once, and each row gives the statements that rewrite it.
"""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from durak.service.history.identity import identity_of
from durak.service.history.marks import marks_of
from durak.service.history.stored_games import with_losers
from durak.service.protocol.encoding import encode
from durak.service.tables.documents import cut_earlier_moves
from durak.storage.migrations.tables import add_characters, to_format_5
from durak.storage.sql import Statement
from durak.storage.statements import SAVE_EARLIER_MOVES

_DAMAGE = (AttributeError, LookupError, TypeError, ValueError)
"""A row that raises one of these stays as it is, and must not stop the others."""

_GAMES = """
    SELECT id, summary, record,
        (SELECT sum(1 << seat) FROM history WHERE game = games.id AND result = 'loss')
    FROM games
"""
_WINS = """
    SELECT number, seat, summary, record FROM history JOIN games ON id = game WHERE result = 'win'
"""


def _table(table_id: str, text: str) -> Iterator[Statement]:
    with suppress(*_DAMAGE):
        to_format_5(table := json.loads(text))
        game = table["game"]
        if game and not game["moves"].startswith("...") and (earlier := cut_earlier_moves(game)):
            yield SAVE_EARLIER_MOVES, {"id": table_id, "moves": earlier}
        values = {"id": table_id, "document": encode(table)}
        yield "UPDATE tables SET document = :document WHERE id = :id", values


def _game(game_id: str, text: str, record: str, loser_bits: int | None) -> Iterator[Statement]:
    with suppress(*_DAMAGE):
        values = {"id": game_id, "identity": identity_of(record)}
        yield "UPDATE history SET identity = :identity WHERE game = :id", values
    with suppress(*_DAMAGE):
        summary = json.loads(text)
        if "first_transfer" in summary["rules"]:
            return  # It was stored after the house rules came, and lacks nothing.
        summary["rules"]["first_transfer"] = True
        add_characters(summary["seats"])
        if summary["imported"]:
            summary.setdefault("date", None)
        # The first release noted only in a player's history that he had left his cards to a bot.
        lost = {seat for seat in range(len(summary["seats"])) if (loser_bits or 0) >> seat & 1}
        values = {"id": game_id, "summary": json.dumps(with_losers(summary, lost))}
        yield "UPDATE games SET summary = :summary WHERE id = :id", values


def _win(number: int, seat: int, summary: str, record: str) -> Iterator[Statement]:
    with suppress(*_DAMAGE):
        if marks := marks_of(json.loads(summary), record, seat):
            values = {"number": number, "marks": marks}
            yield "UPDATE history SET marks = :marks WHERE number = :number", values


REWRITES: dict[str, Callable[..., Iterable[Statement]]] = {
    "SELECT id, document FROM tables": _table,
    _GAMES: _game,
    _WINS: _win,
}
