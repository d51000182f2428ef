"""The deal that can be checked."""

import hashlib
import random
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from durak import Game, Rules, records
from durak.fairness import Proof, UnfairDeal, commit, shuffle
from durak.records import Record
from tests.support.games import texts

SECRET = "0123456789abcdef" * 4
PROOF = Proof(commit(SECRET), SECRET, ("c0ffee", ""))
DECK = shuffle(Rules(), SECRET, PROOF.entropy)


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def as_documented(secret, entropy):
    """The shuffle, written from docs/reference/protocol.md alone."""
    ranks = ["6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    cards = [rank + suit for suit in "SHDC" for rank in ranks]
    return sorted(cards, key=lambda c: sha256(f"durak-deal-1|{secret}|{','.join(entropy)}|{c}"))


def verify(path, *options):
    command = [sys.executable, "-m", "durak", "verify", path, *options]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    return result.returncode, result.stdout + result.stderr


def test_the_documented_example_is_right():
    document = (Path(__file__).parents[2] / "docs/reference/protocol.md").read_text("utf-8")
    assert f"secret      {SECRET}\ncommitment  {sha256(SECRET)}\n" in document
    assert re.search(r"deck of 36  (.*)", document)[1].split() == texts(DECK)
    assert texts(DECK) == as_documented(SECRET, ["c0ffee", ""])


@pytest.mark.parametrize("varies", ["secret", "entropy"])
def test_the_shuffle_is_uniform_if_either_side_is_random(varies):
    rng, rules, decks = random.Random(1), Rules(deck=24), 4800
    places, neighbours = Counter(), Counter()
    for _ in range(decks):
        noise = f"{rng.getrandbits(256):064x}"
        deck = shuffle(rules, *((noise, ["", ""]) if varies == "secret" else (SECRET, [noise, ""])))
        places.update(enumerate(deck))
        neighbours.update(zip(deck[::2], deck[1::2], strict=True))
    # Each statistic has a mean of about 550 and a standard deviation of about 34.
    for counts, cells in [(places, 24 * 24), (neighbours, 24 * 23)]:
        expected = counts.total() / cells
        assert len(counts) == cells
        assert 430 < sum((count - expected) ** 2 / expected for count in counts.values()) < 670


def test_any_two_cards_swapped_between_places_fail_the_check():
    PROOF.check(Game.from_deck(Rules(), DECK))
    for first, second in [(0, 6), (0, 12), (11, 35), (20, 21)]:
        deck = list(DECK)
        deck[first], deck[second] = deck[second], deck[first]
        with pytest.raises(UnfairDeal):
            PROOF.check(Game.from_deck(Rules(), deck))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"secret": "f" * 64}, "not the one that the server committed to"),
        ({"secret": "x", "commitment": sha256("x")}, "64 hexadecimal"),
        ({"entropy": ("c0ffef", "")}, "the shuffle gives"),
        ({"entropy": ("", "c0ffee")}, "the shuffle gives"),
        ({"entropy": ("c0ffee",)}, "for 1 seats"),
    ],
)
def test_an_altered_proof_fails_the_check(change, reason):
    with pytest.raises(UnfairDeal, match=reason):
        PROOF._replace(**change).check(Game.from_deck(Rules(), DECK))


def test_the_right_cards_with_the_wrong_leader_fail_the_check():
    deal = Game.from_deck(Rules(), DECK).deal
    with pytest.raises(UnfairDeal, match="first attacker"):
        PROOF.check(Game.from_position(Rules(), deal.hands, deal.stock, attacker=1 - deal.attacker))


def test_each_game_is_committed_to_before_the_entropy_and_revealed_after(server):
    created = server.post("/api/tables", {"seats": ["human", "easy"]})
    table, commitment, seen = created["table"], created["commitment"], set()
    assert server.get(f"/api/tables/{table}")["next_commitment"] == commitment
    ann = server.join(table, server.sit(table, entropy="a1"))
    for game in (1, 2):
        dealt = ann.until(lambda view, game=game: view["game"] == game)
        entropy = [f"a{game}", ""]
        sealed = {"commitment": commitment, "entropy": entropy, "secret": None, "deck": None}
        assert dealt["fairness"] == sealed | {"redeal": False, "redeals": None}
        over = ann.finish()
        secret, deck = over["fairness"]["secret"], over["fairness"]["deck"]
        assert sha256(secret) == commitment and secret not in seen
        assert deck == as_documented(secret, entropy)
        assert (set(dealt["hand"]), dealt["trump_card"]) == (set(deck[:6]), deck[-1])
        seen.add(secret)
        commitment = over["next_commitment"]
        ann.send("rematch", entropy=f"a{game + 1}")


def test_verify_accepts_a_served_record_and_nothing_less(server, tmp_path):
    created = server.post("/api/tables", {"seats": ["human", "easy"]})
    table, path = created["table"], tmp_path / "game.durak"
    server.join(table, server.sit(table, entropy="c0ffee")).finish()
    path.write_bytes(server.http.get(f"/api/tables/{table}/record").content)
    code, output = verify(path, "--commitment", created["commitment"], "--entropy", "C0FFEE")
    assert code == 0 and "The deal checks out" in output
    assert verify(path, "--commitment", PROOF.commitment)[0] == 1
    assert "your randomness was not used" in verify(path, "--entropy", "beef")[1]

    altered = Game.from_deck(Rules(), [*DECK[:20], DECK[21], DECK[20], *DECK[22:]])
    for tags, reason in [(PROOF.tags(), "the stock is not in the order"), ({}, "has no proof")]:
        path.write_text(records.dumps(Record(altered, tags=tags)))
        code, output = verify(path)
        assert code == 1 and reason in output
