"""The built site, on a host that only serves files, under a path and with no headers of its own."""

import base64
import hashlib
import os
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PYODIDE = Path(__file__).parents[2] / "node_modules" / "pyodide"


def built_site(tmp_path_factory):
    """The folder that `DURAK_SITE` names, or else a new build."""
    if named := os.environ.get("DURAK_SITE"):
        return Path(named)
    from tools.site.build import build

    folder = tmp_path_factory.mktemp("site")
    build(folder, PYODIDE)
    return folder


def rewrite(site, file, content):
    """Change one of a site's files, and the hash by which its service worker checks it."""
    listing = site / "service-worker.js"
    old, new = (
        base64.b64encode(hashlib.sha256(each).digest()) for each in (file.read_bytes(), content)
    )
    assert old in listing.read_bytes()
    file.write_bytes(content)
    listing.write_bytes(listing.read_bytes().replace(old, new))


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self._host = host
        super().__init__(*arguments, directory=host.folder)

    def send_head(self):
        self._host.requests.append(self.path)
        if not self.path.startswith(self._host.path) or self._host.withholds(self.path):
            return self.send_error(404)
        self.path = self.path.removeprefix(self._host.path[:-1])
        return super().send_head()

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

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
