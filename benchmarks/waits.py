"""How long a player waits between decisions, in four-player games against bots in Chromium.

A wait runs from his move until the board next takes one from him. It counts only if other moves
lie between the two. Passes that the page makes for him are no decisions, and the time after his
last decision of a game is no wait. All settings are the defaults. He plays his leftmost playable
card, and never hurries the table.

Example: python benchmarks/waits.py --games 8 normal master
"""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from durak.bots import needs_warm_up
from durak.bots.base import DEFAULT_THINK_MS

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.browser.chromium import chromium
from tests.support.browser.tabs import Tabs
from tests.support.browser.visitor import Visitor
from tests.support.serving import Server

# Timed in the page, so that the time this script takes to look at each game doesn't count.
WATCH = """{
    window.waits = [];
    let [asked, movedAt, moves] = [false, null, 0];
    const moved = () => { if (asked) [asked, movedAt] = [false, performance.now()] };
    addEventListener("click", moved, { capture: true });
    new MutationObserver(() => {
        const board = document.querySelector(".board[data-asked]:not([data-settling])");
        if (asked || !board) return;
        const now = Number(board.dataset.moves);
        if (movedAt !== null && now > moves + 1) waits.push((performance.now() - movedAt) / 1000);
        [asked, moves] = [true, now];
    }).observe(document, { subtree: true, attributeFilter: ["data-asked", "data-settling"] });
}"""
IS_OUT = """() => Boolean(document.querySelector('.seat[data-own][data-role="out"]'))"""
CARDS_LAND = 0.5


def start_game(tabs: Tabs, server: Server, level: str) -> Visitor:
    visitor = Visitor(tabs, server, seed=os.urandom(8).hex(), motion=True, pace="normal")
    visitor.tab.run_on_each_load(WATCH)
    table = server.create("human", level, level, level, preset="table")
    return visitor.take_seat(table, server.sit(table, ""))


def measure(tabs: Tabs, server: Server, level: str, games: int, at_once: int) -> list[float]:
    waits: list[float] = []
    playing: list[Visitor] = []
    while games or playing:
        if games and len(playing) < at_once:
            playing.append(start_game(tabs, server, level))
            games -= 1
        states = [(visitor, visitor.state()) for visitor in playing]
        time.sleep(CARDS_LAND)
        for visitor, state in states:
            if state == "asked":
                visitor.move_by_clicks()
            elif state == "over" or visitor.page.evaluate(IS_OUT):
                waits += visitor.page.evaluate("waits")
                playing.remove(visitor)
                visitor.context.close()
    return waits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("levels", nargs="*", default=["normal", "master"])
    parser.add_argument("--games", type=int, default=8, help="against each level")
    parser.add_argument("--at-once", type=int, default=4, help="games side by side")
    options = parser.parse_args()
    searches = any(map(needs_warm_up, options.levels))
    serving = ("--think-ms", DEFAULT_THINK_MS, "--workers", int(searches))
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, *serving) as server,
        chromium() as browser,
    ):
        while searches and server.get("/api/info")["engine"] == "warming":
            time.sleep(1)
        tabs = Tabs(browser)
        print("| against | waits | median | 95% | longest | under 6 s |\n" + "|---" * 6 + "|")
        for level in options.levels:
            waits = measure(tabs, server, level, options.games, options.at_once)
            seconds = (median(waits), quantiles(waits, n=20, method="inclusive")[-1], max(waits))
            short = sum(wait < 6 for wait in waits) / len(waits)
            figures = " | ".join(f"{value:.1f} s" for value in seconds)
            print(f"| {level} | {len(waits)} | {figures} | {short:.1%} |", flush=True)


if __name__ == "__main__":
    main()
