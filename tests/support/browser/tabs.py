"""Tabs that are emptied and used again, since a new one costs more than most tests do.

So a test uses `tab.run_on_each_load`, `tab.devtools` and `Wire` rather than Playwright's own
methods, which can't be undone. `Visitor.go_to` costs less than loading the page again. No pixels
are drawn: for a screenshot, see `FLAGS` in chromium.py.
"""

from collections import defaultdict

from tests.support.browser.navigating import open_page, wait_for_history
from tests.support.serving import PATIENCE

EMPTY = """async () => {
    localStorage.clear();
    sessionStorage.clear();
    window.name = "";
    for (const { name } of await indexedDB.databases())
        await new Promise((done) => { indexedDB.deleteDatabase(name).onsuccess = done });
}"""
# Playwright gives the page a mock that still looks open while the real socket behind it is closing.
# The browser drops what is sent then, but also logs an error, which the page could not avoid.
# This runs before the mock is installed, so a page that writes to a closed mock still fails.
DROP_WHILE_CLOSING = """{
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (message) {
        if (this.readyState === this.OPEN) send.call(this, message);
    };
}"""
# What these do can't be undone, so a tab on which a test has called one is not used again.
LASTING = ("add_init_script", "route_web_socket", "on", "new_cdp_session", "new_page", "close")


class Tab:
    """A page in a browser profile of its own. `errors` are those of its console.

    The sockets of a `wired` one go to whatever function `relay` has been set to.
    """

    def __init__(self, browser, server, wired=False, **options):
        self.url = url = server.url
        self.blank = f"{server.files}art/favicon.svg"
        """A place on the site that doesn't start the page."""
        self.errors, self.is_reusable, self._scripts = [], True, []
        self.context = browser.new_context(base_url=url, **options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.page = page = open_page(self.context)
        self.devtools = self.context.new_cdp_session(page)
        self._add_init_script = self.context.add_init_script
        if wired:
            self._add_init_script(DROP_WHILE_CLOSING)
            page.route_web_socket("**/socket", lambda socket: self.relay(socket))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("framenavigated", lambda frame: frame.url.startswith(url) or self._spoil())
        for owner in (self.context, page):
            for name in filter(lambda name, owner=owner: hasattr(owner, name), LASTING):
                setattr(owner, name, self._spoiling(getattr(owner, name)))

    def run_on_each_load(self, script):
        self._scripts.append(self._add_init_script(script))

    def empty(self):
        while self._scripts:
            self._scripts.pop().close()
        self.page.unroute_all(behavior="ignoreErrors")
        wait_for_history(self.page, for_good=True)  # The page may still be busy with a last tap.
        self.page.goto(self.blank)
        self.page.evaluate(EMPTY)
        self.page.mouse.move(0, 0)
        self.devtools.send("Page.resetNavigationHistory")
        self.errors.clear()

    def _spoil(self):
        self.is_reusable = False

    def _spoiling(self, method):
        return lambda *arguments, **more: self._spoil() or method(*arguments, **more)


class Tabs:
    def __init__(self, browser):
        self._browser, self._idle, self._in_use = browser, defaultdict(list), []

    def take(self, server, **options):
        kind = (server.url, *options.items())
        idle = self._idle[kind]
        tab = idle.pop() if idle else Tab(self._browser, server, **options)
        self._in_use.append((kind, tab))
        return tab

    def release_all(self, keep):
        """Gives the errors in their consoles. Only those of the server at `keep` are kept."""
        in_use, self._in_use = self._in_use, []
        errors = [error for _, tab in in_use for error in tab.errors]
        for kind, tab in in_use:
            if tab.is_reusable and tab.url == keep:
                tab.empty()
                self._idle[kind].append(tab)
            else:
                tab.context.close()
        return errors
