"""No game is dropped, and seats follow their player to other browsers."""

import json

from playwright.sync_api import expect

from tests.support.browser.clipping import clipped_text
from tests.support.players import resign, sit_down
from tests.support.serving import wait_for

SHOW_TAB = "document.dispatchEvent(new Event('visibilitychange'))"
SIT_DOWN = """async ([table, commitment]) => {
    const { sitDown, savedSeat } = await import("/static/shared/tables/saved-seats.js");
    const refused = await sitDown(table, { game: 1, commitment }).catch((error) => error.code);
    return refused ?? savedSeat(table).notes.map((notes) => notes.entropy);
}"""
MARKS = "import('/static/shared/player/puzzle-marks.js')"


def stored(name, **fields):
    return {f"durak.{name}": json.dumps({"version": 1} | fields)}


def listed(server, key):
    tables = server.get("/api/player/tables", headers={"Durak-Player": key})["tables"]
    return {table["table_id"] for table in tables}


def begin_a_game(server, key):
    """A table at which the player has made a choice against a bot, and is to move again."""
    table = server.create("human", "easy")
    socket, choices = server.join(table, server.sit(table, "Ann", key)), 0
    while choices < 2:
        choices = len(socket.my_turn()["legal"])
        socket.move()
    socket.my_turn()
    socket.raw.close()
    return table


def test_home_lists_every_game_and_asks_before_leaving_people(visit, server):
    key = "h" * 32
    solo = [begin_a_game(server, key) for _ in range(4)]
    shared = server.create()
    server.sit(shared, "Ann", key)
    boris = server.join(shared, server.sit(shared, "<b>Boris"))
    if boris.view["legal"]:
        boris.move()

    # The list comes late, and moves no button.
    ann, held = visit(storage=stored("player", key=key)), []
    ann.page.route("**/api/player/tables", lambda route: held.append(route), times=1)
    play = ann.open()("nav .large")
    expect(play).to_contain_text("Throw-in for two")
    place = play.bounding_box()
    held[0].continue_()
    expect(ann(".latest")).to_contain_text("<b>Boris Your move")
    assert (play.bounding_box(), play.inner_text().split("\n")[0]) == (place, "New game")
    ann.axe()

    ann.press("Learn to play")
    expect(ann("dialog")).to_contain_text("<b>Boris is still at your table. It's your move.")
    ann.press("Cancel")
    for button in ("Choose a game", "Deal", "Back to that table"):
        ann.press(button)
    assert ann.wait_for_turn() and ann.table == shared
    assert listed(server, key) == {*solo, shared}

    ann.page.go_back()
    ann.press("New game")
    ann.press("Go on")
    ann.wait_for_turn()
    untouched = ann.table
    assert listed(server, key) == {*solo, shared, untouched}
    # He isn't asked twice, and a game that he never began doesn't stay.
    ann.press("Menu")
    ann.press("New game")
    ann.page.wait_for_url(lambda url: untouched not in url)
    expected = {*solo, shared, ann.table}
    wait_for(lambda: ann.wait_for_turn() and listed(server, key) == expected)

    ann.page.go_back()
    expect(ann(".folded .game-row").first).to_have_attribute("data-table", shared)
    ann.press("All 6")
    ann(f'dialog [data-table="{shared}"] .icon-button').click()
    expect(ann("dialog").last).to_contain_text("You leave <b>Boris at the table. If the game")
    ann.press("Remove")
    expect(ann("dialog .game-row")).to_have_count(5)
    assert boris.until(lambda view: view["seats"][0]["stand_in"])
    ann.press("Close")

    ann.page.route("**/api/player/tables", lambda route: route.abort(), times=1)
    ann(".latest .open-game").focus()
    ann.page.evaluate(SHOW_TAB)
    expect(ann(".unfinished .note")).to_contain_text("Retry")
    expect(ann(".latest")).to_contain_text("Continue the game")
    expect(ann(".latest .open-game")).to_be_focused()
    expect(ann(".turn")).to_have_count(0)
    begin_a_game(server, key)
    ann.press("Retry")
    expect(ann(".games-heading")).to_contain_text("All 6")
    expect(ann(".unfinished .note")).to_have_count(0)
    ann.forgive("ERR_FAILED")


