"""The static site's size, speed and memory in Chromium. docs/app.md explains the figures.

Example: scripts/site /tmp/site && python benchmarks/app.py /tmp/site
"""

import argparse
import gzip
import os
import re
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import BrowserType, Page, sync_playwright

from durak.engine.speed import master_deals_a_second

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.browser.phones import Tab
from tests.support.static_host import StaticHost

WATCH = """{
    window.seen = {};
    window.longTasks = [];
    const keep = (list) => longTasks.push(...list.getEntries().map((task) => task.duration));
    new PerformanceObserver(keep).observe({ type: "longtask" });
    const note = (name) => requestAnimationFrame(() => { seen[name] ??= performance.now() });
    const watcher = new MutationObserver(() => {
        const play = document.querySelector(".home nav > button");
        if (play) note("home");
        if (play && location.search === "?deal" && !seen.tap) { seen.tap = true; play.click() }
        if (document.querySelectorAll(".hand .card").length === 6) {
            note("hand");
            watcher.disconnect();
        }
    });
    watcher.observe(document, { childList: true, subtree: true });
}"""
FILES_BEFORE_HOME = """() => performance.getEntriesByType("resource")
    .filter((file) => file.startTime < seen.home).map((file) => file.name)"""
MASTER_IN_THE_WORKER = """async () => {
    const { startPython } = await import(new URL("runtime.js", location));
    globalThis.python ??= await startPython(() => {});
    return python.pyimport("durak.engine.speed").master_deals_a_second(0);
}"""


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


def seconds_until(page: Page, url: str, sight: str) -> float:
    page.goto(url)
    return page.wait_for_function(f"() => seen.{sight}", polling=250).json_value() / 1000


def zipped_bytes(files: list[Path]) -> int:
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())


def spread(seconds: list[float]) -> str:
    return f"{median(seconds):.2f} s (from {min(seconds):.2f} to {max(seconds):.2f})"


def first_visits(chromium: BrowserType, host: StaticHost, profiles: list[Path]) -> None:
    times = []
    for profile in profiles:
        with started(chromium, profile) as page:
            times.append(seconds_until(page, host.url, "home"))
            names = {url.removeprefix(host.url) for url in page.evaluate(FILES_BEFORE_HOME)}
            Tab(page).wait_for_copy()
    size = zipped_bytes([host.folder / name for name in ("index.html", *names)])
    print(f"Home on a first visit: {spread(times)}, from {size / 1e3:.0f} KB")


def openings(chromium: BrowserType, url: str, profiles: list[Path]) -> None:
    for name, speed in (("", nullcontext), (", slowed four times", slowed_four_times)):
        times = []
        for profile in profiles:
            with started(chromium, profile) as page, speed():
                times.append(seconds_until(page, f"{url}?deal", "hand"))
        print(f"from opening to a dealt hand{name}: {spread(times)}")


def play_and_review(tab: Tab) -> tuple[list[float], float]:
    """A duel with master at the usual pace. Gives its long tasks, and the review's seconds."""
    tab.press("Choose a game")
    tab.choose("Master")
    tab.press("Deal")
    tab.wait_for_turn()
    tab.page.evaluate("longTasks.length = 0")
    while tab.wait_for_turn():
        time.sleep(0.5)  # A card in flight can't be tapped.
        tab.move_by_clicks()
    tasks = tab.page.evaluate("longTasks")
    began = time.perf_counter()
    tab.press("Review")
    tab.page.wait_for_function("() => document.querySelector('.summary-line')", polling=100)
    return tasks, time.perf_counter() - began


def duels(chromium: BrowserType, url: str, profiles: list[Path]) -> None:
    tasks, reviews, memory = [], [], []
    for profile in profiles:
        with started(chromium, profile) as page:
            tab = Tab(page).open(url)
            with noting_memory(memory):
                long_tasks, seconds = play_and_review(tab)
        tasks += long_tasks
        reviews.append(seconds)
    longest = f", the longest {max(tasks):.0f} ms" if tasks else ""
    print(f"the page's tasks over 50 ms in duels with master: {len(tasks)}{longest}")
    print(f"review of a duel: {spread(reviews)}")
    own, whole = (max(sizes) * 1024 / 1e6 for sizes in zip(*memory, strict=True))
    print(f"the tab's peak memory: {own:.0f} MB, or {whole:.0f} MB with the browser's shared code")


def master(chromium: BrowserType, url: str, profile: Path) -> None:
    with started(chromium, profile) as page:
        with page.expect_worker() as worker:
            page.goto(url)
        # Short rounds in turn, so that both meet the same machine. The first ones warm up.
        rounds = [
            (worker.value.evaluate(MASTER_IN_THE_WORKER), master_deals_a_second(0))
            for _ in range(22)
        ][2:]
    there, here = map(median, zip(*rounds, strict=True))
    ratio = median(there / here for there, here in rounds)
    print(f"master's deals a second: {there:.0f}, natively {here:.0f}, ratio {ratio:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("site", type=Path, help="a folder that scripts/site wrote")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    print(f"the whole site: {zipped_bytes(list(options.site.rglob('*'))) / 1e6:.2f} MB")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        chromium = playwright.chromium
        profiles = [Path(folder) / str(run) for run in range(options.runs)]
        with StaticHost(options.site) as host:
            first_visits(chromium, host, profiles)
        openings(chromium, host.url, profiles)
        master(chromium, host.url, profiles[0])
        duels(chromium, host.url, profiles)


if __name__ == "__main__":
    main()
