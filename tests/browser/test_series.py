"""An evening at one table: the score, the result, and what the host changes between games."""

import pytest
from playwright.sync_api import expect

from durak.records import Record, dumps
from durak.rules import Customs
from tests.support.browser.clipping import clipped_text
from tests.support.browser.device import Device
from tests.support.browser.wire import Wire
from tests.support.games import position

SMALL = [(568, 320), (320, 568)]
OUT_OF_TOOLBAR = """() => [...document.querySelectorAll(".toolbar button")].filter((node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const corners = [[left + 3, (top + bottom) / 2], [(left + right) / 2, bottom - 3]];
    const covered = corners.some((point) => !node.contains(document.elementFromPoint(...point)));
    return node.checkVisibility() && covered;
}).map((node) => node.className)"""


def resign(visitor):
    visitor.resign()
    expect(visitor(".ending")).to_be_visible()


@pytest.mark.both_hosts
def test_against_bots_sixes_are_hung_and_the_score_outlasts_a_change_of_game(visit):
    ann, game = visit((320, 568)).open(), position("6S 6D", "7C 8C", pace="several")
    customs = {"epaulettes": "hung", "lead": "after-durak"}
    start = {"record": dumps(Record(game, customs=Customs(**customs)))}
    table = ann.server.create("human", "normal", customs=customs, **{"from": start})
    ann.take_seat(table, ann.server.sit(table, "")).wait_for_turn()
    expect(ann(".score")).to_be_hidden()
    ann.finish()
    expect(ann(".verdict p")).to_contain_text("Sixes on the shoulders: Vaska gets epaulettes!")
    expect(ann(".hung i")).to_have_count(2)
    cards = "seven of clubs, eight of clubs, six of diamonds, six of spades"
    expect(ann(".left-cards > div")).to_have_accessible_name(f"Vaska, left with: {cards}")
    expect(ann(".ending .waiting")).to_have_text("You lead next.")

    ann(".ending").get_by_role("button", name="Choose a game").click()
    ann.choose("Other")
    ann.choose("6")
    ann.press("Deal")
    expect(ann(".seat")).to_have_count(6)
    expect(ann(".score span")).to_have_text(["0", "1", "0", "0", "0", "0"])
    view = ann.server.get(f"/api/tables/{table}")
    assert (ann.table, view["game"], view["opening"]["attacker"]) == (table, 2, 2)
    ann.wait_for_turn()
    for size in SMALL:
        ann.resize(size)
        assert ann.page.evaluate(OUT_OF_TOOLBAR) == [], size
    resign(ann)
    # A device doesn't report on its own deal.
    expect(ann(".deal-check.passed")).to_have_count(0 if isinstance(ann.server, Device) else 1)

    ann(".pill.game").click()
    for choice in ("Throw-in for two", "Easy"):
        ann.choose(choice)
    ann.press("Deal")
    expect(ann(".score span")).to_have_text(["1", "0"])
    expect(ann(".score small")).to_have_text("times durak")
    ann(".score").click()
    expect(ann("dialog .tally li")).to_have_text(["You1", "Bunny0", "Vaska1"])
    expect(ann("dialog .summary")).to_contain_text("Throw-in for two")
    assert not clipped_text(ann, SMALL)


def test_a_host_changes_chairs_and_rules_and_waits_out_a_dead_connection(visit, server):
    table = server.create(rules={"players": 4, "deck": 24})
    ann = visit((320, 568), wired=True)
    wire = Wire(ann)
    ann.take_seat(table, server.sit(table, "Ann"))
    bob = server.join(table, server.sit(table, "Bob"))
    ann.press("Add a chair")
    expect(ann(".summary")).to_contain_text("Throw-in for five · 36 cards")
    assert not clipped_text(ann, SMALL)
    ann.page.get_by_role("button", name="Remove this chair").first.dblclick(delay=60)
    expect(ann(".seating li")).to_have_count(4)
    ann.press("Start with two")
    expect(ann(".hand .card")).to_have_count(6)
    assert bob.sync()["rules"]["players"] == 2

    bob.send("resign")
    for button in ("Seats and rules", "Change the rules"):
        ann.press(button)
    for choice in ("Transfer", "30 s"):
        ann.choose(choice)
    wire.cut()
    expect(ann(".notice")).to_contain_text("Reconnecting")
    ann.press("Save")
    for words in (".notice", ".toast"):
        expect(ann(words)).to_contain_text("Then the table will be changed")
    wire.mend()
    expect(ann(".summary")).to_contain_text("30 seconds a move")
    view = bob.sync()
    assert (view["next_rules"]["transfer"], view["tally"]["durak"]) == ("play", [0, 1])

    # The last one asks for the deal while the host is still choosing.
    for button in ("Close", "Rematch", "Seats and rules", "Change the rules"):
        ann.press(button)
    ann.choose("Simple")
    bob.send("rematch")
    expect(ann(".toast")).to_contain_text("The cards have been dealt")
    expect(ann("dialog")).to_have_count(0)
    assert bob.sync()["rules"]["transfer"] == "play"


