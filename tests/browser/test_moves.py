"""Taps, drags and keys, in set-up positions. Hearts are trumps."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.visitor import DESKTOP, centre
from tests.support.games import play, position


def two_open_sevens(visit, *size, **options):
    game = position("9S 8D 7C 6C 10H", "7S 7D AC KC QC JC", attacker=1, pace="several", **options)
    ann = visit(*size).take_over(play(game, "7S 7D done"))
    ann.wait_for_turn()
    return ann


def first_move_after(ann, moves):
    expect(ann(".board")).not_to_have_attribute("data-moves", str(moves))
    return ann.server.get(f"/api/tables/{ann.table}")["steps"][moves]["move"]


def drag(ann, card, to):
    ann.page.mouse.move(*ann.index_of(card))
    ann.page.mouse.down()
    ann.page.mouse.move(*to, steps=3)
    ann.page.mouse.up()


def test_unplayable_cards_are_dimmed_and_say_why(visit):
    game = play(position("6S 9S 8D 6H", "7S AC", attacker=1), "7S")
    ann = visit().take_over(game)
    ann.wait_for_turn()
    assert sorted(ann.cards('[data-state="dimmed"]')) == ["6S", "8D"]
    ann.tap("6S")
    expect(ann(".prompt")).to_contain_text("too low")
    ann.tap("8D")
    expect(ann(".prompt")).to_contain_text("a higher card of its suit, or a trump")
    expect(ann(".announcements")).to_contain_text("seven of spades needs a higher card")
    assert ann.server.get(f"/api/tables/{ann.table}")["moves"] == 1


@pytest.mark.parametrize("by", ["touch", "keys"])
def test_the_defender_moves_the_highlight(visit, by):
    ann = two_open_sevens(visit)
    assert ann.cards("[data-target]") == ["7S"]
    if by == "touch":
        ann.page.touchscreen.tap(*centre(ann.card("7D")))
    else:
        ann.page.keyboard.press("ArrowDown")
    expect(ann("[data-target]")).to_have_attribute("data-card", "7D")
    ann.tap("10H")
    assert first_move_after(ann, 3) == "7D/10H"


def test_a_dragged_card_covers_the_one_it_is_dropped_on(visit):
    ann = two_open_sevens(visit, DESKTOP)
    home = ann.index_of("9S")
    drag(ann, "9S", (home[0] + 60, home[1] + 30))
    drag(ann, "9S", centre(ann.card("7D")))
    expect(ann(".prompt")).to_contain_text("needs a higher card of its suit")
    expect(ann(".prompt .chip")).to_have_attribute("aria-label", "seven of diamonds")
    assert ann.index_of("9S")[0] == pytest.approx(home[0], abs=5)
    drag(ann, "10H", centre(ann.card("7D")))
    assert first_move_after(ann, 3) == "7D/10H"


def test_a_card_covers_only_the_attack_that_it_was_meant_for(visit):
    game = position(
        "KC 9D 9S 8H 6C 6D 6S", "8C 8D 8S AC AD AS", attacker=1, pace="several", transfer="play"
    )
    ann = visit().take_over(play(game, "8C 8D 8S done"))
    ann.wait_for_turn()

    def refused(why):
        expect(ann('.prompt[data-look="refusal"]')).to_contain_text(why)
        assert ann.state() == "asked"

    ann.card("8S").tap()
    assert sorted(ann.cards('[data-state="playable"]')) == ["8H", "9S"]
    ann.tap("KC")
    refused("needs a higher card of its suit, or a trump")
    ann.tap("6S")
    refused("too low")
    ann.page.keyboard.press("ArrowUp")
    ann.card("9S").press("Enter")
    refused("needs a higher card")
    ann.tap("9D")
    assert first_move_after(ann, 4) == "8D/9D"

    ann.wait_for_turn()
    drag(ann, "8H", centre(ann.card("9D")))
    refused("already covered")
    # The choice was for one move, and 8C is highlighted only by default.
    ann.tap("9S")
    assert first_move_after(ann, 5) == "8S/9S"


def test_a_dropped_card_transfers_only_from_the_spare_place_or_by_asking(visit):
    game = position("7C 9S 6C", "7S AC KC QC", attacker=1, transfer="play")
    ann = visit().take_over(play(game, "7S"))
    ann.wait_for_turn()
    drag(ann, "7C", centre(ann.card("7S")))
    expect(ann(".prompt")).to_contain_text("To transfer, lay it alongside")
    drag(ann, "9S", centre(ann(".spare")))
    expect(ann(".prompt")).to_have_text("Only a card of the same rank transfers")
    drag(ann, "7C", centre(ann(".stock")))
    expect(ann(".chooser button")).to_have_text(["Transfer"])
    ann(".chooser button").click()
    assert first_move_after(ann, 1) == "transfer:7C"


def test_a_finger_drags_too(visit):
    ann = two_open_sevens(visit)
    (x, y), (to_x, to_y) = ann.index_of("10H"), centre(ann.card("7D"))
    touch = ann.tab.devtools
    path = [("Start", x, y), ("Move", x, y - 30), ("Move", to_x, to_y)]
    for phase, x, y in path:
        point = {"type": f"touch{phase}", "touchPoints": [{"x": x, "y": y}]}
        touch.send("Input.dispatchTouchEvent", point)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert first_move_after(ann, 3) == "7D/10H"


@pytest.mark.parametrize(
    ("button", "move"), [("Cover", "7S/7H"), ("Transfer", "transfer:7H"), ("Show it", "show:7H")]
)
def test_a_card_that_could_cover_or_transfer_asks(visit, button, move):
    game = position("7H 6C 8C", "7S AC KC QC", attacker=1, transfer="show")
    ann = visit().take_over(play(game, "7S"))
    ann.wait_for_turn()
    ann.tap("7H")
    expect(ann(".chooser button")).to_have_count(3)
    ann(".chooser").get_by_role("button", name=button).click()
    assert first_move_after(ann, 1) == move


@pytest.mark.parametrize("by", ["drag", "tap"])
def test_the_spare_place_transfers(visit, by):
    game = position("7H 6C 8C", "7S AC KC QC", attacker=1, transfer="play")
    ann = visit().take_over(play(game, "7S"))
    ann.wait_for_turn()
    if by == "drag":
        drag(ann, "7H", centre(ann(".spare")))
    else:
        ann(".spare").tap()
    assert first_move_after(ann, 1) == "transfer:7H"


def test_equal_ranks_are_led_together_and_a_double_click_plays_once(visit):
    ann = visit().take_over(position("7C 7D 7S 9H", "8C 8D 8S AC", pace="several"))
    ann.wait_for_turn()
    ann.tap("7S")
    expect(ann(".board[data-asked]")).to_have_attribute("data-moves", "1")
    assert ann.server.get(f"/api/tables/{ann.table}")["turn"] == 0
    # The second click of a pair may come after the answer, and land on another card.
    ann.page.evaluate("performance.now = ((now) => () => now)(performance.now())")
    x, y = ann.index_of("7C")
    ann.page.mouse.click(x, y)
    expect(ann(".board[data-asked]")).to_have_attribute("data-moves", "2")
    ann.card("7D").dispatch_event("click", {"detail": 2, "clientX": x, "clientY": y})
    expect(ann(".board[data-asked]")).to_have_attribute("data-moves", "2")
    ann.press("End attack")
    assert first_move_after(ann, 2) == "done"


@pytest.mark.parametrize(("moves", "key", "code"), [("7S", "е", "KeyT"), ("7S 7S/9S", "в", "KeyD")])
def test_the_keys_work_on_a_russian_layout(visit, moves, key, code):
    game = play(position("7S 9D 6C", "9S 8D 8C"), moves)
    ann = visit(DESKTOP, locale="ru-RU").take_over(game, game.turn)
    ann.wait_for_turn()
    expect(ann(".call")).to_contain_text("Беру" if code == "KeyT" else "Бито")
    ann.tab.devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    assert first_move_after(ann, game.ply) == ("take" if code == "KeyT" else "done")


def test_a_player_with_nothing_to_add_is_passed_for_unless_he_says_not(visit):
    game = play(position("7S 6D 6C", "9S 8D 8C"), "7S 7S/9S")
    assert first_move_after(visit().take_over(game), 2) == "done"
    ann = visit(autoPass=False).take_over(game)
    expect(ann(".board[data-asked]")).to_have_attribute("data-moves", "2")
    expect(ann(".prompt")).to_have_text("You have nothing to add")


WATCH = """() => {
    const animate = Element.prototype.animate;
    window.flights = [];
    Element.prototype.animate = function (frames, timing) {
        if (frames.transform) flights.push(this);
        return animate.call(this, frames, timing);
    };
    window.tables = [];
    const table = document.querySelector(".on-table");
    new MutationObserver(() => tables.push([table.children.length, performance.now()]))
        .observe(table, { childList: true });
}"""


@pytest.mark.parametrize("motion", [True, False])
def test_cards_fly_unless_motion_is_reduced_and_a_bout_stays_to_be_seen(visit, motion):
    ann = visit(motion=motion, pace="normal").take_over(position("7S 6D 6C", "9S 8D 8C"))
    ann.wait_for_turn()
    node = ann.card("7S").element_handle()
    ann.page.evaluate(WATCH)
    ann.tap("7S")
    expect(ann(".discards .count")).to_have_text("32")
    counts, times = zip(*ann.page.evaluate("tables"), strict=True)
    assert counts[:3] == (1, 2, 0)
    # A busy machine can only make these longer.
    assert times[2] - times[1] > 900
    assert node.evaluate("node => flights.includes(node)") == motion
    assert node.evaluate("node => node.isConnected && !node.dataset.card")
