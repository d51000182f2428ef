import json
import math
import time

from playwright.sync_api import expect

from tests.support.browser.clipping import clipped_text
from tests.support.browser.nearby import PHOTOGRAPH
from tests.support.browser.other_browsers import firefox
from tests.support.browser.people import play_together
from tests.support.browser.visitor import POINT_FOR_A_MOVE, STATE
from tests.support.serving import wait_for

THREE = {"rules": {"players": 3, "deck": 24, "pace": "free"}}
# At this pace nothing happens by itself.
DUEL = {"rules": {"players": 2, "deck": 24, "pace": "one"}}
NO_CAMERA = """() => {
    const missing = new DOMException("", "NotFoundError");
    navigator.mediaDevices.getUserMedia = () => Promise.reject(missing);
}"""


def duel(phone):
    anna, boris = phone("Anna", friendsGame=DUEL), phone("Boris")
    anna.host()
    boris.join(anna)
    boris.sit_down()
    expect(boris(".hand .card")).to_have_count(6)
    return anna, boris


def play_on(players, moves):
    for _ in range(moves):
        made = str(int(players[0].moves) + 1)
        play_together(players, moves=1)
        wait_for(lambda made=made: {one.moves for one in players} == {made}, "the move")


def position(*players):
    wait_for(lambda: any(one.state() for one in players), "someone's turn")
    return [(one.moves, sorted(one.cards())) for one in players]


def test_three_play_a_whole_game_at_the_free_pace_and_each_keeps_it(phone):
    anna, boris, vera = phone("Anna", friendsGame=THREE), phone("Boris"), phone("Vera")
    anna.host()
    # Vera's camera app opens the link of the very code that Boris scans.
    link = anna.code
    vera.page.goto(link)
    expect(vera(".pairing .qr")).to_be_visible()
    assert clipped_text(anna) == []
    anna.resize((390, 844))
    anna.axe()
    boris.join(anna)
    expect(boris(".lobby")).to_contain_text("The host's phone holds all the cards")
    boris.sit_down()
    expect(anna(".seating")).to_contain_text("Boris")
    boris.go_to("/")
    expect(anna(".lobby").get_by_role("button", name="Reconnect")).to_be_visible()
    boris(".open-game").click()

    anna.press("Add a player")
    own = anna.code
    anna.scan_reply(vera)
    expect(anna(".problem")).to_contain_text("scanned a used code")
    for text, cause in ((own, "your own code"), (vera.code[:50], "cut short"), ("?", "not a code")):
        anna.paste(text)
        expect(anna(".problem")).to_contain_text(cause)
    anna.press("Show my code")
    vera.point_at(anna)
    vera.press("Scan again")
    expect(vera("[data-step='guest.show']")).to_be_visible()
    anna.scan_reply(vera)
    vera.wait_until_paired(anna)
    vera.sit_down()

    everyone = [anna, boris, vera]
    play_together(everyone)
    for guest in (boris, vera):
        expect(guest(".ending")).to_contain_text("Deal checked")
    # Home and the review cost no scan, and the review is of his own seat, on his own phone.
    anna.go_to("/")
    vera.press("Review")
    expect(vera(".board")).to_be_visible()
    assert "seat=2" in vera.page.url
    vera.press("Back to the table")
    anna(".open-game").click()
    for one in everyone:
        one.press("Rematch")
    for one in everyone:
        expect(one(".ending")).to_be_hidden()
    for seat, one in enumerate(everyone):
        games = one.history()
        expect(games).to_have_count(1)
        assert f"seat={seat}" in games.get_attribute("href")


def test_a_lost_connection_comes_back_by_itself_or_by_one_scan(phone, network):
    anna, boris = duel(phone)
    play_on([anna, boris], 2)
    before = position(anna, boris)
    with network.out_of_range():
        expect(boris(".host-lost")).to_be_visible()
        expect(anna(".guest-lost")).to_be_visible()
    expect(boris(".host-lost")).to_be_hidden()
    expect(anna(".guest-lost")).to_be_hidden()
    assert position(anna, boris) == before
    play_on([anna, boris], 2)

    before = position(anna, boris)
    boris.page.goto(f"{boris.phone.url}index.html")
    boris(".open-game").click()
    boris.press("Reconnect")
    anna.point_at(boris)
    anna.press("Reconnect")
    boris.wait_until_paired(anna)
    expect(boris(".hand .card")).not_to_have_count(0)
    assert position(anna, boris) == before
    expect(anna(".guest-lost")).to_be_hidden()


