"""The native kernel and the WebAssembly ones, from the same seeds. Pyodide runs under Node."""

import gzip
import json
from importlib import metadata

import pytest

from durak.engine.webassembly import FUSED_KERNEL, KERNEL
from tests.support import kernel_cases
from tests.support.pyodide import in_pyodide
from tools.site import engine

EVERY_CASE = """
import json
from durak.engine import speed
from tests.support.kernel_cases import CASES
results = {case.__name__: case() for case in CASES}
print(json.dumps(results | {"speed": speed.master_deals_a_second(0)}))
"""
TIMED_DUEL = """
from durak import Game, bots
bots.warm_up()
game, master = Game(seed=1), bots.create("master", think_ms=5)
while game.outcome is None:
    game.play(master.choose(game.view(game.turn)))
print("the duel is over", flush=True)
game = Game(Game().rules.preset("table"), seed=1)
master.choose(game.view(game.turn))
"""


@pytest.fixture(scope="module")
def files():
    return engine.engine_files()


@pytest.fixture(scope="module", params=[KERNEL, FUSED_KERNEL])
def results(request, files, tmp_path_factory):
    # The other kernel ends in a section of no known kind, so it is refused, as by an old browser.
    (other,) = {KERNEL, FUSED_KERNEL} - {request.param}
    files = files | {other: files[other] + b"\x7f\x00"}
    done = in_pyodide(EVERY_CASE, files, tmp_path_factory.mktemp("engine"))
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("case", kernel_cases.CASES, ids=lambda case: case.__name__)
def test_the_two_kernels_agree(results, case):
    native = case()
    assert len(set(native)) > 3
    # The networks' sums are rounded in another order.
    tolerance = 1e-4 if case is kernel_cases.network_forecasts else 1e-12
    assert results[case.__name__] == pytest.approx(native, abs=tolerance)


def test_speed_can_be_measured_without_numpy(results):
    assert results["speed"] > 0


def test_a_duel_needs_no_group_network_and_a_missing_file_is_named(files, tmp_path):
    without = {name: content for name, content in files.items() if name != "group.weights"}
    done = in_pyodide(TIMED_DUEL, without, tmp_path)
    assert done.stdout == "the duel is over\n"
    assert "the engine needs group.weights in /engine" in done.stderr


def test_the_engine_is_a_small_download(files):
    assert sum(len(gzip.compress(content)) for content in files.values()) < 1_800_000


def test_the_kernel_is_compiled_once(files, monkeypatch):
    monkeypatch.delattr(engine, "_compile")
    assert engine.engine_files() == files


def test_a_missing_linker_is_named(monkeypatch):
    def version(name):
        raise metadata.PackageNotFoundError(name)

    monkeypatch.setattr(metadata, "version", version)
    with pytest.raises(RuntimeError, match="needs a linker: use scripts/site"):
        engine.engine_files()
