"""A server that is given the built site."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from durak.server.site import load_site
from durak.service.errors import CannotStart
from tests.support.browser.phones import Tab
from tests.support.serving import Server


@pytest.fixture
def server(site, tmp_path):
    with Server(tmp_path, "--site", site) as running:
        yield running


@pytest.fixture
def phone(new_phone, server):
    return new_phone(server.url)


def install(phone):
    tab = phone.open()
    tab.press("Install the app")
    tab.press("Keep on this device")
    expect(tab("dialog[open]")).to_contain_text("plays with no network")
    tab.page.keyboard.press("Escape")
    return tab


def is_on(server, tab):
    return server.http.get(f"/api/tables/{tab.table}").is_success


def test_a_passing_visitor_is_spared_the_download(phone, server):
    tab = phone.open().deal()
    assert is_on(server, tab)
    assert not tab.page.workers and not phone.context.service_workers


def test_the_manual_can_be_searched_where_the_app_is_installed(phone, server):
    install(phone)
    phone.context.on("console", lambda line: line.type == "error" and phone.faults.append(line))
    tab = phone.open(f"{server.url}/manual")
    assert tab.page.url == f"{server.url}/manual/"
    assert tab.page.evaluate("Boolean(navigator.serviceWorker.controller)")
    tab(".md-header__button[for=__search]").click()
    tab.page.get_by_role("textbox", name="Search").press_sequentially("stand_in_moves")
    tab(".md-search-result__link[href*='messages.html']").first.click()
    expect(tab("h1")).to_contain_text("Messages")
    assert not [url for url in tab.cached() if "/manual/" in url]


def test_a_site_that_names_a_server_leads_to_a_table_there(new_phone, host, server, tmp_path):
    host.folder = shutil.copytree(host.folder, tmp_path / "named")
    index = host.folder / "index.html"
    index.write_bytes(
        index.read_bytes().replace(b'data-server=""', f'data-server="{server.url}/"'.encode())
    )
    phone = new_phone((host.url, server.url))
    tab = phone.open(host.url)
    tab.press("Play with friends")
    with phone.context.expect_page() as opened:
        tab.page.get_by_role("link", name="Far away").click()
    far = Tab(opened.value)
    expect(far("dialog.setup")).to_be_visible()
    far.press("Create the table")
    expect(far(".lobby")).to_be_visible()
    assert is_on(server, far)
    far.page.go_back()
    expect(far(".home")).to_be_visible()
    expect(far("dialog")).to_have_count(0)


def test_games_on_the_device_join_the_history_once(phone, server):
    tab = phone.open().deal()
    tab.play()
    tab.resign()
    tab.page.close()
    tab = install(phone).deal()
    assert not is_on(server, tab)
    server.kill()
    tab.page.reload()
    tab.play()
    tab.resign()
    expect(tab(".game-effect")).to_have_text("Your rating can't be shown just now.")
    tab.go("My games")
    expect(tab(".partial-history")).to_contain_text("only the games played on this device")
    expect(tab(".past-games > li")).to_have_count(1)

    server.start()
    full = {"type": "error", "code": "storage", "message": "the disk is full"}
    phone.context.route("**/history/restore", lambda route: route.fulfill(status=503, json=full))
    tab.page.reload()
    expect(tab(".partial-history")).to_contain_text("hasn't taken some games yet")
    tab.press("Export")
    expect(tab(".toast")).to_contain_text("couldn't be saved")
    phone.context.unroute_all()
    for _ in range(2):
        tab.page.reload()
        expect(tab(".past-games > li")).to_have_count(2)
        expect(tab(".past-games .tag")).to_have_text(["on the device"])


def test_a_devices_game_has_one_address_and_outlives_the_servers_data(phone, new_phone, server):
    tab = install(phone)
    for _ in range(3):
        tab.deal().resign()
        tab.go("Home")
    tab.go("My games")
    expect(tab(".past-games > li")).to_have_count(3)
    for name in ("More", "Remove from history", "Remove"):
        tab.page.get_by_role("button", name=name).first.click()
    expect(tab(".past-games > li")).to_have_count(2)
    server.kill()
    shutil.rmtree(server.data)
    server.start()
    tab.page.reload()
    expect(tab(".past-games > li")).to_have_count(2)
    tab(".past-game").first.click()
    expect(tab(".hand .card")).to_have_count(6)
    friend = new_phone(server.url).open(tab.page.url)
    expect(friend(".hand .card")).to_have_count(6)
    assert friend.cards() == tab.cards()


def test_home_lists_a_friends_game_when_a_slow_server_answers(phone, server):
    tab = install(phone).deal()
    key = json.loads(tab.page.evaluate("localStorage['durak.player']"))["key"]
    table = server.create()
    server.sit(table, player=key), server.sit(table, "Boris")
    held = []
    phone.context.route("**/api/player/tables", lambda route: held.append(route))
    tab.go("Home")
    expect(tab(".unfinished")).to_contain_text("Normal")
    expect(tab(".unfinished")).not_to_contain_text("Boris")
    held.pop().continue_()
    expect(tab(".unfinished")).to_contain_text("Boris")


def test_failed_storage_denies_no_table_and_hides_no_sent_game(phone, server):
    tab = install(phone).deal()
    tab.resign()
    tab.go("My games")
    expect(tab(".past-games .tag")).to_have_text(["on the device"])
    tab.go("Home")
    table = tab.deal().page.url
    tab.break_storage()
    tab.open(table)
    expect(tab("main")).to_contain_text("Your game is safe")
    tab.go("My games")
    tab(".past-game").click()
    expect(tab(".hand .card")).to_have_count(6)


def test_the_installed_page_still_plays_with_friends(phone, new_phone, server):
    ann = install(phone)
    ann.invite_by_link()
    ann(".field input").fill("Ann")
    ann.press("Create the table")
    expect(ann(".lobby")).to_be_visible()
    assert is_on(server, ann)
    server.sit(ann.table, "Boris")
    ann.page.reload()
    expect(ann(".hand .card")).to_have_count(6)


def test_a_server_that_drops_its_site_gets_its_visitors_back(phone, server):
    tab = install(phone)
    server.options = []
    server.restart()
    assert tab.look_for_update()
    tab.page.reload()
    expect(tab("html")).not_to_have_attribute("data-host", "both")
    assert is_on(server, tab.deal())
    assert not tab.page.evaluate("navigator.serviceWorker.getRegistration()")
    assert tab.page.evaluate("caches.keys()") == []


def test_a_site_that_cannot_be_served_is_named(site, tmp_path):
    with pytest.raises(CannotStart, match="does not hold a whole site"):
        load_site(tmp_path)
    copy = shutil.copytree(site, tmp_path / "copy")
    next(copy.glob("runtime/*.wasm")).unlink()
    with pytest.raises(CannotStart, match=r"does not hold a whole site.*wasm"):
        load_site(copy)
    (copy / "site.json").write_text(json.dumps({"format": 1, "version": "0.1"}))
    with pytest.raises(CannotStart, match="of another version"):
        load_site(copy)