def test_a_killed_host_loses_no_move_and_an_absent_guest_no_game(phone, network):
    anna, boris = duel(phone)
    play_on([anna, boris], 3)
    before = position(anna, boris)[0]
    anna.kill()
    anna.reopen()
    anna(".open-game").click()
    wait_for(lambda: (anna.moves, sorted(anna.cards())) == before, "the same position")
    expect(anna(".guest-lost")).to_be_visible()
    assert clipped_text(anna) == []
    anna.resize((390, 844))
    anna.resign()
    anna.press("Menu")
    anna.press("Leave")
    expect(anna("dialog.small")).to_contain_text("A guest was cut off when a game ended")
    anna.press("Cancel")

    boris.press("Reconnect")
    anna.press("Reconnect")
    anna.scan_reply(boris)
    expect(anna(".problem")).to_contain_text("an old code")
    anna.press("Show my code")
    boris.point_at(anna)
    boris.press("Scan the host's code")
    expect(boris("[data-step='guest.show']")).to_be_visible()
    with network.out_of_range():
        anna.scan_reply(boris)
        expect(anna(".pairing")).to_contain_text("Turn on one phone's hotspot")
    anna.press("Begin again")
    boris.point_at(anna)
    shown = boris.code
    boris.press("Scan again")
    expect(boris(".pairing input[readonly]")).not_to_have_value(shown)
    anna.scan_reply(boris)
    boris.wait_until_paired(anna)
    expect(boris(".ending")).to_contain_text("Deal checked")
    expect(boris.history()).to_have_count(1)
    anna.press("Menu")
    anna.press("Leave")
    expect(anna("dialog.small")).not_to_contain_text("cut off")


def test_a_table_that_its_host_has_closed_in_the_lobby_stays_closed(phone):
    anna, boris = phone("Anna", friendsGame=THREE), phone("Boris")
    anna.host()
    boris.join(anna)
    boris.sit_down()
    expect(anna(".seating")).to_contain_text("Boris")
    anna.close_table()
    expect(anna(".home")).to_be_visible()
    anna.page.go_back()
    for one in (anna, boris):
        expect(one(".gone")).to_contain_text("The host has closed this table")


def test_a_guest_gets_nothing_that_is_not_his_and_gives_nothing_away(server, phone):
    """He comes from a server's page, where his key matters and his history is kept."""
    anna, gleb = phone("Anna", friendsGame=DUEL), phone("Gleb", at=server.url)
    anna.host()
    gleb.page.goto(f"{server.url}/nearby?{anna.code.partition('?')[2]}")
    anna.scan_reply(gleb)
    gleb.sit_down()
    expect(gleb(".hand .card")).to_have_count(6)
    key = json.loads(gleb.page.evaluate("() => localStorage['durak.player']"))["key"]
    assert key not in " ".join(gleb.page.evaluate("() => sent"))

    def answer(start, *frames):
        gleb.page.evaluate("(frames) => frames.forEach((one) => channel.send(one))", frames)
        found = "(start) => received.find((frame) => frame.startsWith(start))"
        return gleb.page.wait_for_function(found, arg=start).json_value().removeprefix(start)

    asked = ["GET /history", "GET /player/tables", f"POST /tables/{anna.table}/hint"]
    for number, request in enumerate(asked, 100):
        assert answer(f"answer {number} ", f"ask {number} {request} ").startswith("403")
    hello = {"type": "hello", "player": "whoever-holds-this-device-is-its-player"}
    view = json.loads(answer("say 200 ", "open 200 ", f"say 200 {json.dumps(hello)}"))
    assert (view["seat"], sorted(view["hand"])) == (1, sorted(gleb.cards()))

    for one in (anna, gleb):
        second = one.phone.open(one.page.url)
        expect(second(".gone")).to_contain_text("open in another tab")
        second.page.close()
    anna.resign()
    anna.close_table()
    expect(gleb(".gone")).to_contain_text("The host has closed this table")
    expect(gleb.history()).to_have_count(1)


