"""Finding a game against a stranger, the rated table, and erasing a player."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.clipping import clipped_text
from tests.support.browser.people import play_together
from tests.support.browser.visitor import PHONE
from tests.support.browser.wire import Wire
from tests.support.serving import Server, wait_for

MARKUP = "<img src=x onerror=alert(1)>"
NARROW = [(320, 568), (568, 320)]


@pytest.fixture(scope="module")
def public_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("strangers"), "--strangers") as running:
        yield running


@pytest.fixture
def server(public_server):
    public_server.reseed()
    return public_server


def search(visitor):
    visitor.open("/find").press("Find an opponent")
    return visitor


def paired(*people):
    for one in people:
        search(one)
    for one in people:
        expect(one(".board[data-moves]")).to_be_visible()
    return people


def waiting(server):
    return sum(server.http.get("/api/pairing").json()["waiting"].values())


def test_strangers_are_paired_and_one_who_leaves_loses(visit, server):
    ann, boris = search(visit(name=MARKUP)), visit(name="Boris")
    expect(ann(".company")).to_contain_text("Nobody else")
    expect(boris.open()(".find-game")).to_contain_text("1 person is waiting")
    boris.press("Find a game")
    expect(boris(".tiles label").first).to_contain_text("1 waiting")
    assert clipped_text(boris, NARROW) == []
    boris.resize(PHONE)
    boris.press("Find an opponent")
    expect(boris(".seat:not([data-own]) .name")).to_have_text(MARKUP)
    expect(boris(".seat:not([data-own]) .rating")).to_contain_text("?")
    expect(boris.page.get_by_role("button", name="Reactions")).to_be_visible()
    expect(boris.page.get_by_role("button", name="Chat")).to_have_count(0)

    play_together([ann, boris], moves=2)
    boris.page.go_back()
    expect(boris(".toast")).to_contain_text("Your rated game goes on")
    expect(ann(".seat:not([data-own])")).to_have_attribute("data-absence", "away")
    expect(search(boris)(".board[data-moves]")).to_be_visible()
    boris.press("Menu")
    boris.press("Home")
    expect(boris("dialog[open]")).to_contain_text("Go back within 30 seconds")
    boris.press("Home")
    boris.press("Continue the game")
    expect(boris(".board[data-moves]")).to_be_visible()
    boris.press("Menu")
    assert boris.table == ann.table
    boris.press("Leave the table")
    expect(boris("dialog")).to_contain_text("You will lose this game at once")
    boris.press("Leave the table")

    expect(ann(".verdict")).to_contain_text("Boris left the game")
    expect(ann(".rating-change .passed")).to_contain_text("+")
    expect(ann(".deal-check")).to_have_text("Deal checked")
    expect(ann("[data-again]")).to_be_disabled()
    assert clipped_text(ann, NARROW) == []
    ann.press("New opponent")
    expect(ann(".company")).to_contain_text("Nobody else")
    ann.press("Stop looking")
    wait_for(lambda: waiting(server) == 0, "the search to end")

    ann.open("/history")(".past-game").click()
    expect(ann(".detail .place")).to_be_visible()
    ann.page.keyboard.press("End")
    expect(ann(".detail .resigned")).to_have_text("Boris leaves the game")
    expect(ann(".detail .resigned")).to_be_in_viewport(ratio=0.9)


def test_home_warns_of_a_rated_game_and_tells_how_it_ended(visit):
    ann, boris = paired(visit(name="Ann"), visit(name="Boris"))
    name = boris(".seat:not([data-own]) .name")
    expect(name).to_have_text("Ann")
    assert name.evaluate("node => node.style.fontSize") == "", "a short name was shrunk"
    boris.page.once("dialog", lambda leaving: leaving.accept())
    boris.open()
    expect(boris(".latest .turn")).to_have_text("Return, or lose")
    for label in ("Menu", "Leave the table", "Leave the table"):
        ann.press(label)
    expect(boris(".latest .turn")).to_have_text("You won")
    boris.press("See the result")
    expect(boris(".rating-change")).to_contain_text("Not rated")
    expect(boris.open()(".large small")).to_contain_text("Throw-in for two")
    expect(boris(".latest .game-row")).to_have_count(0)


def test_an_open_menu_follows_the_table(visit):
    ann, boris = visit(name="Ann", wired=True), visit(name="Boris")
    wire = Wire(ann)
    paired(ann, boris)
    wire.hold()
    ann.page.once("dialog", lambda leaving: leaving.accept())
    ann.page.reload()
    ann.press("Menu")
    home, resign = (ann(".drawer").get_by_role("button", name=name) for name in ("Home", "Resign"))
    expect(home).to_be_visible()
    expect(resign).to_have_count(0)
    wire.release()
    expect(resign).to_be_visible()
    boris.resign()
    expect(resign).to_have_count(0)


def test_a_search_outlasts_its_connection_and_gives_way_to_the_bot(visit, server):
    def offer_at_once(message):
        if message["type"] == "waiting":
            message["bot"] = "easy"

    ann = visit(wired=True)
    wire = Wire(ann, offer_at_once)
    expect(search(ann)(".bot-offer .tag")).to_have_text("bot")
    wire.cut()
    expect(ann(".company")).to_contain_text("No connection")
    wire.mend()
    expect(ann(".company")).to_contain_text("Nobody else")
    assert waiting(server) == 1
    ann.press("Play the bot")
    expect(ann(".pill.game")).to_contain_text("Easy")
    wait_for(lambda: waiting(server) == 0, "the search to end")


def test_erasing_leaves_nothing_in_any_tab_and_the_game_to_the_other(visit):
    key = "anns-key" * 4
    kept = {"player": {"key": key}, "puzzles": {"solved": {"1": "clean"}}}
    storage = {f"durak.{name}": json.dumps({"version": 1} | kept[name]) for name in kept}
    ann, boris = paired(visit(name="Ann", storage=storage), visit(name="Boris"))
    play_together([ann, boris], moves=2)
    ann.resign()
    expect(ann(".rating-change .failed")).to_be_visible()
    other_tab = ann.context.new_page()
    other_tab.goto("/find")
    expect(other_tab.locator(".field input")).to_have_value("Ann")

    expect(ann.open("/history")(".people-rating")).to_contain_text("from 1 rated game")
    ann.press("Erase my data")
    expect(ann("dialog[open] .danger")).to_be_visible()
    mend = ann.fake_answer("/player")
    ann.press("Erase")
    expect(ann("dialog .failed")).to_contain_text("isn't answering")
    assert key in ann.page.evaluate("JSON.stringify(localStorage)")
    mend()
    ann.forgive("ERR_FAILED")
    ann.press("Erase")
    expect(ann(".toast")).to_have_text("Your data has been erased.")
    other_tab.get_by_role("button", name="Find a game").click()
    expect(other_tab.locator(".field input")).to_have_value("")
    stored = ann.page.evaluate("JSON.stringify(localStorage)")
    assert [trace for trace in (key, "Ann", "clean", boris.table) if trace in stored] == []

    expect(boris.open("/history")(".past-game bdi")).to_contain_text("Player")
    expect(boris(".past-game .tag")).to_have_text("rated")


def test_a_server_that_pairs_nobody_does_not_offer_to(visit, real_server):
    ann = visit(server=real_server, storage={"durak.home": '{"version": 1, "pairing": true}'})
    expect(ann.open()(".large small")).to_contain_text("Throw-in for two")
    expect(ann(".find-game")).to_be_hidden()
    expect(ann.open("/find")("h1")).to_have_text("This server doesn't pair strangers")
