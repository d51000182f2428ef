"""The static site as an app: with no network, killed, twice, short of room, and updated."""

import gzip
import io
import re
import struct
import threading
from urllib.parse import urljoin
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.support.browser.phones import NEW_MOTTO, next_version
from tests.support.serving import PATIENCE, wait_for
from tests.support.static_host import with_quick_bots


@pytest.fixture
def phone(new_phone, host):
    return new_phone(host.url)


def test_after_one_visit_master_plays_a_whole_game_with_the_host_stopped(phone, host, tmp_path):
    host.folder = with_quick_bots(host.folder, tmp_path / "quick")
    phone.visit_once().page.close()
    large = [path for path in host.requests if path.endswith((".wasm", ".bin"))]
    assert len(large) == len(set(large)) > 2, "each is downloaded once"
    host.stop()
    tab = phone.open()
    tab.press("Choose a game")
    tab.choose("Master")
    tab("summary").click()
    tab('input[value="24"]').check()  # A shorter game, and a shorter review.
    tab.press("Deal")
    expect(tab(".pill.game")).to_have_text("Throw-in for twoMaster")
    assert tab.finish() > 3
    expect(tab(".deal-check")).to_have_count(0)
    tab.press("Review")
    expect(tab(".summary-line")).to_be_visible()
    tab.page.reload()
    tab.go("My games")
    expect(tab(".past-games > li")).to_have_count(1)
    tab.go("Rules and tips")
    expect(tab("dialog[open]")).to_contain_text("trump")
    expect(tab(".guide a")).to_have_attribute("href", re.compile("/manual/$"))


def test_the_first_hand_needs_no_engine_and_a_level_that_does_waits_for_it(phone, host, tmp_path):
    host.folder = with_quick_bots(host.folder, tmp_path / "quick")
    engine, arrived = re.compile("/runtime/(kernel|duel|group)"), threading.Event()
    host.withholds = engine.search
    tab = phone.open().deal()
    names = {path.removeprefix(host.path) for path in host.requests if not engine.search(path)}
    files = [host.folder / (name or "index.html") for name in names]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) < 5_500_000
    tab.press("Hint")
    expect(tab(".failed")).to_contain_text("The engine hasn't loaded")
    tab.play()
    tab.resign()
    status = tab(".device-status [role=status]")
    expect(status).to_be_empty()

    tab.go("Home")
    tab.press("Choose a game")
    tab.choose("Master")
    tab.press("Deal")
    expect(tab(".hand .card")).to_have_count(6)
    expect(status.filter(has_text="hasn't").or_(tab(".board[data-asked]"))).to_be_visible()
    if tab(".board[data-asked]").count():
        tab.wait_for_turn()
        tab.move_by_clicks()
    expect(status).to_contain_text("The engine hasn't loaded")
    host.requests.clear()
    host.withholds = lambda path: "/duel" in path and not arrived.wait(PATIENCE)
    expect(status).to_contain_text("Loading the engine")
    line, bar = status.bounding_box(), tab(".toolbar").bounding_box()
    assert line["y"] + line["height"] <= bar["y"] + bar["height"], "it is clear of the faces"
    assert tab.state() is None, "master has not moved"
    arrived.set()
    tab.play()
    expect(status).to_be_empty()
    tab.wait_for_copy()
    large = [path for path in host.requests if path.endswith((".wasm", ".bin"))]
    assert len(large) == len(set(large)) == 5


def test_no_two_starts_deal_alike(phone):
    """All but the first start from one snapshot of memory."""
    first = phone.visit_once()
    wait_for(lambda: any(url.endswith("snapshot") for url in first.cached()), "the snapshot")
    hands = {tuple(phone.open().deal().cards()) for _ in range(2)}
    assert len(hands) == 2


def test_a_game_survives_a_killed_tab(phone):
    tab = phone.visit_once().deal()
    cards = tab.play(3)
    tab.kill()
    tab = phone.open()
    tab.press("Continue the game")
    assert tab.shown() == cards


def test_two_tabs_play_one_game(phone):
    first = phone.visit_once().deal()
    second = phone.open(first.page.url)
    for tab, other in [(first, second), (second, first)] * 2:
        cards = tab.play()
        expect(other(".board")).to_have_attribute("data-moves", tab.moves)
        assert other.shown() == cards
    first.resign()
    expect(second(".ending")).to_contain_text("You resigned")
    second.go("My games")
    expect(second(".past-games > li")).to_have_count(1)


def test_full_storage_is_explained(phone, host):
    # The app writes as soon as it has started, and Chromium is then slow to notice a new quota.
    tab = phone.open(f"{host.url}site.json")
    devtools = phone.context.new_cdp_session(tab.page)
    origin = {"origin": urljoin(host.url, "/").rstrip("/")}
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    tab.open(host.url).press("Play Throw-in")
    expect(tab(".storage-warning")).to_contain_text("no room left")
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    tab.deal()
    expect(tab(".storage-warning")).to_be_empty()


