"""A table for people who share a phone."""

from durak.records.views import rules_json
from tests.support.tables import replace_game

OWNER = "o" * 32
OTHERS = ("Bob", "Cy", "Di", "Ed", "Flo")


def share_phone(server, *kinds, game=None, skips=False, **fields):
    """The owner's socket. With a game, they play on from its position."""
    kinds = kinds or ["human"] * (game.rules.players if game else 2)
    fields.setdefault("rules", rules_json(game.rules)["rules"] if game else {"players": len(kinds)})
    phone = {"others": OTHERS[: kinds.count("human") - 1], "skips": skips}
    table_id = server.create(*kinds, one_phone=phone, **fields)
    token = server.sit(table_id, "Ann", player=OWNER)
    if game:
        replace_game(server, table_id, game)
    return server.join(table_id, token)
