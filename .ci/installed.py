"""Run by an installed copy's Python, outside the checkout: plays games and fetches the page."""

import json
import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import durak

SOURCE = Path(__file__).resolve().parent.parent / "src" / "durak"
INSTALLED = Path(durak.__file__).parent
DURAK = shutil.which("durak", path=Path(sys.executable).parent)


def run(*arguments, typed=""):
    return subprocess.check_output([DURAK, *arguments], input=typed, text=True, timeout=400)


def check_files():
    assert INSTALLED != SOURCE, "this is the checkout, not an installed copy"
    for path in SOURCE.rglob("*"):
        if "__pycache__" not in path.parts and path.is_file():
            assert (INSTALLED / path.relative_to(SOURCE)).exists(), f"the wheel lacks {path}"


def check_games():
    # Whatever the position, one of these entries is legal.
    entries = "".join(f"{entry}\n" for entry in ["t", "d", *durak.Rules().cards])
    run("play", "--seed", "1", "--save", "game.durak", typed=entries * 100)
    assert durak.load("game.durak").outcome is not None
    assert "Bout 1" in run("replay", "game.durak")
    match = run("match", "master", "easy", "--games=2", "--think-ms=5", "--jobs=1", "--json")
    assert json.loads(match)["games"] == 2


def check_page():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = subprocess.Popen([DURAK, "serve", f"--port={port}", "--data=data", "--no-browser"])
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        for _ in range(300):
            assert server.poll() is None, "the server stopped"
            try:
                page = direct.open(f"http://127.0.0.1:{port}/", timeout=30).read()
            except OSError:
                time.sleep(0.2)
            else:
                script = re.search(r'<script .*src="(.+?)"', page.decode())[1]
                assert direct.open(f"http://127.0.0.1:{port}/{script}", timeout=30).read()
                # Its words are read from the installed source.
                answer = direct.open(f"http://127.0.0.1:{port}/api/openapi.json", timeout=30)
                hello = json.load(answer)["components"]["schemas"]["Hello"]
                assert hello["properties"]["token"]["description"]
                return
        raise AssertionError("the server never answered")
    finally:
        server.terminate()
        server.wait()


if __name__ == "__main__":
    check_files()
    check_games()
    check_page()
    print(f"The installed {run('--version').strip()} plays and serves.")
