"""Whole games against the computer."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.visitor import DESKTOP, PHONE
from tests.support.games import position
from tests.support.serving import Server


def test_a_first_visit_is_one_tap_from_a_dealt_game(visit):
    ann = visit().open()
    ann.press("Play Throw-in")
    expect(ann(".hand .card")).to_have_count(6)
    view = ann.server.get(f"/api/tables/{ann.table}")
    assert (view["preset"], view["seats"][1]["kind"]) == ("duel", "normal")
    assert ann.cards(".rest [data-card]") == [view["trump_card"]]
    expect(ann(".announcements")).to_contain_text("holding the lowest")


@pytest.mark.parametrize(
    ("game", "preset", "by", "size"),
    [
        ("Throw-in for two", "duel", "clicks", PHONE),
        ("Throw-in for four", "table", "keys", DESKTOP),
    ],
)
def test_a_whole_game(visit, game, preset, by, size):
    ann = visit(size).open()
    ann.press("Choose a game")
    ann.choose(game)
    ann.press("Deal")
    assert ann.finish(getattr(ann, f"move_by_{by}")) > 3

    view = ann.server.get(f"/api/tables/{ann.table}")
    assert view["preset"] == preset
    losers = view["outcome"]["losers"]
    verdict = "A draw" if not losers else "You are the durak" if 0 in losers else "is the durak"
    expect(ann(".ending")).to_contain_text(verdict)
    expect(ann(".deal-check")).to_have_text("Deal checked")

    ann.press("Play again")
    expect(ann(".ending")).to_be_hidden()
    expect(ann(".hand .card")).to_have_count(6)


def play_three_moves(ann):
    """Gives the cards that are to be seen then."""
    ann.open().press("Play Throw-in")
    for _ in range(3):
        ann.wait_for_turn()
        ann.move_by_clicks()
    ann.wait_for_turn()
    return ann.cards("[data-card]")


def test_a_reload_and_home_resume_the_game(visit):
    ann = visit()
    cards = play_three_moves(ann)
    ann.page.reload()
    ann.wait_for_turn()
    assert ann.cards("[data-card]") == cards

    ann.open("/").press("Continue the game")
    ann.wait_for_turn()
    assert ann.cards("[data-card]") == cards


def test_a_restart_resumes_the_game(visit, tmp_path):
    with Server(tmp_path) as server:
        ann = visit(server=server)
        cards = play_three_moves(ann)
        moves = ann(".board").get_attribute("data-moves")
        server.kill()
        expect(ann(".notice")).to_contain_text("Reconnecting")
        assert ann.cards("[data-card]") == cards
        ann.move_by_clicks()
        server.start()
        # The move made while the server was down is not lost.
        expect(ann(".board")).not_to_have_attribute("data-moves", moves)
        expect(ann(".notice")).to_be_empty()
        ann.page.close()
        ann.forgive("WebSocket connection")


def test_resigning_asks_first(visit):
    ann = visit().take_over(position("6S 7S", "8D 9D"))
    for answer in ("Cancel", "Resign"):
        assert ann.wait_for_turn()
        ann.press("Menu")
        ann.press("Resign")
        ann.press(answer)
    expect(ann(".verdict p")).to_have_text("You resigned.")


def test_a_durak_who_is_left_with_a_six_gets_epaulettes(visit):
    ann = visit().take_over(position("6S 7S", "8H", attacker=1))
    ann.finish()
    expect(ann(".ending")).to_contain_text("Left with a six")
    expect(ann(".ending .result-picture")).to_have_attribute(
        "src", f"{ann.server.files}art/epaulettes.svg"
    )


def test_a_draw_is_named(visit):
    ann = visit().take_over(position("7S", "9S"))
    ann.finish()
    expect(ann(".ending h2")).to_have_text("A draw")


@pytest.mark.both_hosts
def test_a_player_who_is_out_can_skip_to_the_end(visit):
    game = position("7S", "6D 7D 8D 9D 10D JD QD", "6C 7C 8C 9C 10C JC QC KD")
    ann = visit(pace="slow").take_over(game)
    ann.wait_for_turn()
    ann.tap("7S")
    expect(ann(".dock .role")).to_have_text("out")
    expect(ann(".ending")).to_be_hidden()
    # With its timers stopped, the page can't get there move by move.
    ann.page.evaluate("() => { window.setTimeout = () => 0 }")
    ann.press("Skip to the end")
    expect(ann(".ending")).to_be_visible()


def test_a_link_to_no_table_says_so(visit):
    ann = visit().open("/t/aaaaaaaaaaaaaaaa")
    expect(ann("h2")).to_have_text("There is no table at this link")


def test_a_cold_engine_is_announced(visit):
    ann = visit()
    info = ann.server.get("/api/info") | {"engine": "warming"}
    ann.page.route("**/api/info", lambda route: route.fulfill(json=info))
    ann.open().press("Choose a game")
    expect(ann(".about")).not_to_contain_text("warming up")
    ann.choose("Master")
    expect(ann(".about")).to_contain_text("still warming up")
    ann.press("Deal")
    expect(ann(".pill.game")).to_contain_text("Master (not ready)")
