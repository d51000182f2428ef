import numpy as np
import pytest

torch = pytest.importorskip("torch")

from durak.engine import weights  # noqa: E402
from durak.engine.kernel.layout import ACTIONS  # noqa: E402
from durak.engine.kernel.position import MAX_SEATS  # noqa: E402
from durak.training.model import Optimiser  # noqa: E402
from durak.training.trainer import RATE, Trainer  # noqa: E402


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr("durak.training.trainer.BATCH", 1024)


def train(folder, network, steps, stop_after=None, **options):
    trainer = Trainer(folder, network, seed=5, **options)
    for _ in trainer.run(steps):
        if trainer.progress.steps == stop_after:
            trainer.save()
            break
    return trainer


def test_a_stopped_run_goes_on_to_the_same_weights(tmp_path):
    whole = weights.read(train(tmp_path / "whole", "duel", 3).weights)
    early = weights.read(train(tmp_path / "parts", "duel", 3, stop_after=1).weights)
    resumed = weights.read(train(tmp_path / "parts", "duel", 3).weights)
    assert np.array_equal(whole, resumed)
    assert not np.array_equal(whole, early)


def test_pytorch_and_the_kernel_run_the_same_network(tmp_path, monkeypatch):
    monkeypatch.setattr(torch.cpu, "get_capabilities", dict)  # In bfloat16 it would differ more.
    trainer = Trainer(tmp_path, "group", 5, start_from=weights.FOLDER / "group.npz")
    trainer._play()
    logits = trainer.nets[0](torch.from_numpy(trainer.inputs[0]))[:, :ACTIONS].detach()
    chances = (logits + 60 * (trainer._column("legal") - 1)).softmax(1)
    # The kernel centres the gains on its own chances, so PyTorch's must average them to zero.
    gains = trainer._column("gains")
    assert gains.abs().max() > 0.1
    assert (chances * gains).sum(1).abs().max() < 1e-3


def test_a_damaged_or_foreign_checkpoint_is_named(tmp_path):
    Trainer(tmp_path, "duel", seed=5).save()
    with pytest.raises(ValueError, match="started with seed 5"):
        Trainer(tmp_path, "duel", seed=6)
    (tmp_path / "duel.pt").write_text("oops")
    with pytest.raises(ValueError, match="not a training checkpoint"):
        Trainer(tmp_path, "duel", seed=5)


@pytest.mark.parametrize("network", ["duel", "group"])
def test_the_solver_gives_endgames_the_results_that_the_judge_expects(tmp_path, network):
    trainer = Trainer(tmp_path, network, 5, start_from=weights.FOLDER / f"{network}.npz")
    trainer._play()
    forecasts = trainer.nets[1](torch.from_numpy(trainer.inputs[1])).sigmoid().detach().numpy()
    samples = trainer.samples
    # Nothing but the solver makes a result certain while the moves differ.
    solved = np.isin(samples["target"], (-1, 0, 1)).all(1) & (np.ptp(samples["gains"], 1) > 0)
    targets = samples["target"][solved]
    assert len(targets) >= 5
    assert (targets[:, 0] + targets[:, 1] + targets[:, MAX_SEATS] == 1).all()
    assert np.abs(targets[:, 0] - forecasts[solved, 0]).mean() < 0.25


@pytest.mark.parametrize(("network", "rates"), [("duel", [4, 3, 2, 1]), ("group", [8, 8, 8, 4])])
def test_a_run_from_weights_of_its_own_kind_learns_gently_even_after_a_stop(
    tmp_path, monkeypatch, network, rates
):
    used = []
    monkeypatch.setattr("durak.training.trainer.WARM_UP_STEPS", 1)
    monkeypatch.setattr(Optimiser, "step", lambda _, rate: used.append(8 * rate / RATE))
    train(tmp_path, network, 4, stop_after=1, start_from=weights.FOLDER / "duel.npz")
    train(tmp_path, network, 4)
    assert used == pytest.approx(rates)


def test_a_checkpoint_of_the_first_release_is_resumed(tmp_path):
    trainer = train(tmp_path, "duel", 1)
    state = torch.load(trainer.checkpoint)
    del state["progress"]["pretrained"]
    torch.save(state, trainer.checkpoint)
    assert train(tmp_path, "duel", 2).progress.games > trainer.progress.games


def test_weights_of_another_shape_are_no_start(tmp_path):
    weights.write(path := tmp_path / "odd.npz", np.zeros((2, 9, 7), np.int16))
    with pytest.raises(ValueError, match=r"has weights of shape \(2, 9, 7\)"):
        Trainer(tmp_path, "duel", 5, start_from=path)
