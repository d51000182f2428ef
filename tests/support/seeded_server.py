"""`durak serve` in a process of its own, with its randomness seeded by the text of a file.

This is no option of the real command, because whoever knew the seed would know every card.
"""

import multiprocessing
import os
import sys
from ipaddress import IPv4Address
from random import Random

HOME_ADDRESS = "127.0.0.2"
"""Stands in for the machine's address on its network, which no test may open."""

# Imports take most of a start, so where it can be done, they are done once and forked.
_CONTEXT = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
# Each child runs the main script's imports again, and that script may be pytest's.
multiprocessing.set_forkserver_preload(
    ["pytest", "durak.cli", "durak.server.run", "uvicorn.protocols.http.auto", "platformdirs"]
)


class SeededByFile(Random):
    """Starts afresh when the file changes, so a test's deals don't depend on the tests before."""

    def __init__(self, path):
        super().__init__()
        self._path, self._text = path, None

    def getrandbits(self, bits):
        if (text := self._path.read_text(encoding="utf-8")) != self._text:
            self._text = text
            self.seed(text)
        return super().getrandbits(bits)


class SeededServer(_CONTEXT.Process):
    """Starts at once, and has what the tests use of a `Popen`."""

    def __init__(self, arguments, env, seed_file, output, log):
        super().__init__()
        self.arguments, self.env, self.seed_file = arguments, env, seed_file
        self.streams = {1: output, 2: log}
        self.start()

    def run(self):
        from durak.cli import main
        from durak.server import home_network, run
        from durak.server.http import guard

        for stream, path in self.streams.items():
            os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND), stream)
        os.environ.update(self.env)
        run.SystemRandom = lambda: SeededByFile(self.seed_file)
        home_network.lan_address = lambda: IPv4Address(HOME_ADDRESS)
        # No file changes during a test, and asking after each one takes most of a page's load.
        guard.FILE_CACHING = b"max-age=3600"
        sys.argv[1:] = self.arguments
        main()

    def poll(self):
        return self.exitcode

    def wait(self, seconds):
        self.join(seconds)
        assert self.exitcode is not None, "the server is still running"
        return self.exitcode

    def send_signal(self, signal):
        os.kill(self.pid, signal)
