"""Play at a served table over the protocol of docs/reference/protocol.md, knowing no rules.

python examples/client.py http://127.0.0.1:8036            a new duel against normal
python examples/client.py http://127.0.0.1:8036/t/TABLE    a free seat at a shared table
"""

import json
import sys
import time
import urllib.error
import urllib.request

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def choose(view):
    """The legal move that spends the cheapest card, or else `take` or `done`."""

    def cost(move):
        if move in ("take", "done"):
            return 2, 0
        card = move.replace(":", "/").split("/")[-1]
        return card[-1] == view["trump"], RANKS.index(card[:-1])

    return min(view["legal"], key=cost)


def post(url, body):
    request = urllib.request.Request(url, json.dumps(body).encode())
    request.add_header("Content-Type", "application/json")
    try:
        with urllib.request.urlopen(request) as response:
            return json.load(response)
    except urllib.error.HTTPError as error:
        sys.exit(f"The server refused: {json.load(error)['message']}")
    except urllib.error.URLError as error:
        sys.exit(f"Can't reach the server ({error.reason}). Is `durak serve` running?")


def play(url, token):
    """Play until the game ends, and give the last view."""
    with connect(url) as socket:
        socket.send(json.dumps({"type": "hello", "token": token}))
        answered = None
        while True:
            message = json.loads(socket.recv())
            if message["type"] == "error":
                if message["code"] in ("bad-token", "no-table"):
                    sys.exit(f"The server refused: {message['message']}")
                # At the free pace another may be quicker, and a newer view has come already.
                if message["code"] != "stale-ply":
                    raise ConnectionError(message["message"])
            if message["type"] != "view":
                continue
            if message["outcome"]:
                return message
            # A view is repeated when someone comes or goes, and needs only one answer.
            if message["legal"] and message["ply"] != answered:
                answered, move = message["ply"], choose(message)
                print(f"{' '.join(message['hand'])}: {move}")
                socket.send(json.dumps({"type": "move", "ply": answered, "move": move}))


def main(link="http://127.0.0.1:8036"):
    server, _, table = link.rstrip("/").partition("/t/")
    tables = f"{server}/api/tables"
    table = table or post(tables, {"preset": "duel", "seats": ["human", "normal"]})["table"]
    seat = post(f"{tables}/{table}/seats", {"name": "Example"})
    while True:
        try:
            view = play(f"ws{tables.removeprefix('http')}/{table}/socket", seat["token"])
            break
        except (ConnectionClosed, OSError) as error:
            print(f"Connecting again: {error}")  # Nothing is lost: hello brings the whole view.
            time.sleep(1)
    losers = view["outcome"]["losers"]
    print("A draw." if not losers else "I am the durak." if seat["seat"] in losers else "I won.")


if __name__ == "__main__":
    main(*sys.argv[1:2])
