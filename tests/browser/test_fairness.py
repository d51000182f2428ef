"""The page's own check of a deal."""

import hashlib
from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from durak import Rules
from durak.fairness import redeals, shuffle
from tests.support.browser.wire import Wire
from tests.support.games import texts

FORGED = "f" * 64


def call(visitor, module, name, calls):
    script = f"""async (calls) => {{
        const {{ {name} }} = await import("/static/screens/table/{module}.js");
        return calls.map((args) => {name}(...args));
    }}"""
    return visitor.page.evaluate(script, calls)


def test_the_page_hashes_and_shuffles_as_the_server_does(visit):
    ann = visit().open_blank()
    words = ["x" * length for length in range(200)] + ["Дурак ♠ 🃏" * 40]
    hashes = [hashlib.sha256(word.encode()).hexdigest() for word in words]
    assert call(ann, "sha256", "sha256", [[word] for word in words]) == hashes
    entropy, most = ("c0ffee", ""), 0
    for rules in (Rules(deck=24), Rules(deck=32), Rules(), Rules(players=6, deck=52)):
        cases = [(f"{number:064}", redeal) for number in range(20) for redeal in (False, True)]
        calls = [[secret, entropy, asdict(rules), redeal] for secret, redeal in cases]
        for (secret, redeal), found in zip(
            cases, call(ann, "fairness", "shuffle", calls), strict=True
        ):
            assert found["deck"] == texts(shuffle(rules, secret, entropy, redeal))
            assert len(found["setAside"]) == redeal * redeals(rules, secret, entropy)
            most = max(most, len(found["setAside"]))
    assert most > 0


def test_a_redeal_is_followed_and_may_be_neither_invented_nor_skipped(visit):
    rules, entropy = Rules(), ("c0ffee", "")
    secret = next(one for one in map("{:064}".format, range(999)) if redeals(rules, one, entropy))
    commitment = hashlib.sha256(secret.encode()).hexdigest()

    def case(announced, used, count):
        deck = texts(shuffle(rules, secret, entropy, used))
        fairness = {"secret": secret, "entropy": entropy, "deck": deck}
        view = {"rules": asdict(rules), "played_as": 0, "trump_card": deck[-1]}
        notes = {"commitment": commitment, "entropy": "c0ffee", "seen": [], "redeal": announced}
        return [view | {"fairness": fairness | {"redeal": used, "redeals": count}}, notes]

    cases = [
        case(True, True, 1),
        case(True, True, 2),
        case(True, False, None),
        case(False, True, 1),
    ]
    found = map(dict, call(visit().open_blank(), "fairness", "checkDeal", cases))
    assert [(one["deck"], one["redeal"]) for one in found] == [
        ("yes", "yes"), ("yes", "no"), ("no", "no"), ("no", "no")
    ]  # fmt: skip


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
    ann.open().press("Play Duel")
    ann.wait_for_turn()
    ann.resign()
    ann.press("The deal failed its check" if tamper else "Deal checked")
    if tamper:
        expect(ann(".checks")).to_contain_text(complaint)
    else:
        expect(ann(".checks .passed")).to_have_count(4)
        ann.axe()


@pytest.mark.both_hosts
def test_a_rematch_adds_fresh_randomness_and_is_checked_after_a_reload(visit):
    ann, entropy = visit().open(), set()
    for start in ("Play Duel", "Play again"):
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
