"""A result stays with those who played, whoever comes and goes. Other people are plain sockets."""

from playwright.sync_api import expect

from tests.support.browser.clipping import SIZES, WIDE_FONTS, clipped_text
from tests.support.browser.visitor import DESKTOP, PHONE, SIDEWAYS
from tests.support.clients import play_out
from tests.support.games import position

# The faces that the result touches, and the bubbles that are not on top.
COVERED = """() => {
    const panel = document.querySelector(".ending").getBoundingClientRect();
    const touched = (node) => {
        const { left, right, top, bottom } = node.getBoundingClientRect();
        return left < panel.right && right > panel.left && top < panel.bottom && bottom > panel.top;
    };
    const buried = (bubble) => {
        bubble.dataset.look = "reaction";
        Object.assign(bubble, { textContent: "Well played", style: "pointer-events: auto" });
        const { x, y, width, height } = bubble.getBoundingClientRect();
        const found = document.elementFromPoint(x + width / 2, y + height / 2);
        bubble.textContent = "";
        return found !== bubble;
    };
    const all = (selector) => [...document.querySelectorAll(selector)];
    const [faces, bubbles] = [all(".avatar, .plate, .tools"), all(".bubble")];
    const covered = [...faces.filter(touched), ...bubbles.filter(buried)];
    return [bubbles.length, covered.map((node) => node.className)];
}"""

HEIGHT_OUT_OF_SIGHT = "(panel) => panel.scrollHeight - panel.clientHeight"


def test_a_host_reviews_loses_his_friend_and_seats_a_bot(visit, server):
    table = server.create()
    ann = visit().take_seat(table, server.sit(table, "Ann"))
    bob = server.join(table, server.sit(table, "Bob"))
    expect(ann(".hand .card")).to_have_count(6)
    ann.page.keyboard.press("Tab")
    bob.send("resign")
    expect(ann(".ending h2")).to_be_focused()
    expect(ann(".verdict p")).to_contain_text("Bob resigned and is the durak.")
    expect(ann(".ending h2")).to_have_css("outline-style", "solid")
    ann.page.keyboard.press("Tab")
    server.join(table)
    expect(ann(".watchers")).to_be_visible()
    expect(ann("[data-again]")).to_be_focused()

    ann.press("Review")
    bob.send("rematch")
    expect(ann(".table-watch")).to_contain_text("Bob wants a rematch")
    ann.page.reload()
    expect(ann(".table-watch")).to_contain_text("Bob wants a rematch")
    assert table not in ann.page.url
    assert not bob.sync()["seats"][0]["away"]
    ann.press("Back to the table")
    ann.forgive("503")  # This server has no engine to review with.

    bob.send("leave")
    expect(ann(".ending .waiting")).to_have_text("Bob has left. A seat is free.")
    expect(ann(".tally li")).to_have_text(["AYou0", "Free", "BBob1"])
    ann.page.evaluate(WIDE_FONTS)
    for size in [*SIZES, PHONE]:
        ann.resize(size)
        assert ann(".ending").evaluate(HEIGHT_OUT_OF_SIGHT) == 0, size
    ann.press("Rematch")
    expect(ann(".ending .waiting")).to_contain_text("Waiting for someone to take the free seat")
    for answer in ("Cancel", "Add a bot"):
        assert server.get(f"/api/tables/{table}")["seats"][1]["name"] == "Bob"
        ann.press("Add a bot")
        ann.press("Easy")
        expect(ann("dialog")).to_contain_text("come back to it. The game will start at once")
        ann.press(answer)
    ann.wait_for_turn()
    ann.resign()
    expect(ann(".ending h2")).to_be_focused()
    ann.page.keyboard.press("Tab")
    ann.page.keyboard.press("Enter")
    expect(ann(".hand :focus")).to_have_count(1)
    for button in ("Menu", "Resign", "Resign", "Seats", "Free this seat"):
        ann.press(button)
    expect(ann('li[data-seat="1"] .name')).to_have_text("Free seat")


