"""A browser profile that keeps its storage and its service worker from tab to tab."""

import json
import shutil
from contextlib import suppress
from typing import ClassVar

from playwright.sync_api import Error, expect

from tests.support.browser.navigating import open_page
from tests.support.browser.visitor import SEED_STORAGE, Visitor
from tests.support.serving import PATIENCE
from tests.support.static_host import rewrite

NEW_MOTTO = "The next version"


class Phone:
    OPTIONS: ClassVar = {"viewport": {"width": 390, "height": 844}, "reduced_motion": "reduce"}

    def __init__(self, context, url):
        self.context, self.url, self.faults = context, url, []
        settings = json.dumps({"version": 1, "pace": "instant", "sound": False})
        context.add_init_script(SEED_STORAGE % json.dumps({"durak.settings": settings}))
        context.set_default_timeout(PATIENCE * 1000)
        context.on("weberror", lambda event: self.faults.append(event.error))
        context.on("request", self._check)

    def _check(self, request):
        if not request.url.startswith(self.url):
            self.faults.append(request.url)

    def open(self, url=None):
        page = open_page(self.context)
        page.goto(url or self.url)
        return Tab(page)

    def visit_once(self):
        """Home, when the offline copy is whole."""
        tab = self.open()
        tab.wait_for_copy()
        return tab


class Tab(Visitor):
    def __init__(self, page):
        self.page = page

    def wait_for_copy(self):
        self.page.wait_for_function("() => localStorage['durak.offline']?.includes('whole')")
        self.page.wait_for_function("() => navigator.serviceWorker.controller")

    def cached(self):
        return self.page.evaluate(
            """async () => {
                const cache = await caches.open((await caches.keys())[0]);
                return (await cache.keys()).map((request) => request.url);
            }"""
        )

    def lose_files(self, pattern):
        """From Cache storage, and all from the browser's own cache, which would hide the loss."""
        self.page.context.new_cdp_session(self.page).send("Network.clearBrowserCache")
        self.page.evaluate(
            """async (pattern) => {
                const [name] = await caches.keys();
                const cache = await caches.open(name);
                for (const request of await cache.keys())
                    if (request.url.match(pattern)) await cache.delete(request);
                if (!(await cache.keys()).length) await caches.delete(name);
            }""",
            pattern,
        )

    def deal(self):
        self(".home nav > button").click()
        self.wait_for_turn()
        return self

    def play(self, moves=1):
        """Gives the cards on screen when it is this player's turn again."""
        for _ in range(moves):
            self.wait_for_turn()
            before = self.moves
            self.move_by_clicks()
            expect(self(".board")).not_to_have_attribute("data-moves", before)
        return self.shown()

    def shown(self):
        assert self.wait_for_turn()
        return self.cards("[data-card]")

    @property
    def moves(self):
        return self(".board").get_attribute("data-moves")

    def resign(self):
        super().resign()
        expect(self(".ending")).to_contain_text("You resigned")

    def go(self, entry):
        if not self(".home").count():
            self.press("Menu")
            if "/t/" in self.page.url and entry != "Home":
                self.press("Home")
        self.press(entry)

    def kill(self):
        with suppress(Error), self.page.expect_event("crash"):
            self.page.goto("chrome://crash")
        self.page.close()

    def break_storage(self):
        """A database that the worker can't open fails as a forbidden one does."""
        self.page.evaluate(
            "() => new Promise((done) => { indexedDB.open('durak', 99).onsuccess = done })"
        )

    def look_for_update(self):
        """Whether a new version has arrived whole."""
        return self.page.evaluate(
            """async () => {
                const registration = await (await navigator.serviceWorker.ready).update();
                const worker = registration.installing;
                if (worker) await new Promise((done) => { worker.onstatechange = done });
                return registration.waiting !== null;
            }"""
        )


def next_version(site, folder):
    """The site as a later build would write it, with another motto on Home."""
    shutil.copytree(site, folder)
    (old,) = folder.glob("static-*")
    for script in old.rename(folder / "static-000000000000").glob("*.js"):
        rewrite(
            folder,
            script,
            script.read_bytes().replace(b'motto":"', f'motto":"{NEW_MOTTO}'.encode()),
        )
    for file in (folder / name for name in ("index.html", "service-worker.js", "site.json")):
        text = file.read_text(encoding="utf-8").replace(old.name, "static-000000000000")
        file.write_text(text, encoding="utf-8")
    return folder
