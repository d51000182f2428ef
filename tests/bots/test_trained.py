import pickle
from zipfile import ZipFile

import numpy as np
import pytest

from durak import Game, Rules, bots
from durak.arena import Match, play_match
from durak.engine import weights

DUEL, GROUP = weights.FOLDER / "duel.npz", weights.FOLDER / "group.npz"


def lengths(a, b, **options):
    results = play_match(Match(a, b, games=4, seed=1, iterations=0), **options)
    return [game.moves for game in results.games]


def test_masters_with_different_weights_meet(tmp_path):
    blank = tmp_path / "Blank.npz"
    weights.write(blank, np.zeros_like(weights.read(DUEL)))
    shipped = lengths("master", "master")
    assert lengths(f"master,weights={DUEL}", "master") == shipped
    mixed = lengths(f"master,weights={blank}", f"master,weights={DUEL}")
    assert mixed not in (shipped, lengths(*[f"master,weights={blank}"] * 2))
    # The file is read once, so training may replace it meanwhile.
    copied = pickle.loads(pickle.dumps(bots.create("master", iterations=0, weights=blank)))
    assert (
        lengths(f"master,weights={blank}", "master", on_deal=lambda _: blank.write_text(""))
        == mixed
    )
    assert lengths(copied, "master") == mixed


@pytest.mark.parametrize(
    ("path", "rules", "words"),
    [
        (DUEL, Rules(3), "can't play a game of 3: that needs the weights from durak train group"),
        (GROUP, Rules(2), "can't play a game of 2"),
        (DUEL, Rules(deck=52), "can't play with 52 cards"),
    ],
)
def test_weights_for_another_game_are_refused(path, rules, words):
    with pytest.raises(ValueError, match=words):
        Match("easy", f"master,weights={path}", rules)
    game = Game(rules, seed=1)
    with pytest.raises(ValueError, match=words):
        bots.create("master", weights=path).choose(game.view(game.turn))


def stating(shape):
    """Writes a file that states this shape, and has no numbers."""

    def write(path):
        np.savez(path, format=weights.FORMAT)
        with ZipFile(path, "a") as file, file.open("nets.npy", "w") as nets:
            header = {"descr": "<i2", "fortran_order": False, "shape": shape}
            np.lib.format.write_array_header_1_0(nets, header)

    return write


@pytest.mark.parametrize(
    ("write", "words"),
    [
        (lambda path: None, "can't read the weights .* No such file"),
        (lambda path: path.write_text("text"), "does not hold a network's weights"),
        (lambda path: path.write_bytes(DUEL.read_bytes()[:9999]), "does not hold"),
        (lambda path: weights.write(path, np.zeros((2, 9, 256), np.int16)), r"\(2, 9, 256\), not"),
        (lambda path: weights.write(path, np.zeros(3)), "of type float64, not int16"),
        (stating((2, 10**9, 10**9)), "claims more than 64 MiB"),
        (stating((10**30,)), "claims more than 64 MiB"),
        (stating((2, 9, 256)), "does not hold"),
        (lambda path: weights.write(path, np.zeros(2**25, np.int16)), "claims more than 64 MiB"),
    ],
)
def test_a_file_that_holds_no_networks_is_refused(tmp_path, write, words):
    write(tmp_path / "duel.npz")
    with pytest.raises(ValueError, match=words):
        bots.create("master", weights=tmp_path / "duel.npz")


def test_only_master_takes_weights():
    with pytest.raises(ValueError, match="expert has no network"):
        bots.create("expert", weights=DUEL)
