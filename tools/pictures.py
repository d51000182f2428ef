"""Take the manual's pictures from the real page, into docs/pictures/.

Run `python tools/pictures.py` for all of them, or name some: `python tools/pictures.py home duel`.
DURAK_BROWSER may name a Chromium. Every game is seeded, so a picture changes only with the page or
the machine's fonts. Those in the repository have Roboto and P052.
"""

import base64
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, expect, sync_playwright

from durak import Game, Rules, View, bots
from durak.records import dumps

FOLDER = Path(__file__).parents[1] / "docs/pictures"
PHONE, DESKTOP = (375, 700), (1280, 800)
SCALE, QUALITY = 1.6, 65
ENGINE_PATIENCE_MS = 300_000
"""The review may have to wait for the engine to compile."""
LOST_DUEL = 13
"""A seed whose worst mistake has a reason that is easy to follow."""
ASKED = ".board[data-asked]:not([data-settling])"

# `durak serve` has no seed, because whoever knew it would know every card.
SEEDED_SERVER = """
import random
from durak.cli import main
from durak.server import run
run.SystemRandom = lambda: random.Random(1)
main()
"""
SETTLE = """async () => {
    await Promise.all([...document.images].filter(({ src }) => src).map((one) => one.decode()));
    await document.fonts.ready;
    document.activeElement?.blur();
}"""


@dataclass(frozen=True)
class Studio:
    """A browser, and the server whose page it shows."""

    browser: Browser
    url: str

    def visit(self, size: tuple[int, int] = PHONE, language: str = "en") -> Page:
        """A blank page for a new player."""
        key = f"player-{len(self.browser.contexts):025}"
        context = self.browser.new_context(
            base_url=self.url,
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=SCALE,
            has_touch=size == PHONE,
            locale="en-GB",
            reduced_motion="reduce",
            extra_http_headers={"Durak-Player": key},
        )
        settings = {"language": language, "pace": "instant", "sound": False, "face": "student"}
        for name, value in (("settings", settings), ("player", {"key": key})):
            stored = json.dumps(json.dumps({"version": 1} | value))
            context.add_init_script(f"localStorage['durak.{name}'] ??= {stored}")
        # The browser's random number goes into each shuffle.
        context.add_init_script("crypto.getRandomValues = (array) => array.fill(1)")
        return context.new_page()


def post(page: Page, path: str, body: dict[str, Any]) -> Any:
    answer = page.request.post(path, data=body)
    if not answer.ok:
        raise RuntimeError(f"{path} answered {answer.status}: {answer.text()}")
    return answer.json()


def press(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name).last.click()


def shot(page: Page, *shown: str) -> bytes:
    """The page, once each of these selectors is to be seen on it."""
    for selector in shown:
        expect(page.locator(selector).first, f"the page shows no {selector}").to_be_visible()
    page.mouse.move(0, 0)
    page.wait_for_load_state("networkidle")
    page.evaluate(SETTLE)
    return page.screenshot(type="webp", quality=QUALITY, animations="disabled")


def moves_of(preset: str, seed: int) -> Iterator[Game]:
    """One game after each of its moves. `normal` has no clock, so it always plays alike."""
    game = Game(Rules.preset(preset), seed)
    players = [bots.create("normal", seed) for _ in range(game.rules.players)]
    while (seat := game.turn) is not None:
        game.play(players[seat].choose(game.view(seat)))
        yield game


def is_photogenic(view: View, pairs: int) -> bool:
    """Whether every pile has cards, and the player can answer a court card with another."""
    on_table = [card for pair in view.table for card in pair]
    playable = [move.card for move in view.legal_moves()]
    return (
        all(any(str(card)[0] in "JQK" for card in cards if card) for cards in (on_table, playable))
        and len(view.table) == pairs
        and len(view.uncovered) == (view.bout.defender == view.seat)
        and 5 <= len(view.hand) <= 7
        and min(view.stock_size, len(view.discards)) > 3
    )


def mid_bout(page: Page, preset: str, pairs: int, *, defending: bool) -> Page:
    """Open a table at the first seeded position of this kind, with the player to move."""
    players = Rules.preset(preset).players
    game = next(
        game
        for seed in count()
        for game in moves_of(preset, seed)
        if game.turn == 0
        and (game.view(0).bout.defender == 0) == defending
        and is_photogenic(game.view(0), pairs)
    )
    seats = ["human", *["normal"] * (players - 1)]
    table = post(page, "/api/tables", {"seats": seats, "from": {"record": dumps(game)}})["table"]
    post(page, f"/api/tables/{table}/seats", {"name": "", "face": "student"})
    page.goto(f"/t/{table}")
    return page


