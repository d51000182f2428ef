"""The page's own check of a deal."""

import hashlib

import pytest
from playwright.sync_api import expect

from tests.support.browser.wire import Wire

FORGED = "f" * 64


def swap_two_cards(view):
    if deck := view["fairness"]["deck"]:
        deck[20], deck[21] = deck[21], deck[20]


def forge_the_secret(view):
    if view["fairness"]["secret"]:
        commitment = hashlib.sha256(FORGED.encode()).hexdigest()
        view["fairness"] |= {"secret": FORGED, "commitment": commitment}


def drop_the_entropy(view):
    view["fairness"]["entropy"][0] = "00"


def deal_another_card(view):
    view["hand"][0] = view["trump_card"]


@pytest.mark.parametrize(
    ("tamper", "complaint"),
    [
        (None, None),
        (swap_two_cards, "a different deck"),
        (forge_the_secret, "not the one that the server promised"),
        (drop_the_entropy, "didn't use the randomness"),
        (deal_another_card, "cards that this deck would not give you"),
    ],
)
def test_an_honest_deal_passes_and_an_altered_one_fails(visit, tamper, complaint):
    ann = visit(wired=True)
    Wire(ann, lambda message: tamper and message["type"] == "view" and tamper(message))
    # What a page on plain HTTP has to do without.
    ann.tab.run_on_each_load("delete Crypto.prototype.subtle; delete Crypto.prototype.randomUUID")
    ann.open().press("Play Throw-in")
    ann.wait_for_turn()
    if not tamper:
        for name in ("Menu", "Score and rules", "Is the deal fair?", "Close", "Close"):
            ann.press(name)
    ann.resign()
    ann.press("The deal failed its check" if tamper else "Deal checked")
    if tamper:
        expect(ann(".checks")).to_contain_text(complaint)
    else:
        expect(ann(".checks .passed")).to_have_count(4)
        ann.axe()


def test_a_rematch_adds_fresh_randomness_and_is_checked_after_a_reload(visit):
    ann, entropy = visit().open(), set()
    for start in ("Play Throw-in", "Play again"):
        ann.press(start)
        expect(ann(".ending")).to_be_hidden()
        ann.wait_for_turn()
        ann.resign()
        expect(ann(".ending")).to_be_visible()
        entropy.add(ann.server.get(f"/api/tables/{ann.table}")["fairness"]["entropy"][0])
    assert len(entropy - {""}) == 2
    ann.page.reload()
    ann.press("Deal checked")
    expect(ann(".checks .passed")).to_have_count(4)
