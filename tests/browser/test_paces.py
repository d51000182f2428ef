"""Moves made before one's turn, at the free pace, and in a hurry. Hearts are trumps."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from durak.records.views import rules_json
from durak.service.tables.dealt_game import DealtGame
from durak.service.tables.documents import dump_table, load_table
from tests.support.browser.visitor import centre
from tests.support.browser.wire import Wire
from tests.support.games import play, position
from tests.support.serving import wait_for

TAP_AS_IT_CHANGES = """() => {
    const button = document.querySelector(".call");
    new MutationObserver((_, watcher) => {
        if (button.dataset.move !== "take") return;
        watcher.disconnect();
        button.click();
        window.tapped = true;
    }).observe(button, { attributes: true });
}"""
TAP_THE_CLOTH_AT_ONCE = """new MutationObserver((_, watcher) => {
    watcher.disconnect();
    document.querySelector(".cloth").click();
}).observe(document, { subtree: true, attributeFilter: ["data-moves"] })"""
# How long a board takes over some views, by a clock that moves only while the board sleeps.
TIME_TO_SHOW = """async ([[first, ...views], live, taps]) => {
    const { Board } = await import("/static/board/board.js");
    const [leaving, later] = [new AbortController(), setTimeout];
    const board = new Board({ signal: leaving.signal, live, onMove() {}, passes: () => true });
    let now = 0;
    performance.now = () => now;
    window.setTimeout = (action, ms) => later(() => action((now += ms <= 40 ? ms + 1 : 0)));
    board.jump(first);
    const shown = views.map((view) => board.show(view));
    if (taps) board.element.click();
    await Promise.all(shown);
    leaving.abort();
    window.setTimeout = later;
    return now / 1000;
}"""


def table_of_people(server, game, names):
    """Its id and tokens. No route deals people known cards, so this stores such a table."""
    table = server.create(*["human"] * len(names), rules=rules_json(game.rules)["rules"])
    tokens = [server.sit(table, name) for name in names]
    with closing(sqlite3.connect(server.data / "durak.sqlite3", isolation_level=None)) as database:
        [(document,)] = database.execute("SELECT document FROM tables WHERE id = ?", [table])
        copy = load_table(document)
        dealt = DealtGame.of(game, copy.customs)
        dealt.id, dealt.revision = copy.latest.id, game.ply
        copy.id, copy.latest = table[::-1], dealt
        add = "INSERT INTO tables (id, document) VALUES (?, ?)"
        database.execute(add, [copy.id, dump_table(copy)])
    return copy.id, tokens


def with_friends(visit, server, game, **options):
    """Bob leads at Cy, and they are plain sockets. Ann may throw in, and has a page."""
    table, tokens = table_of_people(server, game, ["Bob", "Cy", "Ann"])
    ann = visit(wired=True, **options)
    wire = Wire(ann)
    ann.take_seat(table, tokens.pop())
    expect(ann(".board")).to_have_attribute("data-moves", str(game.ply))
    return ann, wire, *[server.join(table, token) for token in tokens]


def moves(socket, text):
    for move in text.split():
        socket.sync()
        socket.move(move)


def arrives(ann, socket, count):
    """Her wire carries messages only while the test talks to her page."""
    wait_for(lambda: ann.page.title() and socket.sync()["moves"] == count)


def shows(ann, count):
    expect(ann(".board")).to_have_attribute("data-moves", str(count))


def test_a_choice_in_advance_is_made_on_the_turn_unless_its_situation_has_gone(visit, server):
    game = position("7S 6C 6D", "9S 9D 9C 10C QD AS", "7D 7C 9H JD", pace="one")
    ann, _, bob, cy = with_friends(visit, server, play(game, "7S"))
    early = ann.page.get_by_role("button", name="Pass in advance")
    for _ in range(2):
        ann.tap("7C")
    expect(ann("[data-picked]")).to_have_count(0)
    ann.page.keyboard.press("d")
    expect(early).to_have_attribute("aria-pressed", "true")

    # A card takes the place of the pass.
    moves(cy, "7S/9S")
    shows(ann, 2)
    ann.tap("7D")
    expect(early).to_have_attribute("aria-pressed", "false")
    expect(ann.card("7D")).to_have_attribute("aria-pressed", "true")
    expect(ann(".announcements")).to_contain_text("seven of diamonds on your turn")
    ann.axe()
    moves(bob, "done")
    shows(ann, 4)

    # A card that was meant to be beaten is not handed to one who takes.
    ann.tap("9H")
    moves(cy, "take")
    shows(ann, 5)
    expect(ann("[data-picked]")).to_have_count(0)
    early.click()
    moves(bob, "done")
    shows(ann, 7)
    assert [step["move"] for step in bob.sync()["steps"][3:]] == ["7D", "take", "done", "done"]


def test_a_pass_in_advance_outlasts_the_answer_that_it_did_not_wait_for(visit, server):
    game = position("7S 7C 6D", "9S 10C JC QD AS", "9D 10H JD KD", pace="one")
    ann, _, bob, cy = with_friends(visit, server, play(game, "7S"))
    early = ann.page.get_by_role("button", name="Pass in advance")
    early.click()
    moves(cy, "7S/9S")
    moves(bob, "done")
    arrives(ann, bob, 4)
    assert bob.view["steps"][-1]["end"]

    # One chosen with all covered was meant for those ranks only.
    game = position("7S 7C 6D", "9S 10C JC QD AS", "9D 10H JD KD", pace="one")
    ann, _, bob, cy = with_friends(visit, server, play(game, "7S 7S/9S"))
    early = ann.page.get_by_role("button", name="Pass in advance")
    early.click()
    moves(bob, "7C")
    shows(ann, 3)
    expect(early).to_have_attribute("aria-pressed", "true")
    moves(cy, "7C/10C")
    expect(early).to_have_attribute("aria-pressed", "false")


def test_a_lead_on_its_way_leaves_only_its_rank_to_play(visit, server):
    game = position("7S 6C 6D", "9S 9D 10C", "9C 9H JD QD", pace="free", attacker=2)
    ann, wire, bob, _ = with_friends(visit, server, game)
    wire.hold()
    ann.tap("9C")
    expect(ann(".prompt")).to_have_text("Add a card of a rank on the table?")
    assert ann.cards('[data-state="playable"]') == ["9H"]
    ann.tap("9H")
    expect(ann(".prompt")).to_have_text("Bob is defending…")
    ann.press("Pass")
    arrives(ann, bob, 3)
    assert bob.view["passed"] == [2]


def test_cards_are_thrown_in_without_waiting_and_the_loser_of_a_race_gets_his_back(visit, server):
    game = position("7S 9C 6D", "9S 10D 10C 10H", "7D 7C 7H JD", pace="free")
    ann, wire, bob, cy = with_friends(visit, server, play(game, "7S"))

    # Her card stays under her finger while the defender covers.
    ann.page.mouse.move(*ann.index_of("7D"))
    ann.page.mouse.down()
    ann.page.mouse.move(*centre(ann(".stock")), steps=2)
    held = ann.index_of("7D")
    moves(cy, "7S/9S")
    expect(ann(".countdown")).to_have_text(re.compile("[1-4]"))
    assert ann.index_of("7D") == held

    # She hears nothing, and goes on. Bob's card is there before her third.
    wire.hold()
    ann.page.mouse.up()
    ann.tap("7C")
    expect(ann(".on-table .card")).to_have_count(4)
    arrives(ann, bob, 4)
    moves(bob, "9C")
    ann.tap("7H")
    expect(ann(".on-table .card")).to_have_count(5)
    wire.release()
    expect(ann(".prompt")).to_have_text("Too late: the table is full")
    assert sorted(ann.cards()) == ["7H", "JD"]
    expect(ann(".toast")).to_have_count(0)


def test_a_lapsed_pass_is_asked_again_and_a_tap_meant_for_pass_does_not_take(visit, server):
    game = position("7S 6C 6D", "7D 9S 9D 10C", "8C JD QD", pace="free", transfer="play")
    ann, wire, bob, cy = with_friends(visit, server, play(game, "7S"))
    button = ann(".call")
    expect(button).to_have_text("PassD")
    expect(ann.page).to_have_title("Durak")
    ann.page.wait_for_timeout(350)
    wire.hold()
    moves(cy, "transfer:7D")
    # The tap comes with the view, however busy the machine is.
    ann.page.evaluate(TAP_AS_IT_CHANGES)
    wire.release()
    expect(ann.page).to_have_title("Your move! – Durak")
    ann.wait_for_turn()
    assert ann.page.evaluate("tapped") and not bob.sync()["bout"]["taking"]

    game = position("7S 6C 6D", "9S 9D 10C", "9C JD QD", pace="free")
    ann, wire, bob, cy = with_friends(visit, server, play(game, "7S"))
    own = ann(".seat[data-own] .role")
    wire.hold()
    moves(cy, "7S/9S")
    ann.press("Pass")
    expect(own).to_have_text("passed")
    wire.release()
    expect(own).to_have_text("throw in")

    # A card on a dead connection is not sent once the bout is over.
    wire.cut()
    ann.tap("9C")
    bob.until(lambda view: not view["table"])
    expect(ann(".countdown")).to_have_count(0)
    wire.mend()
    expect(ann(".prompt")).to_contain_text("Too late")
    assert "9C" in ann.cards()


def test_a_tap_on_the_table_hurries_the_bots_and_the_next_does_not_transfer(visit):
    game = position("7C 8C JD QD", "6S 6D AC KC", "7S AS AD KD", attacker=2, transfer="play")
    ann = visit(pace="slow")
    ann.tab.run_on_each_load(TAP_THE_CLOTH_AT_ONCE)
    ann.take_over(game).wait_for_turn()
    ann(".spare").tap()
    expect(ann(".chooser button")).to_have_text(["Transfer"])


def test_two_long_bouts_of_others_are_shown_in_six_seconds_and_a_tap_halves_that(visit, server):
    hands = "AC AD AS", "6S 6C 6D KS", "7S 7C 7D 8H 9S 9C 9D KC", "7H 10S 10C 10D JH QS QC"
    table, tokens = table_of_people(server, position(*hands, attacker=1, pace="several"), "ABCD")
    sockets = [server.join(table, token) for token in tokens]
    views = [sockets[0].sync()]
    first = "6S 6C 6D done 6S/7S 6C/7C 6D/7D done done done"
    second = "9S 9C 9D done 9S/10S 9C/10C 9D/10D done done done"
    for move in f"{first} {second} QS QC done".split():
        moves(sockets[views[-1]["turn"]], move)
        views.append(sockets[0].until(lambda view: view["moves"] == len(views)))
    page = visit(pace="normal", motion=True).open().page
    at_leisure, live, hurried = (
        page.evaluate(TIME_TO_SHOW, [views, *how]) for how in ((0, 0), (1, 0), (1, 1))
    )
    assert at_leisure > 10 and 4 < live < 6 and hurried < live / 2
