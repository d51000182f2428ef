"""The static site's size, speed and memory in Chromium. docs/figures/app.md explains the figures.

Example: scripts/site /tmp/site && python benchmarks/app.py /tmp/site
Several sites take turns, so that they meet the same machine. An option sets each part's runs.
"""

import argparse
import gzip
import json
import os
import re
import shutil
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import BrowserType, Page, sync_playwright

from durak.engine.speed import master_deals_a_second

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.browser.phones import Tab
from tests.support.static_host import StaticHost, rewrite

# Notes when things are first seen. With ?play or ?continue it taps that, and makes the first move.
WATCH = """{
    window.seen = {};
    window.longTasks = [];
    const keep = (list) => longTasks.push(...list.getEntries().map((task) => task.duration));
    new PerformanceObserver(keep).observe({ type: "longtask" });
    const one = (selector) => document.querySelector(selector);
    const sees = (name, selector) =>
        !seen[name] && one(selector) && (seen[name] = performance.now());
    const buttons = { "?play": ".home nav > button", "?continue": ".latest .open-game" };
    const { search } = location;
    const button = buttons[search];
    const look = () => {
        if (sees("home", ".home nav > button") && button) one(button).click();
        sees("hand", ".hand .card");
        if (button && sees("asked", ".board[data-asked]:not([data-settling])")) {
            seen.waitedForBot = search === "?play" && one(".board").dataset.moves !== "0";
            (one('[data-state="playable"]') ?? one(".call")).click();
            one(".chooser button")?.click();
        }
        if (!(button ? seen.asked : seen.home)) requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...rest) {
        const answered = ({ data }) => {
            if (seen.answer || !(JSON.parse(data).ply > JSON.parse(message).ply)) return;
            seen.answer = performance.now();
            console.log("answered");
        };
        if (message?.includes?.('"type":"move"') && !seen.answer)
            this.addEventListener("message", answered);
        postMessage.call(this, message, ...rest);
    };
}"""
FILES_BEFORE_HOME = """() => performance.getEntriesByType("resource")
    .filter((file) => file.startTime < seen.home).map((file) => file.name)"""
# The worker keeps its Python to itself, but Pyodide sets this field on it.
EXPOSE_PYTHON = b"""Object.defineProperty(Object.prototype, "_module", {
    set(value) {
        Object.defineProperty(this, "_module", { value, writable: true });
        if (this.pyimport) globalThis.python = this;
    },
});
"""
MASTER_IN_THE_WORKER = "python.pyimport('durak.engine.speed').master_deals_a_second(0)"
SETTLING_SECONDS = 3
"""Before the app is closed, for what it does when it has nothing else to do."""


@dataclass
class Site:
    host: StaticHost
    profile: Path
    """The browser's, as the latest first visit and all since have left it."""
    figures: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """By a label that ends in the unit."""
    long_tasks: list[list[float]] = field(default_factory=list)
    """For each duel."""


class SlowLine:
    """Holds back each file for as long as it would take gzipped, sharing 10 Mbit/s with others."""

    BYTES_A_SECOND, PIECE = 1_250_000, 16_000

    def __init__(self, host: StaticHost) -> None:
        files = {file.relative_to(host.folder).as_posix(): file for file in host.folder.rglob("*")}
        self._sizes = {host.path + name: zipped_bytes([file]) for name, file in files.items()}
        self._sizes[host.path] = self._sizes[f"{host.path}index.html"]
        self._lock, self._free_at = threading.Lock(), 0.0
        self._pieces: list[tuple[float, int]] = []

    def carry(self, path: str) -> bool:
        for left in range(self._sizes.get(path.partition("?")[0], 0), 0, -self.PIECE):
            size = min(left, self.PIECE)
            with self._lock:
                self._free_at = end = max(self._free_at, time.time()) + size / self.BYTES_A_SECOND
                self._pieces.append((end, size))
            time.sleep(max(0, end - time.time()))
        return False

    def bytes_by(self, moment: float) -> int:
        return sum(size for end, size in self._pieces if end <= moment)


@contextmanager
def started(chromium: BrowserType, profile: Path) -> Iterator[Page]:
    """A browser that has just started, with a phone's screen."""
    path = os.environ.get("DURAK_BROWSER") or shutil.which("chromium")
    screen = {"width": 390, "height": 844}
    with chromium.launch_persistent_context(profile, executable_path=path, viewport=screen) as app:
        app.add_init_script(WATCH)
        app.set_default_timeout(120_000)
        time.sleep(2)  # The browser's own start is not the site's.
        yield app.pages[0]


