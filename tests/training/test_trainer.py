import numpy as np
import pytest

torch = pytest.importorskip("torch")

from durak.engine import weights  # noqa: E402
from durak.engine.kernel.layout import ACTIONS  # noqa: E402
from durak.training.trainer import Trainer  # noqa: E402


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
