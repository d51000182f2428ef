"""People in separate browsers at one table."""

import json

from playwright.sync_api import expect

from tests.support.browser.clipping import clipped_text
from tests.support.browser.people import play_together, sit_down
from tests.support.browser.visitor import DESKTOP, SIDEWAYS
from tests.support.browser.wire import Wire
from tests.support.serving import Server, wait_for

MARKUP = "<img src=x onerror=alert(1)>"


def test_three_people_and_a_bot_outlast_a_dropped_connection_and_a_restart(visit, tmp_path):
    with Server(tmp_path, "--grace", 600) as server:
        ann = visit(server=server).open()
        ann.invite_by_link()
        ann(".field input").fill("Ann")
        ann.choose("4")
        ann("summary").click()
        ann('input[value="24"]').check()
        ann.press("Create the table")
        ann('li[data-seat="3"]').get_by_role("button", name="Add a bot").click()
        ann.press("Normal")
        expect(ann(".waiting")).to_contain_text("2 more players")
        expect(ann(".invitation")).to_contain_text("only on this computer")
        ann.axe()
        link = ann(".invitation input").input_value()
        assert link == f"{server.url}/t/{ann.table}"

        boris = visit(DESKTOP, server=server, locale="ru-RU", wired=True)
        wire = Wire(boris)
        sit_down(boris, link, "Борис")
        vera = sit_down(visit(SIDEWAYS, server=server), link, MARKUP)
        people = [ann, boris, vera]
        expect(ann('.seat[data-seat="2"] .name')).to_have_text(MARKUP)
        play_together(people, moves=4)

        wire.cut()
        expect(ann('.seat[data-seat="1"] .role')).to_have_text("away")
        expect(boris(".notice")).to_contain_text("Восстанавливаем связь")
        wire.mend()
        expect(ann("[data-absence]")).to_have_count(0)
        play_together(people, moves=4)

        server.restart()
        play_together(people)
        losers = server.get(f"/api/tables/{ann.table}")["outcome"]["losers"]
        for one in people:
            expect(one(".deal-check.passed")).to_be_visible()
            expect(one(".tally b")).to_have_text([str(int(seat in losers)) for seat in range(4)])

        for one in people:
            expect(one(".ending")).to_be_visible()
            one("[data-again]").click()
        for one in people:
            expect(one(".ending")).to_be_hidden()
            expect(one(".hand .card")).to_have_count(6)
        for one in people:
            one.page.close()
            one.forgive("WebSocket connection")


def duel(visit, server, **fields):
    table = server.create(**fields)
    people = []
    for name in ("Ann", "Boris"):
        key = f"{table}{table}{name}"
        token, player = server.sit(table, name, key), json.dumps({"version": 1, "key": key})
        people.append(
            visit(server=server, storage={"durak.player": player}).take_seat(table, token)
        )
    for one in people:
        expect(one(".hand .card")).to_have_count(6)
    return people


def test_chat_and_reactions_stay_text_and_can_be_muted(visit, server):
    ann, boris = duel(visit, server)
    ann.press("Reactions")
    expect(ann("dialog")).to_have_count(0)
    assert not clipped_text(ann, [(667, 375), (320, 568)])
    ann.press("Well played")
    expect(boris(".announcements")).to_contain_text("Ann: 👍 Well played")
    ann.press("Chat")
    ann("dialog input[type=text]").fill(MARKUP)
    ann.page.keyboard.press("Enter")
    boris.press("Chat: 1 new message")
    expect(boris(".chat-lines p")).to_have_text([f"Ann{MARKUP}"])
    boris.axe()

    boris.page.get_by_role("switch", name="Mute").check()
    # T and D are letters here, not moves.
    ann.page.keyboard.type("tut-tut, dear\n")
    expect(boris(".chat-lines p")).to_have_count(2)
    expect(boris(".chat-lines p").last).to_be_hidden()
    expect(boris(".announcements")).not_to_contain_text("tut-tut")
    assert server.get(f"/api/tables/{ann.table}")["moves"] == 0


def test_a_spectator_sees_the_clock_and_no_hand(visit, server):
    ann, _ = duel(visit, server, clock=3000)
    guest = visit().open(f"/t/{ann.table}")
    view = server.get(f"/api/tables/{ann.table}")
    expect(guest(".toolbar")).to_contain_text("You are watching")
    expect(guest(f'.seat[data-seat="{view["turn"]}"] .clock svg')).to_be_visible()
    assert guest.cards("[data-card]") == [view["trump_card"]]
    expect(guest(".call")).to_be_hidden()
    expect(ann(".watchers")).to_have_attribute("aria-label", "1 spectator")


def test_a_bot_stands_in_for_one_who_leaves_until_he_returns(visit, server):
    ann, boris = duel(visit, server)
    for button in ("Menu", "Leave the table", "Leave the table"):
        boris.press(button)
    expect(ann('.seat[data-seat="1"] .role')).to_have_text("bot plays")
    boris.press("Continue the game")
    expect(ann("[data-absence]")).to_have_count(0)
    expect(boris('.hand [role="button"]').first).to_be_visible()


def test_nobody_is_passed_for_against_people(visit, server):
    people = duel(visit, server)
    nothing = '.board[data-asked]:not(:has([data-state="playable"])) .call[data-move="done"]'
    while True:
        asked = wait_for(lambda: [one for one in people if one.state() == "asked"])
        if asked[0](nothing).count():
            break
        asked[0].move_by_clicks()
    expect(asked[0](".prompt")).to_have_text("You have nothing to add")


def test_the_clock_counts_down_and_then_a_move_is_made(visit, server):
    table = server.create(clock=4)
    tokens = [server.sit(table, name) for name in ("Ann", "Boris")]
    ann = visit().take_seat(table, tokens[0])
    ann(".clock.hurry").wait_for()
    expect(ann('.board[data-moves]:not([data-moves="0"])')).to_be_visible()
    expect(ann(".notice")).to_contain_text("Your time ran out. A bot made that move.")
    expect(ann(".notice")).to_contain_text("Boris ran out of time. A bot made that move.")
