"""Small clients of the protocol, for a host in this process or in another."""

import json

from websockets.exceptions import ConnectionClosed

from durak.records import dumps

_IMPORTER = {"Durak-Player": "k" * 32}


class Host:
    """A subclass has an `httpx.Client` in `http`, and makes a `Socket` in `connect(path)`."""

    def get(self, path, **more):
        return _json(self.http.get(path, **more))

    def post(self, path, body=None, **more):
        return _json(self.http.post(path, json=body, **more))

    def create(self, *seats, **fields):
        """A new table's id. Without seats, it is a duel of two people."""
        return self.post("/api/tables", fields | ({"seats": seats} if seats else {}))["table"]

    def sit(self, table, name="Ann", player=None, **fields):
        """The new seat's token."""
        headers = {"Durak-Player": player} if player else {}
        body = {"name": name} | fields
        return self.post(f"/api/tables/{table}/seats", body, headers=headers)["token"]

    def keep(self, game):
        """Import a game, and give its id."""
        sent = self.http.post("/api/games", content=dumps(game), headers=_IMPORTER)
        return _json(sent)["game_id"]

    def forget(self, game_id):
        """Take a kept game off its importer's history, which on a device is the only one."""
        self.http.delete(f"/api/history/{game_id}", headers=_IMPORTER).raise_for_status()

    def socket(self, table, **more):
        """A connection that has not said hello yet."""
        return self.connect(f"/api/tables/{table}/socket", **more)

    def join(self, table, token=None):
        """A connection that has its first view."""
        return self.socket(table).hello(token)


def _json(response):
    assert response.status_code == 200, response.text
    return response.json()


class Socket:
    """A client. `view` is the last view that it read, and `seen` every message."""

    def __init__(self, raw):
        self.raw = raw
        self.view, self.token, self.seen = None, None, []

    def hello(self, token=None):
        self.token = token
        self.send("hello", token=token)
        self.until()
        return self

    def send(self, kind, /, **fields):
        self.raw.send(json.dumps({"type": kind} | fields))

    def read(self):
        message = json.loads(self.raw.recv())
        self.seen.append(message)
        if message["type"] == "view":
            self.view = message
        return message

    def next(self, kind):
        """The next message of this type. An error on the way fails the test."""
        while (message := self.read())["type"] != kind:
            assert message["type"] != "error", message
        return message

    def until(self, condition=lambda view: True):
        """The first view, from the last one read on, that meets the condition."""
        while self.view is None or not condition(self.view):
            self.next("view")
        return self.view

    def sync(self):
        """The view after all that the server has sent so far."""
        self.send("ping")
        self.next("pong")
        return self.view

    def refused(self, kind, /, **fields):
        """The code of the error that this message gets."""
        self.send(kind, **fields)
        return self.next("error")["code"]

    def errors(self):
        """The codes of all errors so far, once the server has dealt with all that was sent."""
        self.send("ping")
        while self.read()["type"] != "pong":
            pass
        return [message["code"] for message in self.seen if message["type"] == "error"]

    def close_code(self):
        """Read until the server closes the connection."""
        try:
            while True:
                self.read()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def my_turn(self):
        return self.until(lambda view: view["legal"] or view["outcome"])

    def move(self, move=None):
        """Play a move, by default the first legal one, and wait for its acknowledgement."""
        ply = self.view["ply"]
        self.send("move", ply=ply, move=move or self.view["legal"][0])
        return self.until(lambda view: view["ply"] > ply)

    def finish(self):
        """Play to the end against bots."""
        while not self.my_turn()["outcome"]:
            self.move()
        return self.view

    def close(self):
        self.raw.close()


def seated(server, table, people):
    """So many people sit down and connect, and each sees that all are there."""
    tokens = [server.sit(table, f"Player {seat}") for seat in range(people)]
    sockets = [server.join(table, token) for token in tokens]
    for socket in sockets:
        socket.until(lambda view: not any(seat["away"] for seat in view["seats"]))
    return sockets


def duel(server, **fields):
    return seated(server, server.create(**fields), 2)


def to_move(*sockets):
    """The sockets of a table, starting with the one whose turn it is."""
    return sorted(sockets, key=lambda socket: not socket.view["legal"])


def play_out(*sockets):
    """People play their first legal moves to the end. Gives the first one's last view."""
    ply = max(socket.view["ply"] for socket in sockets)
    while True:
        for socket in sockets:
            socket.until(lambda view, ply=ply: view["ply"] >= ply)
        if sockets[0].view["outcome"]:
            return sockets[0].view
        for socket in sockets:
            if socket.view["legal"]:
                socket.move()
        ply += 1


def find(server, key, name="", preset="duel", face=None, **more):
    """A search for a game, which has had its first answer."""
    socket = server.connect("/api/pairing/socket", **more)
    socket.send("find", player=key, name=name, preset=preset, face=face)
    socket.read()
    return socket


def strangers(server, *keys, names=("Ann", "Bob")):
    """Two people who were paired, at their table."""
    searches = [find(server, key, name) for key, name in zip(keys, names, strict=True)]
    for search, key in zip(searches, keys, strict=True):
        commitment = search.next("found")["commitment"]
        search.send("accept", entropy=key[:2])
    sockets = [server.socket(search.next("paired")["table"]) for search in searches]
    for socket, key in zip(sockets, keys, strict=True):
        socket.commitment = commitment
        socket.send("hello", player=key)
    for socket in sockets:
        socket.until(lambda view: not any(seat["away"] for seat in view["seats"]))
    return sockets


def against(server, *bots, **fields):
    """One person, at a table of these bots."""
    table = server.create("human", *bots, **fields)
    return server.join(table, server.sit(table))
