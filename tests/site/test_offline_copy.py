"""What the app says of its copy is true, and a copy or a download that has gone wrong recovers."""

import shutil
import threading

import pytest
from playwright.sync_api import expect

from tests.support.browser.phones import NEW_MOTTO, next_version
from tests.support.serving import PATIENCE, wait_for
from tests.support.static_host import rewrite

READY = "plays with no network"
IPAD = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1"
SHORTER_WAIT = """{
    const later = setTimeout;
    globalThis.setTimeout = (run, ms, ...more) => later(run, ms === %d ? %d : ms, ...more);
}
"""
# Counts the small modules that are compiled with `ref.test`, an instruction of wasm-gc.
COUNT_WASM_GC = b"""{
    globalThis.withGc = 0;
    const note = (code) => {
        if (code.length < 4096 && `,${code},`.includes(",251,20,")) withGc++;
        return code;
    };
    const { compile, Module } = WebAssembly;
    WebAssembly.compile = (code) => compile(note(code));
    WebAssembly.Module = new Proxy(Module, { construct: (_, [code]) => new Module(note(code)) });
}
"""


@pytest.fixture
def phone(new_phone, host):
    return new_phone(host.url)


@pytest.fixture
def change(host, tmp_path):
    """Replaces some bytes in a file of the host's site."""
    site = host.folder = shutil.copytree(host.folder, tmp_path / "changed")

    def replace(pattern, old, new):
        (file,) = site.glob(pattern)
        assert old in file.read_bytes()
        content = file.read_bytes().replace(old, new, 1)
        if file.parent == site:
            file.write_bytes(content)
        else:
            rewrite(site, file, content)

    return replace


@pytest.fixture
def stall(host):
    """The first request for a path with each of these endings is never answered."""
    ended, endings = threading.Event(), []

    def withholds(path):
        for ending in endings:
            if path.endswith(ending):
                endings.remove(ending)
                return ended.wait(10 * PATIENCE)
        return False

    host.withholds = withholds
    yield endings
    ended.set()


def expect_claim(tab, text):
    tab.press("Install")
    expect(tab(".offline-line")).to_contain_text(text)
    tab.press("Close")


def test_an_emptied_cache_is_admitted_and_one_visit_heals_it(phone, host):
    tab = phone.visit_once()
    whole = {url for url in tab.cached() if not url.endswith("snapshot")}
    tab.lose_files("")
    host.stop()
    expect_claim(tab, "could not be saved")
    host.start()
    tab.page.reload()
    wait_for(lambda: whole <= set(tab.cached()), "the copy")
    expect_claim(tab, READY)

    tab.lose_files(r"/screen-|\.wasm")
    host.requests.clear()
    expect_claim(tab, READY)
    assert whole <= set(tab.cached())
    assert not [path for path in host.requests if path.endswith((".bin", "main.js"))]
    host.stop()
    assert len(phone.open().deal().cards()) == 6


def test_a_copy_heals_when_the_host_has_only_a_newer_version(phone, host, site, tmp_path):
    tab = phone.visit_once().deal()
    cards = tab.play()
    tab.lose_files(r"/screen-")
    host.folder = next_version(site, tmp_path / "next")
    tab.open(host.url)
    expect(tab(".home")).to_contain_text(NEW_MOTTO)
    wait_for(lambda: all("/static-0000" in url for url in tab.cached() if "/static-" in url), "it")
    host.stop()
    tab.page.reload()
    tab.press("Continue the game")
    assert tab.shown() == cards


def test_a_first_download_goes_on_in_the_version_that_replaces_it(phone, host, site, tmp_path):
    newer = next_version(site, tmp_path / "next")

    def publish(path):
        if path.endswith("worker/main.js"):
            host.folder = newer
            return "static-000000000000" not in path
        return False

    host.withholds = publish
    tab = phone.open()
    expect(tab(".home")).to_contain_text(NEW_MOTTO)
    assert len(tab.deal().cards()) == 6


def test_stalled_downloads_are_begun_again(phone, change, stall):
    for file in ("static-*/worker/main.js", "service-worker.js"):
        change(file, b"", (SHORTER_WAIT % (15_000, 2000)).encode())
    stall += [".wasm", "notices.txt"]  # One is the worker's, and one the service worker's.
    expect_claim(phone.open(), READY)
    assert not stall


def test_a_stalled_module_is_given_up(phone, site, stall):
    phone.context.add_init_script(SHORTER_WAIT % (45_000, 3000))
    stall.append(next(site.glob("runtime/pyodide-*.js")).name)
    tab = phone.open()
    expect(tab(".unfinished")).to_contain_text("The game hasn't loaded")
    assert len(tab.deal().cards()) == 6


def test_a_browser_without_webassembly_is_told_so_and_spared_the_download(phone, host):
    phone.context.add_init_script("delete globalThis.WebAssembly")
    tab = phone.open()
    expect(tab(".unfinished")).to_contain_text("Lockdown Mode")
    expect_claim(tab, "can't run the game")
    assert not [path for path in host.requests if "/runtime/" in path]


@pytest.mark.parametrize(("options", "helpers"), [({}, 2), ({"user_agent": IPAD}, 0)])
def test_webkit_alone_gets_no_wasm_gc(new_phone, host, change, options, helpers):
    change("static-*/worker/main.js", b"", COUNT_WASM_GC)
    tab = new_phone(host.url, **options).open().deal()
    assert tab.page.workers[0].evaluate("withGc") == helpers
