"""What a player does under his key."""


def history(server, key, **query):
    return server.get("/api/history", headers={"Durak-Player": key}, params=query)


def sit_down(server, key, *seats, name="Ann", **fields):
    table = server.create(*seats or ("human", "normal"), **fields)
    return server.join(table, server.sit(table, name, player=key))


def resign(socket):
    socket.send("resign")
    return socket.until(lambda view: view["outcome"])


def both_move(*sockets):
    """From then on a game between strangers is rated."""
    yet_to_move = list(sockets)
    while yet_to_move:
        mover = next(socket for socket in sockets if socket.sync()["legal"])
        mover.move()
        yet_to_move = [socket for socket in yet_to_move if socket is not mover]
    return sockets


def bring(server, key, data, **query):
    return server.http.post("/api/games", content=data, headers={"Durak-Player": key}, params=query)


def together(server, *seats, **keys):
    """People sit down under these names and keys, and connect."""
    table = server.create(*seats, rules={"players": len(seats or keys)})
    tokens = [server.sit(table, name, player=key) for name, key in keys.items()]
    return [server.join(table, token) for token in tokens]


def export(server, key, **query):
    return server.get("/api/history/export", headers={"Durak-Player": key}, params=query)


def restore(server, key, game):
    return server.http.post("/api/history/restore", json=game, headers={"Durak-Player": key}).json()


def erase(server, key):
    assert server.http.delete("/api/player", headers={"Durak-Player": key}).json() == {}


def standing(server, key, **query):
    return server.get("/api/player/standing", headers={"Durak-Player": key}, params=query)


def scores(server, key):
    return server.get("/api/player/scores", headers={"Durak-Player": key})