def test_a_served_page_hosts_a_guest_with_no_camera_and_is_closed_at_once(server, phone, network):
    dina, boris = phone("Dina", at=server.url, friendsGame=DUEL), phone("Boris")
    dina.choose_way("Host a table nearby")
    dina.press("Keep on this device")
    expect(dina("dialog.install")).to_contain_text("plays with no network")
    dina.press("Close")
    dina.host()
    boris.page.evaluate(NO_CAMERA)
    with network.behind_a_router():
        boris.choose_way("Join a table nearby")
        expect(boris(".pairing")).to_contain_text("There is no camera")
        boris.paste(dina.code)
        dina.press("Next")
        dina.paste(boris.code)
        boris.sit_down()
        expect(boris(".hand .card")).to_have_count(6)
        assert server.http.get(f"/api/tables/{dina.table}").status_code == 404
        # With the server out of reach she can't be erased, and so the game must go on.
        dina.history()
        dina.page.evaluate("() => { window.online = fetch; fetch = () => Promise.reject() }")
        dina.press("Erase my data")
        dina("dialog .danger").click()
        expect(dina("dialog")).to_contain_text("Erasing didn't finish")
        dina.page.evaluate("() => { fetch = online }")
        dina.go_to("/")
        dina(".open-game").click()
        play_on([dina, boris], 1)
        # On Home he looks for games only now and then, and here never.
        boris.go_to("/")
        boris.page.evaluate("() => { for (let n = setTimeout(() => {}); n; n--) clearInterval(n) }")
        dina.resign()
        dina.close_table()
        boris.page.wait_for_function("() => channel.readyState === 'closed'")
    for one in (dina, boris):
        expect(one.history()).to_have_count(1)


class Firefox:
    """A laptop, whose camera shows only a test pattern. So codes are pasted into it."""

    PRESS = """() => {
        const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
        const found = [...scope.querySelectorAll("button")]
            .find((node) => node.checkVisibility() && node.textContent.includes(%s));
        found?.click();
        return Boolean(found);
    }"""
    PASTE = """() => {
        const field = document.querySelector(".pairing form input");
        if (field) field.value = %s;
        field?.form.requestSubmit();
        return Boolean(field);
    }"""

    def __init__(self, page):
        self.page, self._last = page, (0, 0)

    def wait_for(self, function):
        return wait_for(lambda: self.page.evaluate(function), function)

    def press(self, *names):
        for name in names:
            self.wait_for(self.PRESS % json.dumps(name))

    def paste(self, text):
        self.wait_for("() => document.querySelector('video')?.srcObject?.active")
        self.wait_for(self.PASTE % json.dumps(f"«{text[:70]}\n{text[70:]}» "))

    def photograph(self):
        return self.wait_for(PHOTOGRAPH)

    @property
    def moves(self):
        return self.page.evaluate("() => document.querySelector('.board')?.dataset.moves")

    def state(self):
        return self.page.evaluate(STATE)

    def move_by_clicks(self):
        point = self.page.evaluate(POINT_FOR_A_MOVE)
        if math.dist(point, self._last) < 20:
            time.sleep(0.6)  # Or it would be a double click, whose second half the page ignores.
        self._last = point
        self.page.click(*point)


def test_firefox_and_chromium_each_host_the_other(phone, url, tmp_path):
    anna = phone("Anna", friendsGame=DUEL)
    prefs = {"media.navigator.streams.fake": True, "media.navigator.permission.disabled": True}
    # The fake camera counts as a real one would, and loopback is no address.
    prefs |= {"media.navigator.permission.fake": True, "media.peerconnection.ice.loopback": False}
    with firefox(tmp_path, prefs) as page:
        fox = Firefox(page)

        def play():
            expect(anna(".hand .card")).to_have_count(6)
            play_on([anna, fox], 3)

        page.open(url)
        settings = json.dumps({"version": 1, "language": "en", "pace": "instant", "sound": False})
        page.evaluate(f"() => {{ localStorage['durak.settings'] = {json.dumps(settings)} }}")
        page.open(f"{url}index.html")
        anna.host()
        fox.press("Play with friends", "Join a table nearby")
        fox.paste(anna.code)
        anna.scan_reply(fox)
        fox.press("Sit down")
        play()
        anna.resign()
        anna.close_table()

        fox.wait_for("() => Boolean(document.querySelector('.gone'))")
        fox.press("Home", "Play with friends", "Host a table nearby", "Create")
        anna.point_at(fox)
        anna.choose_way("Join a table nearby")
        fox.press("Next")
        fox.paste(anna.code)
        anna.sit_down()
        play()
