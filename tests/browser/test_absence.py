"""Waiting for someone who is away, keeping a series, and forgetting a name."""

from playwright.sync_api import expect

from tests.support.browser.clipping import clipped_text
from tests.support.browser.people import sit_down
from tests.support.browser.visitor import PHONE
from tests.support.serving import wait_for

COUNT_WAKE_LOCKS = """window.awake = 0;
    Object.defineProperty(navigator, "wakeLock", {
        value: { request: async () => (awake++, { release: () => awake-- }) },
    })"""


def friends(visit):
    host = visit()
    host.tab.run_on_each_load(COUNT_WAKE_LOCKS)
    host.open().invite_by_link()
    host(".field input").fill("Ann")
    host.press("Create the table")
    expect(host(".lobby")).to_be_visible()
    return host, sit_down(visit(), f"/t/{host.table}", "Borislav")


def test_a_friends_table_waits_with_the_screen_on_until_a_bot_is_asked_to_play(visit, server):
    ann, boris = friends(visit)
    boris.open()
    expect(ann('.seat[data-seat="1"] .role')).to_have_text("away")
    if server.get(f"/api/tables/{ann.table}")["turn"] == 0:
        assert ann.wait_for_turn()
        ann.move_by_clicks()
    expect(ann(".notice")).to_have_text("Borislav is away. The game waits.")
    assert clipped_text(ann, [(320, 568), (568, 320)]) == []
    ann.resize(PHONE)
    ann.press("Let a bot play for Borislav")
    expect(ann(".notice")).to_have_text("A bot is playing for Borislav.")
    assert ann.wait_for_turn()
    assert ann.page.evaluate("awake") == 1
    ann.press("Menu")
    ann.press("Home")
    wait_for(lambda: ann.page.evaluate("awake") == 0, "the screen to be let go")


def test_an_erased_name_leaves_an_open_table(visit, server):
    ann, boris = friends(visit)
    for one, line in [(ann, "Oh"), (boris, "I live at number 5")]:
        one.press("Chat")
        one("dialog input[type=text]").fill(line)
        one.press("Send")
        expect(ann(".chat-lines")).to_contain_text(line)
    boris.page.keyboard.press("Escape")
    boris.resign()
    expect(ann(".verdict")).to_contain_text("Borislav resigned")
    key = boris.page.evaluate("JSON.parse(localStorage['durak.player']).key")
    server.http.delete("/api/player", headers={"Durak-Player": key}).raise_for_status()
    expect(ann(".verdict")).to_contain_text("Player 2 resigned")
    ann.press("Chat")
    expect(ann(".chat-lines p")).to_have_text(["AnnOh"])
    assert [text for text in ("Borislav", "number 5") if text in ann.page.content()] == []


def test_a_series_outlasts_the_chooser_the_menu_and_home(visit):
    ann = visit().open()
    ann.press("Play")
    expect(ann(".board[data-moves]")).to_be_visible()
    series = ann.table
    ann.resign()
    expect(ann(".ending")).to_be_visible()
    ann(".pill.game").click()
    expect(ann.page.get_by_role("switch", name="Keep the score")).to_be_checked()
    ann.press("Deal")
    expect(ann(".ending")).to_be_hidden()
    ann.press("Menu")
    at_table = ["Home", "New game", "Resign", "Score and rules", "Turn the sound on"]
    expect(ann(".drawer .entry")).to_have_text([*at_table, "Rules and tips", "Settings"])
    for label in ("New game", "New series"):
        ann.press(label)
    expect(ann(".toolbar .score")).to_be_hidden()

    ann.open().press("All 2")
    ann(f'dialog [data-table="{series}"] .open-game').click()
    expect(ann(".toolbar .score span")).to_have_text(["1", "0"])
    # Tables are timed to the second, and of two in one second Home puts the running game first.
    ann.page.wait_for_timeout(1500)
    ann.resign()
    expect(ann(".ending")).to_be_visible()
    expect(ann.open()(".latest")).to_contain_text("2:0")
    ann.press("Continue the series")
    ann.press("Choose a game")
    ann.page.get_by_role("switch", name="Keep the score").uncheck()
    with ann.page.expect_response(f"**/api/player/tables/{series}"):
        ann.press("Deal")
    expect(ann.open()(".latest")).to_contain_text("Continue the game")
    expect(ann(f'[data-table="{series}"]')).to_have_count(0)