def test_a_save_that_fails_halfway_loses_nothing(phone):
    tab = phone.visit_once().deal()
    cards = tab.play(2)
    # Chromium takes half a minute to notice a new quota once it has written.
    tab.page.workers[0].evaluate(
        """() => {
            const { put } = IDBObjectStore.prototype;
            IDBObjectStore.prototype.put = function (value, key) {
                if (key === 0) throw new DOMException("", "QuotaExceededError");
                return put.call(this, value, key);
            };
        }"""
    )
    tab.move_by_clicks()
    expect(tab(".storage-warning")).to_contain_text("no room left")
    assert tab.shown() == cards
    assert not tab(".toast").is_visible()
    tab.page.reload()
    assert tab.shown() == cards
    assert tab.play() != cards


def test_refused_storage_is_explained(phone, host):
    tab = phone.open(f"{host.url}site.json")
    tab.break_storage()
    tab.open(host.url).press("Play Throw-in")
    expect(tab(".storage-warning")).to_contain_text("won't let this site keep games")
    expect(tab(".home")).to_be_visible()


def test_a_slow_download_shows_its_progress_and_a_tap_waits_for_it(phone, host):
    arrived = threading.Event()
    host.withholds = lambda path: path.endswith(".wasm") and not arrived.wait(PATIENCE)
    tab = phone.open()
    expect(tab(".device-status")).to_contain_text(re.compile(r"Loading the game: [1-9]\d%"))
    tab.press("Play Starting")
    expect(tab(".home")).to_contain_text("Loading, then dealing")
    arrived.set()
    expect(tab(".hand .card")).to_have_count(6)
    expect(tab(".device-status progress")).to_be_hidden()


def test_a_failed_download_is_explained_and_tried_again(phone, host):
    host.withholds = lambda path: "library" in path
    tab = phone.open()
    expect(tab(".unfinished")).to_contain_text("The game hasn't loaded")
    tab(".home nav > button").click()
    expect(tab(".toast")).to_contain_text("The game hasn't loaded")
    expect(tab(".home nav > button")).to_have_text("Play")
    host.withholds = lambda path: False
    tab(".unfinished button").first.click()
    expect(tab(".home nav > button")).to_contain_text("Throw-in for two")
    assert len(tab.deal().cards()) == 6
    tab.wait_for_copy()


def test_a_new_version_arrives_whole_and_between_games(phone, host, site, tmp_path):
    tab = phone.visit_once().deal()
    host.folder = next_version(site, tmp_path / "next")
    host.requests.clear()
    host.withholds = lambda path: path.endswith("style.css")
    assert not tab.look_for_update()
    host.withholds = lambda path: False
    assert tab.look_for_update()
    assert not [path for path in host.requests if "/runtime/" in path]

    host.stop()
    cards = tab.play()
    other = phone.open()
    other.press("Continue the game")
    assert other.shown() == cards
    assert not other.page.evaluate("document.head.innerHTML.includes('static-000000000000')")
    other.page.close()

    tab.go("Home")
    expect(tab(".home")).to_contain_text(NEW_MOTTO)
    tab.press("Continue the game")
    assert tab.shown() == cards
    folders = {url.removeprefix(host.url).partition("/")[0] for url in tab.cached()}
    assert folders == {"runtime", "static-000000000000", "kept-files"}


@pytest.mark.parametrize(("locale", "name"), [("en-GB", "Durak"), ("ru-RU", "Дурак")])
def test_the_manifest_has_what_an_installation_needs(new_phone, host, locale, name):
    tab = new_phone(host.url, locale=locale).open()
    expect(tab("h1")).to_have_text(name)
    url = tab("[rel=manifest]").evaluate("(link) => link.href")
    manifest = tab.page.request.get(url).json()
    assert (manifest["name"], manifest["display"]) == (name, "standalone")
    assert urljoin(url, manifest["start_url"]) == urljoin(url, manifest["scope"]) == host.url
    for icon in manifest["icons"]:
        picture = tab.page.request.get(urljoin(url, icon["src"])).body()
        assert "{}x{}".format(*struct.unpack(">II", picture[16:24])) == icon["sizes"]
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}


def test_what_needs_a_server_is_explained(phone, host):
    tab = phone.open()
    tab.press("Play with friends")
    expect(tab("dialog .aside")).to_contain_text("Friends far away need a server")
    tab.axe()
    tab.wait_for_copy()
    with phone.context.expect_page() as opened:
        tab("dialog .aside a").click()
    link = opened.value.locator("#en a[href$=zip]").evaluate("(link) => link.href")
    project = ZipFile(io.BytesIO(phone.context.request.get(link).body()))
    needed = ("scripts/play", "pyproject.toml", "src/durak/web/index.html")
    assert {f"open-durak/{name}" for name in needed} < set(project.namelist())
    tab.open(f"{host.url}#/t/aaaaaaaaaaaaaaaa")
    expect(tab("h2")).to_have_text("There is no table at this link")
    tab.open(f"{host.url}#/link")
    expect(tab("h1")).to_contain_text("This needs a server")