def reviewed(page: Page) -> Page:
    """Give the player a lost duel, and open its review."""
    *_, game = moves_of("duel", LOST_DUEL)
    entry = {"record": dumps(game), "seat": 0, "time": "2026-01-01T12:00:00Z"}
    seats = {"names": ["", ""], "kinds": ["human", "normal"], "faces": ["student", None]}
    game_id = post(page, "/api/history/restore", entry | seats)["game_id"]
    page.goto(f"/games/{game_id}/review?seat=0")
    expect(page.locator(".summary-line")).to_be_visible(timeout=ENGINE_PATIENCE_MS)
    return page


def home(studio: Studio) -> bytes:
    page = studio.visit()
    page.goto("/")
    return shot(page, "button:has-text('Throw-in for two')", "text=Learn to play")


def duel(studio: Studio) -> bytes:
    return shot(mid_bout(studio.visit(), "duel", 2, defending=True), ASKED)


def four(studio: Studio) -> bytes:
    return shot(mid_bout(studio.visit(), "table", 3, defending=False), ASKED)


def invite(studio: Studio) -> bytes:
    page = studio.visit()
    page.goto("/")
    press(page, "Play with friends", "Invite by a link", "Create the table")
    return shot(page, ".invitation .qr", "text=Add a bot")


def one_phone(studio: Studio) -> bytes:
    page = studio.visit()
    page.goto("/")
    press(page, "Play with friends", "On one phone", "Deal")
    return shot(page, "text=Show my cards")


def review(studio: Studio) -> bytes:
    return shot(reviewed(studio.visit()), "text=Luck of the cards")


def mistake(studio: Studio) -> bytes:
    page = reviewed(studio.visit())
    press(page, "Show mistakes")
    return shot(page, "text=Better:")


def puzzle(studio: Studio) -> bytes:
    page = studio.visit()
    page.goto("/puzzles/3")
    return shot(page, ASKED, "text=and win")


def table(studio: Studio) -> bytes:
    """The README's picture: a desktop beside a phone."""
    desktop = mid_bout(studio.visit(DESKTOP), "table", 3, defending=True)
    phone = mid_bout(studio.visit(PHONE, "ru"), "duel", 2, defending=False)
    shots = [base64.b64encode(shot(page, ASKED)).decode() for page in (desktop, phone)]
    images = "".join(f'<img height=900 src="data:image/webp;base64,{one}">' for one in shots)
    page = studio.browser.new_page(viewport={"width": 2400, "height": 1000})
    page.set_content(
        f"<style>img {{ border-radius: 18px }}</style>"
        f'<div style="display: inline-flex; gap: 20px">{images}</div>'
    )
    page.evaluate(SETTLE)
    return page.locator("div").screenshot(type="webp", quality=QUALITY, omit_background=True)


PICTURES: dict[str, Callable[[Studio], bytes]] = {
    take.__name__.replace("_", "-"): take
    for take in (home, duel, four, invite, one_phone, review, mistake, puzzle, table)
}


@contextmanager
def serving() -> Iterator[str]:
    """The address of a seeded server with no games, on loopback."""
    with tempfile.TemporaryDirectory() as data:
        options = "--port 0 --no-browser --workers 1 --public-url https://example.org"
        command = [sys.executable, "-c", SEEDED_SERVER, "serve", "--data", data, *options.split()]
        command += ["--log-level", "error"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                greeting = server.stdout.readline()
                if not greeting.startswith("Play at"):
                    raise RuntimeError("the server did not start")
                yield greeting.split()[-1]
            finally:
                server.terminate()


def main(names: list[str]) -> None:
    if unknown := set(names) - set(PICTURES):
        sys.exit(f"There is no picture called {min(unknown)}. Choose from {', '.join(PICTURES)}.")
    FOLDER.mkdir(exist_ok=True)
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        path = os.environ.get("DURAK_BROWSER") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path)
        for name in names or PICTURES:
            print(f"{name}.webp", flush=True)
            with serving() as url:  # A server each, so that no picture depends on another.
                (FOLDER / f"{name}.webp").write_bytes(PICTURES[name](Studio(browser, url)))
                for context in browser.contexts:
                    context.close()


if __name__ == "__main__":
    main(sys.argv[1:])