def browser_processes() -> list[psutil.Process]:
    children = psutil.Process().children(recursive=True)
    return [child for child in children if "chrom" in child.name()]


@contextmanager
def repeating(step: Callable[[], object]) -> Iterator[None]:
    done = threading.Event()

    def repeat() -> None:
        while not done.is_set():
            step()

    thread = threading.Thread(target=repeat)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def slowed_four_times() -> AbstractContextManager[None]:
    """Pauses the browser for 15 ms in 20, since its own throttle leaves workers at full speed."""
    processes = browser_processes()

    def pause() -> None:
        for signal, seconds in ((psutil.Process.suspend, 0.015), (psutil.Process.resume, 0.005)):
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    signal(process)
            time.sleep(seconds)

    return repeating(pause)


def noting_memory(samples: list[tuple[int, int]]) -> AbstractContextManager[None]:
    """Each tab's resident kilobytes on Linux: without the browser's shared files, and with them."""
    tabs = [one for one in browser_processes() if "--type=renderer" in " ".join(one.cmdline())]

    def note() -> None:
        for tab in tabs:
            with suppress(FileNotFoundError, ProcessLookupError):
                status = Path(f"/proc/{tab.pid}/status").read_text()
                sizes = {name: int(size) for name, size in re.findall(r"Rss(\w+):\s*(\d+)", status)}
                samples.append((sum(sizes.values()) - sizes.get("File", 0), sum(sizes.values())))
        time.sleep(0.1)

    return repeating(note)


def zipped_bytes(files: list[Path]) -> int:
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())


def first_move(page: Page, url: str) -> dict[str, float]:
    """Open the app, tap the button that the address names, and move. Gives what was `seen`."""
    # Any other way of waiting would run Playwright's own script in the page that is being timed.
    with page.expect_console_message(lambda message: message.text == "answered"):
        page.goto(url)
    return {name: ms / 1000 for name, ms in page.evaluate("seen").items()}


def settle(page: Page) -> None:
    """Leave the game on the player's turn."""
    time.sleep(SETTLING_SECONDS)
    Tab(page).wait_for_turn()


def first_visit(chromium: BrowserType, site: Site) -> None:
    host, figures, line = site.host, site.figures, SlowLine(site.host)
    host.withholds = line.carry
    shutil.rmtree(site.profile, ignore_errors=True)
    with host, started(chromium, site.profile) as page:
        seen = first_move(page, f"{host.url}?play")
        names = {url.removeprefix(host.url) for url in page.evaluate(FILES_BEFORE_HOME)}
        began = page.evaluate("performance.timeOrigin") / 1000
        Tab(page).wait_for_copy()
        settle(page)
    size = zipped_bytes([host.folder / name for name in ("index.html", *names)])
    figures["first visit at 10 Mbit/s: Home, s"].append(seen["home"])
    figures["first visit at 10 Mbit/s: the hand, s"].append(seen["hand"])
    figures["the files that Home needs, MB"].append(size / 1e6)
    figures["downloaded before the first hand, MB"].append(
        line.bytes_by(began + seen["hand"]) / 1e6
    )


def reopen(chromium: BrowserType, site: Site, *, slowed: bool = False) -> None:
    for button in ("Continue", "Play"):
        with started(chromium, site.profile) as page:
            with slowed_four_times() if slowed else nullcontext():
                seen = first_move(page, f"{site.host.url}?{button.lower()}")
            settle(page)
        answer = "the first move is answered" + (" (a bot leads)" if seen["waitedForBot"] else "")
        for label, value in (
            ("Home, s", seen["home"]),
            ("the hand, s", seen["hand"]),
            ("the hand over Home, times", seen["hand"] / seen["home"]),
            (f"{answer}, s", seen["answer"]),
        ):
            site.figures[f"reopened{' and slowed' * slowed}, {button}: {label}"].append(value)


def deal_with_master(tab: Tab) -> None:
    tab.press("Choose a game")
    tab.choose("Master")
    tab.press("Deal")
    tab.wait_for_turn()


