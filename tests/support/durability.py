"""A client that can tell whether a server has lost a move."""

from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from durak import records


class Player:
    """Plays game after game against bots, and remembers every move that was acknowledged."""

    def __init__(self, server, *bots, preset):
        self.server, self.table = server, server.create("human", *bots, preset=preset)
        self.token = server.sit(self.table)
        self.ply, self.moves, self.game_ids = 0, {}, {}

    def connect(self):
        self.socket = self.server.join(self.table, self.token)
        assert self.socket.view["ply"] >= self.ply

    def play(self, acknowledged, last_game=False):
        socket = self.socket
        with suppress(ConnectionClosed):
            while True:
                view = socket.view
                self.note(view)
                acknowledged.release()
                if view["legal"]:
                    socket.send("move", ply=view["ply"], move=view["legal"][0])
                elif view["outcome"] and last_game:
                    return
                elif view["outcome"]:
                    socket.send("rematch")
                if (message := socket.read())["type"] == "error":
                    assert message["code"] in ("storage", "stale-table"), message
                    return

    def note(self, view):
        self.ply, self.game_ids[view["game"]] = view["ply"], view["game_id"]
        first = view["moves"] - len(view["steps"])
        for index, step in enumerate(view["steps"], first):
            assert self.moves.setdefault((view["game"], index), step["move"]) == step["move"]

    def check_records(self):
        stored = {}
        for number, game_id in self.game_ids.items():
            game = records.loads(self.server.http.get(f"/api/games/{game_id}/record").text).game
            stored |= {(number, index): str(step.move) for index, step in enumerate(game.history)}
        assert stored == self.moves
