"""A real `durak serve` process on loopback, and small clients to talk to it."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import ClassVar

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from durak.records import dumps

PATIENCE = 60
"""Seconds. Tests never wait this long unless they are about to fail."""


def wait_for(condition, what="the condition"):
    """The condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


class Server:
    """`with Server(folder, "--grace", "1") as server:` serves at `server.url`.

    Bots move at once and the engine is off, unless `--think-ms` and `--workers` say otherwise.
    A restart keeps the port and the data.
    """

    def __init__(self, folder, *options, env=None):
        self.data, self._log = Path(folder) / "data", Path(folder) / "server.log"
        self.options, self.env = [str(option) for option in options], env or {}
        self.port, self.process = 0, None
        self.http = httpx.Client(trust_env=False, timeout=PATIENCE, verify=False)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.http.close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """What it has written to standard error, over all its runs."""
        return self._log.read_text(encoding="utf-8")

    def command(self):
        place = ["--port", str(self.port), "--data", str(self.data), "--no-browser"]
        quick = ["--think-ms", "0", "--workers", "0"]
        return [sys.executable, "-m", "durak", "serve", *place, *quick, *self.options]

    def start(self):
        self._log.parent.mkdir(parents=True, exist_ok=True)
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                self.command(),
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env=os.environ | self.env,
            )
        self.greeting = [self.process.stdout.readline().strip() for _ in range(3)]
        assert self.greeting[0].startswith("Play at"), self.log
        self.port = int(self.greeting[0].rpartition(":")[2])
        self.http.base_url = self.url
        return self

    def stop(self, how=signal.SIGTERM):
        """Ask it to shut down, and give its exit code."""
        self.process.send_signal(how)
        return self._wait()

    def kill(self):
        """`kill -9`."""
        self.process.kill()
        self._wait()

    def restart(self):
        self.kill()
        return self.start()

    def _wait(self):
        code = self.process.wait(PATIENCE)
        self.process.stdout.close()
        return code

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
        sent = self.http.post("/api/games", content=dumps(game), headers={"Durak-Player": "k" * 32})
        return _json(sent)["game_id"]

    def socket(self, table, **more):
        """A connection that has not said hello yet."""
        return Socket(f"ws://127.0.0.1:{self.port}/api/tables/{table}/socket", **more)

    def join(self, table, token=None):
        """A connection that has its first view."""
        return self.socket(table).hello(token)


def _json(response):
    assert response.status_code == 200, response.text
    return response.json()


class Socket:
    """A client. `view` is the last view that it read, and `seen` every message."""

    opened: ClassVar = []

    def __init__(self, url, **more):
        options = {"proxy": None, "max_queue": None, "open_timeout": PATIENCE, "close_timeout": 1}
        self.raw = connect(url, **options | more).__enter__()
        self.view, self.token, self.seen = None, None, []
        self.opened.append(self)

    def hello(self, token=None):
        self.token = token
        self.send("hello", token=token)
        self.until()
        return self

    def send(self, kind, /, **fields):
        self.raw.send(json.dumps({"type": kind} | fields))

    def read(self):
        message = json.loads(self.raw.recv(PATIENCE))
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