def test_a_guest_is_told_of_changes_and_keeps_his_game_when_his_seat_shifts(visit, server):
    table = server.create("human", "easy", "human", rules={"players": 3})
    ann = server.join(table, server.sit(table, "Ann"))
    cy = visit(name="Cy").open(f"/t/{table}")
    cy.press("Sit down")
    expect(cy(".hand .card")).to_have_count(6)
    ann.sync()
    ann.send("resign")
    ann.sync()
    resign(cy)
    ann.send("remove_seat", chairs=3, seat=1)
    expect(cy(".tally li:not(.former)")).to_have_text(["AAnn1", "CYou1"])
    ann.send("set_table", customs={"redeal": True})
    told = "Next: throw-in for two, redeal on five of a suit."
    expect(cy(".ending .waiting")).to_have_text(told)
    expect(cy(".notice")).to_have_text("Now: redeal on five of a suit.")

    cy.page.reload()
    expect(cy(".ending .waiting")).to_have_text(told)
    expect(cy(".seat[data-own]")).to_have_attribute("data-seat", "2")
    expect(cy(".deal-check.passed")).to_be_visible()
    cy.press("Rematch")
    ann.send("rematch")
    expect(cy(".seat")).to_have_count(2)
    ann.send("resign")
    cy(".deal-check.passed").click()
    expect(cy(".checks")).to_contain_text("Your browser's randomness went into the shuffle")
    expect(cy(".checks")).to_contain_text("came from that deck, in order")
    cy.press("Close")
    ann.send("leave")
    cy.press("Seats and rules")
    expect(cy("dialog").get_by_role("button", name="Change the rules")).to_be_visible()


def test_the_host_goes_on_without_the_one_who_was_to_lead(visit, server):
    table = server.create(rules={"players": 3}, customs={"lead": "at-durak"})
    ann = visit(language="ru").take_seat(table, server.sit(table, "Анна"))
    bob, kostya = (server.join(table, server.sit(table, name)) for name in ("Bob", "Константин"))
    for guest in (bob, kostya):
        guest.sync()
        guest.send("resign")
    for button in ("Меню", "Сдаться", "Сдаться"):
        ann.press(button)
    status = ann(".ending .waiting")
    expect(status).to_have_text("Следующую начинает Константин.")
    kostya.send("leave")
    expect(status).to_have_text("Константин уже не за столом. Есть свободное место.")

    ann.press("Места и правила")
    assert not clipped_text(ann, [(320, 568), (360, 640), (390, 844)])
    for _ in ("the button", "the question"):
        ann.press("Начать вдвоём")
    expect(ann("dialog")).to_have_count(0)
    expect(status).to_contain_text("Ждём")


def test_a_crowded_result_leaves_out_its_tally_and_does_not_scroll(visit, server):
    table = server.create(rules={"players": 6}, customs={"lead": "at-durak"})
    ann = visit((320, 568), language="ru").take_seat(table, server.sit(table, "Анна"))
    names = ("Александра", "Константин", "Маша", "Владимир", "Екатерина")
    guests = [server.join(table, server.sit(table, name)) for name in names]
    for guest in guests:
        guest.send("leave")
        guest.close_code()
    expect(ann(".hand .card")).not_to_have_count(0)
    server.join(table, guests[0].token).send("resign")
    for button in ("Меню", "Сдаться", "Сдаться"):
        ann.press(button)
    expect(ann(".ending")).to_contain_text("Начать вдвоём")
    expect(ann(".verdict")).to_contain_text("Вы сдались. Александра сдаётся.")
    for size in SMALL:
        ann.resize(size)
        assert ann(".ending").evaluate("node => node.scrollHeight - node.clientHeight") == 0, size
    expect(ann(".ending .tally")).to_be_hidden()
    ann.resize((768, 1024))
    expect(ann(".ending .tally p")).to_be_visible()
    ann(".score").click()
    expect(ann("dialog .tally p")).to_have_text("Сколько раз в дураках за 1 партию")
    expect(ann("dialog .tally li:visible .name")).to_have_text(["Вы", "Александра"])
