"""What is tapped on a dead connection, and what everyone is told of it."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser.wire import Wire


def sitting_with_bob(visit, server, alter=lambda message: None):
    """Bob is the host, and a plain socket. Ann sits down in the page."""
    table = server.create()
    bob = server.join(table, server.sit(table, "Bob"))
    ann = visit(name="Ann", wired=True)
    wire = Wire(ann, alter)
    ann.open(f"/t/{table}").press("Sit down")
    expect(ann(".hand .card")).to_have_count(6)
    return ann, wire, bob


def stored(visitor, name):
    return json.loads(visitor.page.evaluate(f"localStorage['durak.{name}']"))


def test_no_line_of_chat_is_lost_or_said_twice_and_a_removed_player_is_told(visit, server):
    ann, wire, bob = sitting_with_bob(visit, server)
    field, problem = ann("dialog input[type=text]"), ann(".chat-problem")
    ann.press("Chat")
    field.fill("\u200b")
    field.press("Enter")
    expect(problem).to_have_text("Not sent: the message is empty.")
    expect(field).to_have_value("\u200b")

    # It arrives, but she doesn't hear so, and tries again.
    wire.down = False
    field.fill("one")
    for _ in range(2):
        field.press("Enter")
    wire.cut()
    expect(problem).to_have_text("Not sent: the connection was lost.")
    wire.mend()
    expect(field).to_have_value("")
    expect(problem).to_be_empty()

    wire.cut()
    field.fill("two")
    field.press("Enter")
    expect(problem).to_have_text("Not sent: the connection was lost.")
    wire.mend()
    expect(ann(".notice")).to_be_empty()
    field.press("Enter")
    expect(ann(".chat-lines p")).to_have_text(["Annone", "Anntwo"])
    bob.sync()
    assert [line["text"] for line in bob.seen if line["type"] == "chat"] == ["one", "two"]
    ann.press("Close")

    wire.cut()
    bob.send("chat", text="three")
    bob.sync()
    wire.mend()
    expect(ann("[data-count][aria-label^=Chat]")).to_have_attribute("data-count", "1")

    wire.near.send(json.dumps({"type": "error", "code": "damaged", "about": "hello"}))
    wire.near.close(code=4001)
    expect(ann(".gone")).to_contain_text("the data is damaged")
    assert stored(ann, "tickets")["list"][0]["token"]
    ann.press("Try again")
    expect(ann('.hand [role="button"]')).to_have_count(6)

    wire.cut()
    ann.resign()
    expect(ann(".notice")).to_contain_text("Your resignation will be sent")
    bob.send("resign")
    bob.send("set_seat", seat=1, kind="human")
    bob.sync()
    wire.mend()
    expect(ann(".gone h2")).to_have_text("The host has removed you from this table")
    expect(ann(".notice")).to_be_empty()


def test_the_deal_check_blames_the_server_only_for_a_number_that_it_held(visit, server):
    forged = {}
    ann, wire, bob = sitting_with_bob(
        visit, server, lambda message: message["type"] == "rematch" and message.update(forged)
    )
    phone = server.socket(ann.table)
    phone.send("hello", player=stored(ann, "player")["key"])

    def play(game, verdict):
        expect(ann(".ending")).to_be_hidden()
        assert bob.sync()["game"] == game
        bob.send("resign")
        expect(ann(".deal-check")).to_have_text(verdict)

    play(1, "Deal checked")

    # The socket looks open, and the page finds out by itself that it isn't.
    bob.send("rematch")
    wire.go_silent()
    ann.press("Rematch")
    expect(ann(".notice")).to_contain_text("you will ask for a rematch")
    play(2, "Deal checked")

    # Her phone is quicker, so the tap that waited must not ask for yet another game.
    wire.cut()
    ann.press("Rematch")
    for socket in (phone, bob):
        socket.send("rematch", entropy="c0ffee")
        socket.sync()
    wire.mend()
    play(3, "Deal checked, without your number")
    assert not bob.sync()["seats"][1]["ready"]

    # Her phone's number replaces one that the server had.
    ann.press("Rematch")
    expect(ann(".ending .waiting")).to_have_text("Waiting for Bob.")
    for socket in (phone, bob):
        socket.send("rematch", entropy="decade")
        socket.sync()
    play(4, "Deal checked, without your number")

    forged["entropy"] = "00"
    ann.press("Rematch")
    expect(ann(".ending .waiting")).to_have_text("Waiting for Bob.")
    bob.send("rematch")
    play(5, "The deal failed its check")


def test_absence_is_told_to_both_sides(visit, server):
    ann, wire, bob = sitting_with_bob(visit, server)
    table, notice = ann.table, ann(".notice")
    bob.close()
    expect(notice).to_have_text(re.compile(r"Bob is away\. A bot takes over in \d+\ss\."))
    expect(notice).not_to_have_text(notice.text_content())
    bob = server.join(table, bob.token)
    expect(notice).to_be_empty()

    if bob.view["legal"]:
        bob.move()
    ann.wait_for_turn()
    wire.cut()
    ann.move_by_clicks()
    expect(notice).to_contain_text("Your move will be sent")
    for button in ("Menu", "Leave the table", "Leave the table"):
        ann.press(button)
    ply = bob.sync()["ply"]
    wire.mend()
    expect(ann(".board")).to_have_count(0)
    assert bob.until(lambda view: view["seats"][1]["stand_in"])["ply"] == ply + 1

    while not bob.my_turn()["seats"][1]["stand_in_moves"]:
        bob.move()
    moves = bob.view["seats"][1]["stand_in_moves"]
    ann.page.go_back()
    expect(notice).to_contain_text(f"A bot made {moves} move")
    # Later news waits its turn.
    bob.send("leave")
    expect(ann('.seat[data-seat="0"] .role')).to_have_text("bot plays")
    expect(notice).to_have_text("Bob has left the table. A bot plays on.")


def test_a_hosts_changes_of_seats_wait_for_the_connection_or_say_why_not(visit, server):
    table = server.create(rules={"players": 3})
    ann = visit(name="\u200b\u3164", wired=True)
    wire, seat = Wire(ann), ann('li[data-seat="1"] .name')
    ann.fake_answer("/share", {"url": f"http://kitchen.test/t/{table}", "local_only": False})
    ann.fake_answer("/network")
    mend = ann.fake_answer("/qr.svg")
    ann.open(f"/t/{table}")
    expect(ann.page.get_by_role("button", name="Show the code")).to_be_visible()
    mend()
    ann.press("Show the code")
    expect(ann(".qr")).to_be_visible()
    ann.forgive("ERR_FAILED")
    ann.press("Sit down")
    expect(ann(".notice")).to_have_text("At this table your name is Player 1.")

    server.sit(table, "Bob")
    expect(seat).to_have_text("Bob")
    wire.cut()
    for button in ("Free this seat", "Remove"):
        ann.press(button)
    expect(ann(".notice")).to_contain_text("the seat will be changed")
    wire.mend()
    expect(seat).to_have_text("Free seat")

    server.sit(table, "Cy")
    ann.press("Free this seat")
    expect(ann("dialog")).to_contain_text("Cy will lose the seat")
    server.sit(table, "Di")
    expect(ann(".hand .card")).to_have_count(6)
    ann.press("Remove")
    expect(ann(".toast").last).to_have_text(
        "The cards have been dealt. This can be changed after the game."
    )
