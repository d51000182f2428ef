"""The page shuffles and judges a deal as the server does."""

import hashlib
from dataclasses import asdict

from durak import Rules
from durak.fairness import redeals, shuffle
from tests.support.games import texts
from tests.support.node import in_node

CALL_EACH = """async (module, name, calls) => {
    const found = await load(`screens/table/${module}.js`);
    return calls.map((values) => found[name](...values));
}"""


def test_the_page_hashes_and_shuffles_as_the_server_does():
    words = ["x" * length for length in range(200)] + ["Дурак ♠ 🃏" * 40]
    hashes = [hashlib.sha256(word.encode()).hexdigest() for word in words]
    assert in_node(CALL_EACH, "sha256", "sha256", [[word] for word in words]) == hashes
    entropy, most = ("c0ffee", ""), 0
    for rules in (Rules(deck=24), Rules(deck=32), Rules(), Rules(players=6, deck=52)):
        cases = [(f"{number:064}", redeal) for number in range(20) for redeal in (False, True)]
        calls = [[secret, entropy, asdict(rules), redeal] for secret, redeal in cases]
        for (secret, redeal), found in zip(
            cases, in_node(CALL_EACH, "fairness", "shuffle", calls), strict=True
        ):
            assert found["deck"] == texts(shuffle(rules, secret, entropy, redeal))
            assert len(found["setAside"]) == redeal * redeals(rules, secret, entropy)
            most = max(most, len(found["setAside"]))
    assert most > 0


def test_a_redeal_is_followed_and_may_be_neither_invented_nor_skipped():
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
    found = map(dict, in_node(CALL_EACH, "fairness", "checkDeal", cases))
    assert [(one["deck"], one["redeal"]) for one in found] == [
        ("yes", "yes"), ("yes", "no"), ("no", "no"), ("no", "no")
    ]  # fmt: skip