def play_and_review(tab: Tab) -> tuple[list[float], float]:
    """A duel with master at the usual pace. Gives its long tasks, and the review's seconds."""
    deal_with_master(tab)
    tab.page.evaluate("longTasks.length = 0")
    while tab.wait_for_turn():
        time.sleep(0.5)  # A card in flight can't be tapped.
        tab.move_by_clicks()
    time.sleep(1)  # The result is still being drawn.
    tasks = tab.page.evaluate("longTasks")
    began = time.perf_counter()
    tab.press("Review")
    tab.page.wait_for_function("() => document.querySelector('.summary-line')", polling=100)
    return tasks, time.perf_counter() - began


def duel(chromium: BrowserType, site: Site) -> None:
    memory: list[tuple[int, int]] = []
    with started(chromium, site.profile) as page:
        tab = Tab(page).open(site.host.url)
        with noting_memory(memory):
            long_tasks, seconds = play_and_review(tab)
    own, whole = (max(sizes) * 1024 / 1e6 for sizes in zip(*memory, strict=True))
    site.long_tasks.append(long_tasks)
    site.figures["review of a duel, s"].append(seconds)
    site.figures["the tab's peak memory, MB"].append(own)
    site.figures["the same with the browser's shared code, MB"].append(whole)


def master(chromium: BrowserType, site: Site) -> None:
    folder = Path(tempfile.mkdtemp(dir=site.profile.parent))
    copy = shutil.copytree(site.host.folder, folder / "site")
    (script,) = copy.glob("static-*/worker/main.js")
    rewrite(copy, script, EXPOSE_PYTHON + script.read_bytes())
    with StaticHost(copy) as host, started(chromium, folder / "profile") as page:
        tab = Tab(page).open(host.url)
        deal_with_master(tab)
        tab.play()  # Now the engine has been loaded.
        # Short rounds in turn, so that both meet the same machine. The first ones warm up.
        rounds = [
            (page.workers[0].evaluate(MASTER_IN_THE_WORKER), master_deals_a_second(0))
            for _ in range(22)
        ][2:]
    site.figures["master, deals a second"] += [there for there, _ in rounds]
    site.figures["master over native, times"] += [there / here for there, here in rounds]


def report(site: Site) -> None:
    folder = site.host.folder
    kept = json.loads((folder / "site.json").read_bytes())["files"]
    size = zipped_bytes([folder / name for name in ("index.html", "service-worker.js", *kept)])
    print(f"{folder}, of which the app downloads {size / 1e6:.2f} MB gzipped")
    for label, values in sorted(site.figures.items()):
        spread = f"{len(values)} from {min(values):.2f} to {max(values):.2f}"
        print(f"  {label}: {median(values):.2f} ({spread})")
    if site.long_tasks:
        tasks = [task for one in site.long_tasks for task in one]
        longest = f", the longest {max(tasks):.0f} ms" if tasks else ""
        print(f"  tasks over 50 ms in {len(site.long_tasks)} duels: {len(tasks)}{longest}")


PARTS: dict[str, tuple[Callable[[BrowserType, Site], None], int, str]] = {
    "visit": (first_visit, 5, "first visits, of which the other parts need one"),
    "reopen": (reopen, 5, "pairs of starts of the kept copy, for Continue and for Play"),
    "slowed": (partial(reopen, slowed=True), 5, "the same, slowed four times"),
    "duel": (duel, 5, "duels with master, and their reviews"),
    "master": (master, 1, "comparisons of master's speed with the native one"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("sites", type=Path, nargs="+", help="folders that scripts/site wrote")
    for name, (_, usual, what) in PARTS.items():
        explained = f"{what} (default: {usual})"
        parser.add_argument(f"--{name}", type=int, default=usual, metavar="N", help=explained)
    runs = vars(parser.parse_args())
    folders = runs.pop("sites")
    if runs["visit"] < 1:
        parser.error("--visit must be at least 1, since a first visit makes the copy")
    for folder in folders:
        if not (folder / "site.json").is_file():
            parser.error(f"{folder} holds no site: build one with scripts/site")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        sites = [Site(StaticHost(one), Path(scratch, str(n))) for n, one in enumerate(folders)]
        for run, name, site in product(range(max(runs.values())), PARTS, sites):
            if run < runs[name]:
                PARTS[name][0](playwright.chromium, site)
    for site in sites:
        report(site)


if __name__ == "__main__":
    main()
