"""Run in Pyodide, with the site's library alone: every route, and the paths that are seldom taken.

It prints the routes' statuses, and the modules that were looked for in vain.
"""

import asyncio
import json
import logging
import pkgutil
import re
import sys
import warnings
from collections import defaultdict
from pathlib import Path

import durak
from durak.offline import browser, host
from durak.service.protocol.routes import ROUTES

not_found, statuses = set(), defaultdict(list)


class LastFinder:
    """Python's own code often hides a failed import, and does less."""

    @staticmethod
    def find_spec(name, *_):
        not_found.add(name)


class Pages:
    async def revision(self):
        return "1"

    async def load(self):
        return "1", Path("/engine/released-pages").read_bytes()

    async def save(self, *_):
        return "1"


async def ask(device, name, body=b"", **parts):
    method, path = name.split()
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    reply = await device.answer(
        method, re.sub(r"{(\w+)}", lambda at: parts.get(at[1], "1"), path), data
    )
    statuses[name].append(reply.status)
    return json.loads(reply.text) if reply.media_type == "application/json" else reply.text


async def play(device, level):
    """A short game, with a hint. Gives its table and its id."""
    new = {"rules": {"deck": 24}, "seats": ["human", level]}
    table = (await ask(device, "POST /tables", new))["table"]
    await ask(device, "POST /tables/{table_id}/seats", {"name": "Аня"}, table_id=table)
    news = asyncio.Queue()
    socket = device.connect(table, news.put_nowait)
    await socket.receive(json.dumps({"type": "hello", "player": host.KEY}))
    while not (view := json.loads(await news.get())).get("game_id"):
        if view.get("legal"):
            if view["ply"] < 4:
                await ask(device, "POST /tables/{table_id}/hint", table_id=table)
            move = {"type": "move", "ply": view["ply"], "move": view["legal"][0]}
            await socket.receive(json.dumps(move))
    return table, view["game_id"]


async def tour():
    sys.meta_path.append(LastFinder)
    browser.prepare()
    for module in pkgutil.walk_packages(durak.__path__, "durak."):
        __import__(module.name)
    device = host.Host(Pages(), Path.cwd(), think_ms=0)
    table, game = await play(device, "master")
    parts = {"table_id": table, "game_id": game}
    while (await ask(device, "POST /games/{game_id}/review", game_id=game))["state"] != "done":
        await asyncio.sleep(0.05)

    record = await ask(device, "GET /games/{game_id}/record", game_id=game)
    dated = re.sub(r'\[Date ".*"]\n', "", record)
    odd = f'\ufeff[Date "2020.02.03"]\n[Event "\\ud83d\\ude00 \x07"]\n{dated}'
    for file in (odd.encode(), odd.encode("utf-16-be"), b"\xff"):
        await ask(device, "POST /games", file)
        await ask(device, "POST /games/split", file)
    exported = (await ask(device, "GET /history/export"))["games"][0]
    solution = await ask(device, "POST /puzzles/{number}/solution")
    await ask(device, "POST /tables", b'{"clock": %s}' % (b"9" * 4200))
    unseated = (await ask(device, "POST /tables", {"seats": ["human", "easy"]}))["table"]
    await ask(device, "POST /tables/{table_id}/preview", {"entropy": "c0ffee"}, table_id=unseated)
    bodies = {
        "POST /games/check": record.encode(),
        "POST /history/check": exported,
        "POST /history/restore": exported,
        "POST /puzzles/{number}/move": {"move": solution["move"]},
    }
    for route in sorted(ROUTES, key=lambda route: (route.method == "DELETE", -len(route.name))):
        for body in (bodies.get(route.name, route.example or {}), b"\xff["):
            await ask(device, route.name, body, **parts)

    warnings.warn("a warning", stacklevel=1)
    for fault in ("durak.no_such_name", "no_such_name", "1 / 0", "durak.Game(sed=1)"):
        try:
            eval(fault)
        except Exception:
            logging.exception("a fault")
    print(json.dumps({"statuses": statuses, "not_found": sorted(not_found)}))