def test_the_latest_game_and_a_series_are_named_in_full_on_a_narrow_phone(visit, server):
    key = "n" * 32
    seats = ["human", "normal", "normal", "normal"]
    socket = sit_down(server, key, *seats, rules={"players": 4, "transfer": "play"})
    socket.my_turn()
    ann = visit(storage=stored("player", key=key), language="ru")
    ann.tab.run_on_each_load("{ const { now } = Date; Date.now = () => now() + 25 * 60_000 }")
    faults = []
    for about in ("Переводной вчетвером", "В дураках 1:0:0:0"):
        expect(ann.open()(".latest small")).to_contain_text(about)
        faults += clipped_text(ann, [(360, 640), (320, 568), (667, 375)])
        resign(socket)
        socket.send("rematch")
        socket.until(lambda view: not view["outcome"])
    assert faults == []


def test_a_private_link_brings_seat_name_and_puzzles_to_another_address(visit, server):
    key, elsewhere = "l" * 32, server.url.replace("127.0.0.1", "localhost")
    table = begin_a_game(server, key)
    ann = visit().open_blank()
    own = stored("player", key=key) | stored("puzzles", solved={"1": "clean", "2": "helped"})
    ann.page.evaluate("(own) => Object.assign(localStorage, own)", own)
    ann.open().press("Other device")
    ann.press("Make my private link")
    link = ann(".link-card input").input_value()
    expect(ann(".link-card")).to_contain_text("only in browsers on this computer")
    for button in ("Close", "Other device"):
        ann.press(button)
    expect(ann(".link-card input")).to_have_value(link)

    def paste(text):
        ann.page.evaluate(
            "import('/static/shared/player/private-link.js').then(m => m.explainOtherDevice())"
        )
        ann("dialog form input").fill(text)
        ann.press("Open")

    paste(link)
    expect(ann("h1")).to_have_text("Your games are already here")

    expect(ann.open(elsewhere)("nav .large")).to_contain_text("Play")
    ann.page.evaluate(f"{MARKS}.then((marks) => marks.markPuzzle(2, 'clean'))")
    paste(link[:-1])
    expect(ann("h1")).to_have_text("This link doesn't work")
    ann.page.route("**/links/check", lambda route: route.abort(), times=1)
    ann.open(f"{elsewhere}/link#{link.partition('#')[2]}").press("Try again")
    expect(ann(".panel")).to_contain_text("Only use a link that you made yourself")
    expect(ann.page).to_have_url(f"{elsewhere}/link")
    ann.axe()

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    ann.page.route("**/links/use", lose_the_answer, times=1)
    ann.press("I made this link")
    expect(ann(".toast")).to_contain_text("server")
    ann.press("I made this link")
    assert ann.wait_for_turn() and ann.table == table
    assert json.loads(ann.page.evaluate("localStorage['durak.settings']"))["name"] == "Ann"
    marks = ann.page.evaluate(f"{MARKS}.then((marks) => marks.puzzleMarks())")
    assert marks == {"1": "clean", "2": "clean"}
    ann.page.go_back()
    expect(ann("h1").first).to_have_text("Open your private link again")

    # Sitting down again, after a lost answer or in the other browser, takes no second seat,
    # and notes no randomness that the deal lacks.
    created = server.post("/api/tables", {})
    sitting = [created["table"], created["commitment"]]
    ann.page.route("**/seats", lose_the_answer, times=1)
    assert ann.page.evaluate(SIT_DOWN, sitting) == "offline"
    noted = ann.page.evaluate(SIT_DOWN, sitting)
    assert ann.open().page.evaluate(SIT_DOWN, sitting) == []
    server.sit(created["table"], "Boris")
    view = server.get(f"/api/tables/{created['table']}")
    assert [seat["name"] for seat in view["seats"]] == ["Ann", "Boris"]
    assert noted == view["fairness"]["entropy"][:1]
    ann.forgive("Failed to load resource")


def test_one_who_has_resigned_finds_the_table_where_the_others_play_on(visit, server):
    key, table = "r" * 32, server.create(rules={"players": 3})
    tokens = [server.sit(table, "Ann", key), server.sit(table, "Bob"), server.sit(table, "Cy")]
    seat, *_others = (server.join(table, token) for token in tokens)
    seat.send("resign")
    seat.until(lambda view: view["seats"][0]["resigned"])
    ann = visit(storage=stored("player", key=key)).open()
    expect(ann(".latest")).to_contain_text("Bob and Cy You resigned")
    ann.press("New game")  # Nobody waits for her moves, so she isn't asked.
    ann.wait_for_turn()
    assert ann.table != table
    seat.send("leave")
    seat.close_code()
    assert listed(server, key) == {ann.table}
