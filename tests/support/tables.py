"""Tables at which several people play on from a given position."""

from durak.records.views import rules_json
from durak.rules import Customs
from durak.service.store import StoredTable
from durak.service.tables.dealt_game import DealtGame
from durak.service.tables.documents import dump_table, load_table


def sit_at(server, game, *kinds, **fields):
    """A socket for each person, in the order of their seats. Without kinds, all are people."""
    kinds = kinds or ["human"] * game.rules.players
    table_id = server.create(*kinds, rules=rules_json(game.rules)["rules"], **fields)
    tokens = [server.sit(table_id, f"Player {n}") for n in range(kinds.count("human"))]
    replace_game(server, table_id, game, **fields.get("customs", {}))
    sockets = [server.join(table_id, token) for token in tokens]
    for socket in sockets:
        socket.sync()
    return sockets


def replace_game(server, table_id, game, **customs):
    table = load_table(server.run(server.store.load_table(table_id)))
    dealt = DealtGame.of(game, Customs(**customs))
    dealt.id, table.latest, table.saves = table.latest.id, dealt, table.saves + 1
    server.run(server.store.save_table(StoredTable(table_id, dump_table(table), saves=table.saves)))
    server.run(server.service.rooms.reload())


def steps(socket):
    """The moves of this bout and the last, as `tests.support.games.play` reads them."""
    return " ".join(f"{step['seat']}>{step['move']}" for step in socket.sync()["steps"])


def restart(server, make_server, *sockets, **options):
    """Another service with the same database, and the same people connected to it."""
    server.close()
    server = make_server(server.data, **options)
    return server, [server.join(socket.view["table_id"], socket.token) for socket in sockets]
