"""A reopened app shows a hand, and takes a move, before its runtime has started."""

import pytest
from playwright.sync_api import expect

from tests.support.serving import Server
from tests.support.static_host import with_quick_bots

# The worker hears nothing from the page until `start()`.
HOLD_RUNTIME = """{
    const started = new Promise((start) => { window.start = start });
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...sent) {
        started.then(() => postMessage.apply(this, sent));
    };
}"""
DEALT_AHEAD = "() => JSON.parse(localStorage['durak.last-heard'] ?? '{}').heard?.ahead?.view"


@pytest.fixture
def phone(new_phone, host, tmp_path):
    host.folder = with_quick_bots(host.folder, tmp_path / "quick")
    return new_phone(host.url)


def reopened(phone, url=None):
    tab = phone.open("about:blank")
    tab.page.add_init_script(HOLD_RUNTIME)
    return tab.open(url or phone.url)


def test_play_and_continue_need_no_runtime_and_a_stale_view_makes_no_move(phone):
    first = phone.visit_once()
    hand = first.page.wait_for_function(DEALT_AHEAD).json_value()["hand"]
    first.page.close()

    tab = reopened(phone)
    tab(".home nav > button").click()
    expect(tab(".hand .card")).to_have_count(6)
    assert {*tab.cards()} == {*hand}
    tab.page.evaluate("start()")
    cards = tab.play(2)
    tab.kill()

    tab, stale = reopened(phone), reopened(phone)
    for one in (tab, stale):
        one.press("Continue the game")
        assert one.shown() == cards
        one.move_by_clicks()
        expect(one(".notice")).to_have_text("The game is starting. One moment…")
    before = tab.moves
    tab.page.evaluate("start()")
    expect(tab(".board")).not_to_have_attribute("data-moves", before)
    cards = tab.shown()
    stale.page.evaluate("start()")
    expect(stale(".toast")).to_contain_text("The game had already gone on")
    assert (stale.shown(), stale.moves) == (cards, tab.moves)
    stale.page.close()

    tab.resign()
    notes = tab.page.evaluate("JSON.parse(localStorage['durak.tickets']).list[0].notes[0]")
    assert notes["entropy"] and {*notes["seen"][0]["cards"]} == {*hand}
    expect(tab(".deal-check.failed, .deal-check.partial")).to_have_count(0)


def test_a_served_page_that_is_kept_on_the_device_deals_at_once_too(new_phone, site, tmp_path):
    with Server(tmp_path, "--site", site) as server:
        phone = new_phone(server.url)
        first = phone.open()
        first.press("Install the app")
        first.press("Keep on this device")
        first.wait_for_copy()
        table = first.page.wait_for_function(DEALT_AHEAD).json_value()["table_id"]
        first.page.close()

        tab = reopened(phone)
        tab(".home nav > button").click()
        expect(tab(".hand .card")).to_have_count(6)
        tab.page.reload()
        expect(tab(".hand .card")).to_have_count(6)
        assert tab.table == table
        tab.page.evaluate("start()")
        tab.play()
        tab.resign()
        tab.go("My games")
        expect(tab(".past-games .tag")).to_have_text(["on the device"])
