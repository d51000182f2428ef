"""A real `durak serve` process on loopback."""

import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from typing import ClassVar

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.clients import Host, Socket
from tests.support.seeded_server import SeededServer

PATIENCE = 60
"""Seconds. Tests never wait this long unless they are about to fail."""
OPEN_SOCKETS = []

needs_second_address = pytest.mark.skipif(sys.platform == "darwin", reason="has only 127.0.0.1")


def wait_for(condition, what="the condition"):
    """The condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


class Server(Host):
    """`with Server(folder, "--grace", "1") as server:` serves at `server.url`.

    Bots move at once and the engine is off, unless `--think-ms` and `--workers` say otherwise.
    A restart keeps the port and the data. In a test, its randomness follows from the test's name.
    """

    running: ClassVar = set()

    def __init__(self, folder, *options, env=None):
        self.data, self._log = Path(folder) / "data", Path(folder) / "server.log"
        self.options, self.env = [str(option) for option in options], env or {}
        self._mark = Path(folder).name if "--database" in options else ""  # Peers must differ.
        self.port, self.process, self._starts = 0, None, 0
        self._seed_file, self._output = Path(folder) / "seed", Path(folder) / "output"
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
    def files(self):
        """Where the page's files are."""
        return f"{self.url}/static/"

    @property
    def log(self):
        """What it has written to standard error, over all its runs."""
        return self._log.read_text(encoding="utf-8")

    @property
    def greeting(self):
        """The whole lines that it has printed since it last started."""
        return self._output.read_text(encoding="utf-8").split("\n")[:-1]

    @property
    def owner_page(self):
        """The printed address that has the owner's secret."""
        return self.greeting[1].rpartition(" ")[2]

    def arguments(self):
        data = [] if "--database" in self.options else ["--data", str(self.data)]
        place = ["--port", str(self.port), *data, "--no-browser"]
        return ["serve", *place, "--think-ms", "0", "--workers", "0", *self.options]

    def command(self):
        return [sys.executable, "-m", "durak", *self.arguments()]

    def reseed(self):
        """Each start has a seed of its own, or it would make the same ids again."""
        draft = self._seed_file.with_suffix(".new")
        draft.write_text(f"{_test_name()} {self._starts}{self._mark}", encoding="utf-8")
        draft.replace(self._seed_file)

    def _launch(self):
        self._log.parent.mkdir(parents=True, exist_ok=True)
        self._starts += 1
        self.reseed()
        self.running.add(self)
        self._output.write_bytes(b"")
        self._log.touch()
        self.process = self._new_process()

    def failure(self):
        """The one line with which it refuses to start."""
        self._launch()
        try:
            assert self._wait() in (1, 2) and self._output.read_bytes() == b""
        finally:
            self.kill()
        (line,) = self.log.splitlines()
        return line

    def start(self):
        self._launch()
        wait_for(lambda: self.process.poll() is not None or len(self.greeting) == 3, "the server")
        assert self.greeting and self.greeting[0].startswith("Play at"), self.log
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

    def _new_process(self):
        if _test_name():
            return SeededServer(
                self.arguments(), self.env, self._seed_file, self._output, self._log
            )
        with self._output.open("a") as output, self._log.open("a") as log:
            env = os.environ | self.env
            return subprocess.Popen(self.command(), stdout=output, stderr=log, env=env)

    def _wait(self):
        code = self.process.wait(PATIENCE)
        self.running.discard(self)
        return code

    def connect(self, path, **more):
        return open_socket(f"ws://127.0.0.1:{self.port}{path}", **more)


def _test_name():
    return os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" (")[0]


def open_socket(url, **more):
    options = {"proxy": None, "max_queue": None, "open_timeout": PATIENCE, "close_timeout": 1}
    raw = connect(url, **options | more).__enter__()
    raw.recv = partial(raw.recv, PATIENCE)
    OPEN_SOCKETS.append(raw)
    return Socket(raw)
