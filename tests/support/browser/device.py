"""The static site in place of a server: a visitor's own worker is his host.

Every load starts Python, which takes seconds. So mark a test `both_hosts` only if it needs no
server, and tries something of the host that no other such test does.
"""

from urllib.parse import urljoin

import httpx

from tests.support.browser.navigating import wait_for_history
from tests.support.browser.visitor import SEEDED_RANDOM, Visitor
from tests.support.clients import Host
from tests.support.static_host import make_importable, with_quick_bots

IMPORTED_BY_TESTS = (
    "backend/device.js",
    "backend/index.js",
    "core/refusal.js",
    "core/router.js",
    "core/settings.js",
)
# The page's seeded randomness names each worker, and the name seeds the bytes that Python draws.
NAME_WORKERS = """Worker = class extends Worker {
    constructor(url, options) {
        super(url, { ...options, name: Math.floor(Math.random() * 2 ** 31) });
    }
}"""
SEED_WORKER = f"""{{
    const random = ({SEEDED_RANDOM})(Number(self.name));
    const unseeded = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => {{
        if (array.BYTES_PER_ELEMENT > 1) return unseeded(array);
        for (const index of array.keys()) array[index] = random() * 256;
        return array;
    }};
}}
"""
REQUEST = """async ([module, method, path, body]) => {
    const { device } = await import(module);
    const response = await device.request(path, { method, body: new Uint8Array(body) });
    return [response.status, await response.text()];
}"""


def seeded_copy(site, folder):
    """The site with a few lines before its worker, so that a failed test can be dealt again."""
    return make_importable(with_quick_bots(site, folder, SEED_WORKER), IMPORTED_BY_TESTS)


class Device(Host):
    """What a test asks of it goes through its visitor's page. It has no sockets."""

    def __init__(self, static_host):
        self.url, self.visitor = static_host.url, None
        (files,) = static_host.folder.glob("static-*")
        self.files = f"{self.url}{files.name}/"
        self.http = httpx.Client(base_url="http://device", transport=httpx.MockTransport(self._ask))

    def _ask(self, request):
        assert self.visitor, "a device can be asked only after `visit()`"
        path = request.url.raw_path.decode().removeprefix("/api")
        status, text = self.visitor.ask(request.method, path, request.content)
        return httpx.Response(status, text=text)


class DeviceVisitor(Visitor):
    def __init__(self, tabs, device, *size, **options):
        super().__init__(tabs, device, *size, **options)
        device.visitor = self
        self.tab.run_on_each_load(NAME_WORKERS)
        self._is_loaded = self._is_opened = False

    def open(self, path="/"):
        url = self.server.url if path == "/" else urljoin(self.server.url, f"#{path}")
        url = path if path.startswith("http:") else url
        if not self._is_loaded:
            self.page.goto(url)
        elif self._is_opened:
            wait_for_history(self.page)
            # Going to an address that differs only after the "#" would load nothing.
            self.page.evaluate("(url) => history.pushState(null, '', url)", url)
            self.page.reload()
        elif url != self.page.url:
            # It was loaded only to be asked, and starting Python again would take seconds.
            self.page.evaluate("(url) => location.replace(url)", url)
            self.page.wait_for_selector(".home", state="detached")
        self._is_loaded = self._is_opened = True
        return self

    def ask(self, method, path, body):
        """The status and the text of the worker's answer."""
        return self._load().evaluate(REQUEST, [self._transport, method, path, list(body)])

    @property
    def _transport(self):
        return f"{self.server.files}backend/device.js"

    def _load(self):
        if not self._is_loaded:
            self.page.goto(self.server.url)
            self.page.wait_for_selector(".home")
            self._is_loaded = True
        return self.page
