"""The built site, on a host that only serves files, under a path and with no headers of its own."""

import base64
import hashlib
import os
import shutil
import socket
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PYODIDE = Path(__file__).parents[2] / "node_modules" / "pyodide"
# A bot takes 300 ms for a move, and master spends them all on its search.
_FAST_CLOCK = """{
    const [now, later] = [performance.now.bind(performance), setTimeout];
    performance.now = () => 10 * now();
    globalThis.setTimeout = (run, ms, ...more) => later(run, ms <= 300 ? ms / 10 : ms, ...more);
}
"""


def built_site(tmp_path_factory):
    """The folder that `DURAK_SITE` names, or else a new build."""
    if named := os.environ.get("DURAK_SITE"):
        return Path(named)
    from tools.site.build import build

    folder = tmp_path_factory.mktemp("site")
    build(folder, PYODIDE)
    return folder


def _digest(content):
    return base64.b64encode(hashlib.sha256(content).digest())


def rewrite(site, file, content):
    """Change one of a site's files, and the hash by which its service worker checks it."""
    listing = site / "service-worker.js"
    old, new = _digest(file.read_bytes()), _digest(content)
    assert old in listing.read_bytes()
    file.write_bytes(content)
    listing.write_bytes(listing.read_bytes().replace(old, new))


def make_importable(site, modules):
    """Bundle a copy's page again, so that a test can import these modules of it by their paths."""
    from tools.site.page import bundled

    (folder,) = site.glob("static-*")
    listing, added = site / "service-worker.js", ""
    for name, content in bundled(modules).files.items():
        if name in ("service-worker.js", "worker/main.js"):
            continue
        if (file := folder / name).exists():
            rewrite(site, file, content)
        else:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
            added += f'"{folder.name}/{name}": "sha256-{_digest(content).decode()}", '
    listing.write_bytes(listing.read_bytes().replace(b'"files": {', f'"files": {{{added}'.encode()))
    return site


def with_quick_bots(site, folder, script=""):
    """A copy of the site whose worker has a faster clock, and runs this script first."""
    shutil.copytree(site, folder)
    (worker,) = folder.glob("static-*/worker/main.js")
    rewrite(folder, worker, (_FAST_CLOCK + script).encode() + worker.read_bytes())
    return folder


class _Handler(SimpleHTTPRequestHandler):
    # A connection and a thread for each of a visit's hundreds of files would be slow.
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def __init__(self, host, *arguments):
        self._host = host
        super().__init__(*arguments)

    def send_head(self):
        self.directory = str(self._host.folder)
        self._host.requests.append(self.path)
        if not self.path.startswith(self._host.path) or self._host.withholds(self.path):
            return self.send_error(404)
        self.path = self.path.removeprefix(self._host.path[:-1])
        return super().send_head()

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, *arguments):
        self._connections = []
        super().__init__(*arguments)

    def process_request(self, connection, address):
        self._connections.append(connection)
        super().process_request(connection, address)

    def server_close(self):
        super().server_close()
        for connection in self._connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def handle_error(self, *_):
        """A browser that closes a tab drops its connections."""


class StaticHost:
    """`with StaticHost(folder) as host:` serves at `host.url`. A restart keeps the port.

    A test may change `folder`, or set `withholds` to a test of a path, to which 404 is answered.
    """

    path = "/some/durak/"

    def __init__(self, folder):
        self.folder, self.port, self.requests, self._server = folder, 0, [], None
        self.withholds = lambda path: False

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{self.path}"

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None
