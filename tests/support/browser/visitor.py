"""A person with a browser of their own."""

import json
import re
import zlib

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from durak.records import dumps
from tests.support.serving import PATIENCE

PHONE, SIDEWAYS, DESKTOP = (360, 640), (640, 360), (1280, 800)

expect.set_options(timeout=PATIENCE * 1000)

STATE = """() => document.querySelector(".board[data-asked]:not([data-settling])") ? "asked"
    : document.querySelector(".ending:not([hidden])") && "over"
"""
# The corner of the first playable card, or else the button. One call, since games make many.
POINT_FOR_A_MOVE = """() => {
    const card = document.querySelector('[data-state="playable"] text');
    const target = card ?? document.querySelector(".call");
    const { x, y, width, height } = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
KEYS_FOR_A_MOVE = """() => {
    const hand = [...document.querySelectorAll(".hand .card")];
    const at = hand.findIndex((card) => card.tabIndex === 0);
    const steps = hand.flatMap((card, to) => (card.dataset.state === "playable" ? [to - at] : []));
    if (!steps.length) return [document.querySelector(".call").ariaKeyShortcuts.toLowerCase()];
    const [step] = steps.sort((a, b) => Math.abs(a) - Math.abs(b));
    const presses = Math.abs(step) + (hand[at] === document.activeElement ? 0 : 1);
    return [...Array(presses).fill(step < 0 ? "ArrowLeft" : "ArrowRight"), "Enter"];
}"""
SEED_STORAGE = """for (const [name, value] of Object.entries(%s))
    if (location.protocol === "http:" && !localStorage.getItem(name)) localStorage[name] = value"""
# Mulberry32.
SEEDED_RANDOM = """(state) => () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
}"""
# Each load goes on with other numbers, or a reload would draw the same ones again.
SEED_RANDOMNESS = """{
    const loads = location.protocol === "http:" ? (window.name = Number(window.name) + 1) : 0;
    Math.random = (%s)(%d + 7919 * loads);
    crypto.getRandomValues = (array) => {
        for (const index of array.keys()) array[index] = Math.random() * 2 ** 32;
        return array;
    };
}"""


class Visitor:
    """Settings are given by keyword. The pace is instant and nothing moves, unless they say so.

    All that the page draws at random, the player's key included, follows from the text `seed`.
    `storage` is what `localStorage` holds at first. One who is `wired` needs a `Wire`.
    """

    def __init__(
        self,
        tabs,
        server,
        size=PHONE,
        *,
        seed="",
        locale="en-GB",
        motion=False,
        storage=(),
        wired=False,
        **settings,
    ):
        self.server = server
        self.tab = tab = tabs.take(server, locale=locale, has_touch=size != DESKTOP, wired=wired)
        self.context, self.page, self.errors = tab.context, tab.page, tab.errors
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        stored = json.dumps({"version": 1, "pace": "instant", "sound": False} | settings)
        tab.run_on_each_load(SEED_RANDOMNESS % (SEEDED_RANDOM, zlib.crc32(seed.encode())))
        self._store({"durak.settings": stored} | dict(storage))

    def _store(self, items):
        self.tab.run_on_each_load(SEED_STORAGE % json.dumps(items))
        # An open Home stores its own, and that script would then leave them as they are.
        if self.page.url.rstrip("/") == self.server.url.rstrip("/"):
            self.page.evaluate("(items) => Object.assign(localStorage, items)", items)

    def __call__(self, selector):
        return self.page.locator(selector)

    def forgive(self, text):
        """Drop the console errors that the test itself has brought about."""
        self.errors[:] = [error for error in self.errors if text not in error]

    def open(self, path="/"):
        self.page.goto(path)
        return self

    def go_to(self, path):
        """As by a link in the page, which costs less than loading it again."""
        self.call("router", "navigate", path)
        return self

    def open_blank(self):
        """Go to the site without starting the page, to import single modules."""
        self.page.goto(self.tab.blank)
        return self

    def fake_answer(self, ending, json=None):
        """Requests whose path ends so get this answer, or none. Gives the function that ends it."""
        pattern = re.compile(f"/api(/.*)?{ending}$")
        self.page.route(pattern, lambda route: route.fulfill(json=json) if json else route.abort())
        return lambda: self.page.unroute(pattern)

    def press(self, name):
        """Click the button of this name, in the dialog on top if there is one."""
        dialogs = self("dialog[open]")
        scope = dialogs.last if dialogs.count() else self.page
        scope.get_by_role("button", name=name).first.click()

    def invite_by_link(self):
        self.press("Play with friends")
        self.press("Invite by a link")

    def resign(self):
        for name in ("Menu", "Resign", "Resign"):
            self.press(name)

    def call(self, module, name, argument):
        """A function of one of the page's `core/` modules."""
        url = f"{self.server.files}core/{module}.js"
        self.page.evaluate(f"async (one) => (await import('{url}')).{name}(one)", argument)

    def choose(self, name):
        self.page.get_by_role("radio", name=name).first.check()

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(
            "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }"
        )

    def take_seat(self, table, token):
        """Open a table with a token that was got by other means."""
        seat = {"table": table, "token": token, "notes": []}
        stored = json.dumps({"version": 1, "list": [seat]})
        self._store({"durak.tickets": stored})
        return self.open(f"/t/{table}")

    def take_over(self, game, seat=0, level="normal"):
        """Play on from a game's position, against bots."""
        kinds = ["human" if other == seat else level for other in range(game.rules.players)]
        table = self.server.create(*kinds, **{"from": {"record": dumps(game)}})
        self.take_seat(table, self.server.sit(table, ""))
        expect(self(".board[data-moves]")).to_be_visible()
        return self

    def bring(self, *records):
        """Choose files with these bytes to import. They are named 1.durak, 2.durak and so on."""
        with self.page.expect_file_chooser() as chooser:
            self.press("Import records")
        chooser.value.set_files(
            [
                {"name": f"{number}.durak", "mimeType": "text/plain", "buffer": record}
                for number, record in enumerate(records, 1)
            ]
        )

    def card(self, card):
        return self(f'.card[data-card="{card}"]')

    def cards(self, where=".hand .card"):
        return self(where).evaluate_all("nodes => nodes.map(node => node.dataset.card)")

    def index_of(self, card):
        """The point of a card that shows however crowded the hand is."""
        return self.card(card).evaluate(
            """node => {
                const { x, y, width, height } = node.querySelector("text").getBoundingClientRect();
                return [x + width / 2, y + height / 2];
            }"""
        )

    def tap(self, card):
        self.page.mouse.click(*self.index_of(card))

    def wait_for_turn(self):
        """True when the board asks for a move, and false when the game is over."""
        return (self.state() or self.page.wait_for_function(STATE).json_value()) == "asked"

    def state(self):
        """One of "asked" for a move, "over", or None while others move."""
        return self.page.evaluate(STATE)

    def move_by_clicks(self):
        self.page.mouse.click(*self.page.evaluate(POINT_FOR_A_MOVE))
        if self.page.evaluate("document.querySelector('.chooser button') !== null"):
            self(".chooser button").first.click()

    def move_by_keys(self):
        for key in self.page.evaluate(KEYS_FOR_A_MOVE):
            self.page.keyboard.press(key)

    def finish(self, move=None):
        """Play to the end, and give the number of moves made."""
        moves = 0
        while self.wait_for_turn():
            (move or self.move_by_clicks)()
            moves += 1
            assert moves < 1000, "the game does not move on"
        return moves

    @property
    def table(self):
        return self.page.url.rpartition("/t/")[2]

    def axe(self):
        """Fail on any violation that axe calls serious or critical."""
        violations = Axe().run(self.page).response["violations"]
        grave = [each for each in violations if each["impact"] in ("serious", "critical")]
        assert not [(each["id"], [node["html"] for node in each["nodes"]]) for each in grave]


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
