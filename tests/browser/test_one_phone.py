"""People who pass one phone round."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.clipping import clipped_text
from tests.support.browser.visitor import centre

# All of a hand that a script or a screen reader could find. The log has only what was played.
OF_A_HAND = """() => [
    ...document.querySelectorAll(`.hand text, .hand [data-card], .hand [aria-label], .chooser *,
        .rest [data-state]`),
    ...[...document.querySelectorAll(".announcements p, .prompt")].filter(
        (line) => /beat |nothing|your/i.test(line.textContent)),
].map((node) => node.outerHTML)"""
# The tap comes as the hand is covered.
LOCK_AND_TAP = """() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
    document.querySelector(".hand-over .primary").click();
}"""


def covered(phone):
    expect(phone(".hand-over")).to_be_visible()
    assert phone.page.evaluate(OF_A_HAND) == []


def uncover(phone):
    covered(phone)
    phone(".hand-over:not([data-early]) .primary").click()
    expect(phone(".board[data-asked]")).to_be_visible()


def settled(phone):
    """The hand takes taps."""
    phone(".hand-over:not([data-early])").wait_for(state="attached")


def owner_changes_his_face(phone):
    for face, pictures in ((-1, 1), (0, 0)):
        phone.press("Menu")
        phone.press("Settings")
        phone(".face-button").click()
        phone(".face-grid button").nth(face).click()
        expect(phone('.board [data-seat="0"] img.portrait')).to_have_count(pictures)
        phone.press("Close")


@pytest.mark.both_hosts
def test_two_people_and_a_bot_pass_a_phone(visit):
    phone = visit(motion=True, pace="fast").open()
    phone.press("Play with friends")
    phone.press("On one phone")
    phone.choose("3")
    phone.page.get_by_label("Your name").fill("Ann")
    phone.page.get_by_label("Player 2").fill("Bob")
    phone.press("Bot in seat 3")
    expect(phone('input[value="free"]')).to_be_hidden()
    phone.press("Deal")
    covered(phone)
    phone.axe()

    # A double tap on the panel plays no card, and a tap meant for the hand uncovers nothing.
    settled(phone)
    moves = phone(".board").get_attribute("data-moves")
    phone.page.mouse.dblclick(*centre(phone(".hand-over .primary")))
    settled(phone)
    expect(phone(".board[data-asked]")).to_have_attribute("data-moves", moves)
    phone.page.evaluate(LOCK_AND_TAP)
    uncover(phone)
    for _ in range(2):
        settled(phone)
        while not phone(".hand-over").is_visible():
            if phone.state() == "asked":
                phone.move_by_clicks()
            phone.page.wait_for_timeout(50)
        expect(phone(".hand-over h2")).to_contain_text("Give the phone to")
        if "Bob" in phone(".hand-over h2").inner_text():
            owner_changes_his_face(phone)
        uncover(phone)

    phone.page.reload()
    covered(phone)
    assert clipped_text(phone) == []
    phone.press("Menu")
    expect(phone("dialog")).not_to_contain_text("Invite")
    phone.press("Resign")
    phone.press("Bob resigns")
    # The new view covers the hand again.
    expect(phone.page.get_by_role("group", name="Bob")).to_contain_text("resigned")
    uncover(phone)
    for name in ("Menu", "Resign", "Ann resigns"):
        phone.press(name)
    expect(phone(".ending h2")).to_have_text("Ann and Bob are the duraks")
    phone.press("Choose a game")
    expect(phone.page.get_by_label("Player 2")).to_have_value("Bob")
    phone.choose("Transfer")
    phone.press("Deal")
    covered(phone)
    expect(phone(".toolbar")).to_contain_text("Transfer for three")
    expect(phone(".score")).to_be_visible()
    phone.press("Menu")
    phone.press("Home")
    expect(phone(".game-row .turn")).to_have_text("On one phone")
