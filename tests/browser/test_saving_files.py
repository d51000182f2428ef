"""Files for the player to keep, and installing on an iPhone."""

import json
import re

from playwright.sync_api import expect

from tests.support.browser.clipping import NARROW, clipped_text
from tests.support.browser.visitor import PHONE

WEB_VIEW = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148"
SAFARI = f"{WEB_VIEW} Version/18.3 Safari/604.1"
# Each call ends in the next of `failures`, or else the file is taken.
SHARE_SHEET = """(failures) => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
        if (failures.length) throw new DOMException("", failures.shift());
        window.shared = { name: file.name, type: file.type, text: await file.text() };
    };
}"""


def pose_as(visitor, user_agent):
    visitor.page.evaluate(
        "(value) => Object.defineProperty(navigator, 'userAgent', { value, configurable: true })",
        user_agent,
    )


def shared(visitor):
    visitor.press("Save or send")
    expect(visitor(".file-name")).to_have_count(0)
    return visitor.page.evaluate("shared")


def test_a_phone_shares_its_files_and_is_told_of_unfinished_games(visit):
    ann = visit(PHONE).open()
    ann.press("Play")
    ann.wait_for_turn()
    ann.resign()
    expect(ann(".ending")).to_be_visible()
    ann.open().press("Play")
    ann.wait_for_turn()
    ann.open("/history").page.evaluate(SHARE_SHEET, ["AbortError", "NotAllowedError"])

    ann.press("Erase my data")
    expect(ann("dialog .note")).to_contain_text("Your unfinished game can't be exported")
    ann.press("Export my games first")
    expect(ann("dialog:has(.file-name)")).to_contain_text(
        re.compile(r"holds 1 game .*1 unfinished game is left out")
    )
    for outcome in ("wasn't saved or sent", "Try Download"):
        ann.press("Save or send")
        expect(ann(".save-outcome")).to_contain_text(outcome)
    with ann.page.expect_download():
        ann.press("Download")
    expect(ann(".save-outcome")).to_contain_text("If it isn't there, nothing was saved")
    assert not clipped_text(ann, NARROW)
    file = shared(ann)
    assert file["name"].endswith(".json.txt") and file["type"] == "text/plain"
    assert len(json.loads(file["text"])["games"]) == 1
    ann.press("Cancel")

    pose_as(ann, SAFARI)
    ann(".past-games .icon-button").last.click()
    ann.press("Download the record")
    assert shared(ann)["name"].endswith(".durak")


def test_an_iphone_is_sent_to_safari_and_warned_that_the_app_starts_empty(visit):
    ann = visit(PHONE).open("/puzzles")
    for user_agent, advice in [(WEB_VIEW, "Open it in Safari"), (SAFARI, "Add to Home Screen")]:
        pose_as(ann, user_agent)
        ann.press("Menu")
        ann.press("Install the app")
        expect(ann("dialog[open]")).to_contain_text(re.compile(f"{advice}.*won't know you"))
        assert not clipped_text(ann, NARROW)
        ann.press("Close")