def test_a_watcher_takes_the_losers_seat_and_is_removed(visit, server):
    table = server.create()
    ann, bob = (server.join(table, server.sit(table, name)) for name in ("Ann", "Bob"))
    cy = visit(name="Ann").open(f"/t/{table}")
    expect(cy(".notice")).to_have_text("The table is full, so you are watching.")
    cy.press("Find my seat")
    expect(cy("dialog")).to_contain_text("private link")
    cy.press("Close")

    bob.send("resign")
    bob.sync()
    ann.send("set_seat", seat=1, kind="human")
    cy.press("Sit down")
    expect(cy("dialog form")).to_be_visible()
    cy.press("Sit down")
    expect(cy("dialog")).to_have_count(0)
    expect(cy(".notice")).to_have_text("At this table your name is Ann 2.")
    expect(cy(".ending h2")).to_have_text("Bob is the durak")
    expect(cy('.seat[data-seat="1"] .plate')).to_have_text("Bobdurak")
    expect(cy(".tally li")).to_have_text(["AAnn0", "AYou0", "BBob1"])
    expect(cy(".more .button:visible")).to_have_text(["Replay"])
    expect(cy(".deal-check.passed")).to_be_visible()
    cy.axe()

    cy.press("Chat")
    ann.send("set_seat", seat=1, kind="human")
    expect(cy(".gone h2")).to_have_text("The host has removed you from this table")
    expect(cy("dialog")).to_have_count(0)
    cy.press("Back to the table")
    expect(cy(".toolbar")).to_contain_text("You are watching")


def test_one_who_resigns_has_lost_whatever_the_bot_makes_of_his_cards(visit, server):
    table = server.create(rules={"players": 4, "deck": 24})
    ann = visit().take_seat(table, server.sit(table, "Ann"))
    others = [server.join(table, server.sit(table, name)) for name in ("Bob", "Cy", "Di")]
    expect(ann(".hand .card")).to_have_count(6)
    others[0].send("resign")
    expect(ann(".notice")).to_have_text("Bob resigned. A bot plays on.")
    ann.resign()
    expect(ann(".prompt")).to_have_text("You resigned and lost. A bot plays on")
    expect(ann(".dock .role")).to_have_text("resigned")
    expect(ann(".call")).to_be_hidden()

    for other in others:
        other.sync()
    view = play_out(*others)
    assert view["hand_sizes"][0] == 0, "the bot was to get her cards out"
    expect(ann(".ending h2")).to_have_text("You are the durak")
    expect(ann(".verdict p")).to_contain_text("You resigned. Bob resigned.")
    assert "bot" not in ann(".notice").text_content()
    for size in [(320, 568), PHONE, (568, 320), SIDEWAYS, (768, 1024), (1024, 600), DESKTOP]:
        ann.resize(size)
        assert ann.page.evaluate(COVERED) == [4, []], size

    ann.press("Review")
    for other in others:
        other.send("rematch")
    ann.page.evaluate("import('/static/core/settings.js').then(m => m.change({ language: 'ru' }))")
    expect(ann(".table-watch")).to_contain_text("3 игрока хотят ещё партию")
    assert not clipped_text(ann, [PHONE, (320, 568)])
    ann.forgive("503")


def test_resigning_does_not_wait_for_the_moves_still_to_be_shown(visit):
    game = position("7S 6C", "9S 6D 7D 8D", "10C JC QC KD")
    ann = visit(pace="slow").take_over(game)
    ann.wait_for_turn()
    # With its long timers stopped, the page can't get there move by move.
    ann.page.evaluate(
        "() => { const set = setTimeout; setTimeout = (run, ms) => ms > 400 || set(run, ms) }"
    )
    ann.tap("7S")
    ann.resign()
    expect(ann(".ending h2")).to_have_text("You are the durak")
