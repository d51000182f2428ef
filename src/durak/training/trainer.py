"""The training loop: play a batch, learn from it once, and save now and then."""

import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from durak.engine import weights
from durak.engine.compiling import records
from durak.engine.kernel import layout
from durak.engine.kernel.bits import new_rng
from durak.engine.kernel.features import Workspace
from durak.engine.kernel.inferences import Inferences
from durak.engine.kernel.layout import ACTIONS, CARDS, HOLDERS, WIDTH
from durak.engine.kernel.network import FIRST_LAYER, FORECAST
from durak.engine.kernel.position import Position
from durak.engine.kernel.solver import MAX_DEPTH, Frame
from durak.training.model import Net, Optimiser
from durak.training.selfplay import TRANSPOSITIONS, Sample, play_games

BATCH = 4096
RATE = 2e-3
WARM_UP_STEPS = 20
DENSITY = 0.14
SAVE_EVERY = 100
CHECKPOINT_FORMAT = 1


@dataclass
class Progress:
    """How far a run has come."""

    network: str
    seed: int
    steps: int = 0
    games: int = 0
    cpu_seconds: float = 0.0
    pretrained: bool = False


class Trainer:
    """One run, kept in a folder. The same seed and steps give the same weights, stopped or not."""

    def __init__(self, folder: Path, network: str, seed: int, start_from: Path | None = None):
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        torch.manual_seed(seed)
        self.duel = network == "duel"
        inputs = layout.DUEL_INPUTS if self.duel else layout.INPUTS
        outputs = layout.DUEL_OUTPUTS if self.duel else layout.OUTPUTS
        self.nets = [Net(inputs, outputs), Net(inputs, FORECAST)]
        self.optimiser = Optimiser(self.nets)
        self.progress = Progress(network, seed)
        self.checkpoint, self.weights = folder / f"{network}.pt", folder / f"{network}.npz"
        self.packed = weights.aligned(np.zeros((2, FIRST_LAYER + inputs, WIDTH), np.int16))
        self.inputs = np.zeros((2, BATCH, inputs), np.float32)
        self.samples = records(Sample, BATCH)
        folder.mkdir(parents=True, exist_ok=True)
        if self.checkpoint.exists():
            self._resume()
        elif start_from is not None:
            start = weights.read(start_from)
            if start.ndim != 3 or start.shape[::2] != (2, WIDTH) or start.shape[1] < FIRST_LAYER:
                raise ValueError(f"{start_from} has weights of shape {start.shape}, unlike ours")
            for net, rows in zip(self.nets, start, strict=True):
                net.unpack(rows)
            self.progress.pretrained = start.shape == self.packed.shape

    def run(self, steps: int) -> Iterator[dict[str, float]]:
        """Train until `steps` in all are done, yielding each step's losses."""
        while self.progress.steps < steps:
            began = time.process_time()
            done = self.progress.steps
            if self.progress.pretrained:
                # What suits a blank network would undo much of what this one knows.
                decay, exploring = (1 - done / steps) / 2, 0.0
            else:
                # Steady for the first half, then down to almost nothing.
                decay, exploring = min(1.0, 2 * (1 - done / steps)), 0.02 * 0.997**done
            self._play()
            losses = self._learn(entropy_weight=0.003 + 0.005 * decay + exploring)
            self.optimiser.step(RATE * min(decay, (done + 1) / WARM_UP_STEPS))
            self.progress.steps += 1
            self.progress.cpu_seconds += time.process_time() - began
            if self.progress.steps % SAVE_EVERY == 0 or self.progress.steps == steps:
                self.save()
            yield losses

    def _pack(self) -> None:
        for net, rows in zip(self.nets, self.packed, strict=True):
            net.pack(rows)

    def _play(self) -> None:
        self._pack()
        self.progress.games += play_games(
            records(Position, 3),
            records(Inferences, 3),
            records(Workspace)[0],
            self.packed,
            records(Position, MAX_DEPTH),
            records(Frame, MAX_DEPTH),
            np.zeros(TRANSPOSITIONS, np.int64),
            self.inputs,
            self.samples,
            np.zeros(CARDS, np.int64),
            self.duel,
            new_rng(self.progress.seed << 32 | self.progress.steps),
        )

    def _column(self, name: str) -> Tensor:
        return torch.from_numpy(np.ascontiguousarray(self.samples[name]))

    def _learn(self, entropy_weight: float) -> dict[str, float]:
        player, judge = (
            net(torch.from_numpy(x)) for net, x in zip(self.nets, self.inputs, strict=True)
        )
        moves, styles, holders = player.tensor_split((ACTIONS, HOLDERS), dim=1)

        logs = (moves + 60 * (self._column("legal") - 1)).log_softmax(1)
        chances = logs.exp()
        entropies = -(chances * logs).sum(1, keepdim=True)
        entropy = (entropies * self._column("stakes")).mean()
        gain = (chances * self._column("gains")).sum(1).mean()
        # What really followed corrects the judge where it forecasts a move wrongly.
        played = logs.gather(1, self._column("played")[:, None])
        gain = gain + 0.5 * (played * self._column("forecast_error")).mean()

        holders_loss = _guess_loss(holders.reshape(BATCH, -1, CARDS), self._column("holders"))
        styles_loss = _guess_loss(styles.reshape(BATCH, 2, -1), self._column("styles")[:, 1:])

        target = self._column("target")
        errors = functional.binary_cross_entropy_with_logits(judge, target, reduction="none")
        judge_loss = (errors * (target > -0.9)).sum(1).mean()

        loss = (
            judge_loss - gain - entropy_weight * entropy + 0.03 * holders_loss + 0.003 * styles_loss
        )
        dense = [
            net.density(torch.from_numpy(x[::32]))
            for net, x in zip(self.nets, self.inputs, strict=True)
        ]
        excess = [torch.relu(density - DENSITY) for density in dense]
        torch.autograd.backward(loss + 0.003 * excess[0] + 0.03 * excess[1])
        losses = {
            "judge": judge_loss,
            "entropy": entropies.mean(),
            "cards": holders_loss,
            "style": styles_loss,
        }
        losses |= {"player density": dense[0], "judge density": dense[1]}
        return {name: value.item() for name, value in losses.items()}

    def save(self) -> None:
        """Write the checkpoint, and the weights as the package ships them."""
        state = {
            "format": CHECKPOINT_FORMAT,
            "progress": asdict(self.progress),
            "nets": [net.state_dict() for net in self.nets],
            "adam": self.optimiser.adam.state_dict(),
            "momenta": self.optimiser.momenta,
        }
        draft = self.checkpoint.with_suffix(".tmp")
        torch.save(state, draft)
        draft.replace(self.checkpoint)
        self._pack()
        weights.write(self.weights, self.packed)

    def _resume(self) -> None:
        try:
            state = torch.load(self.checkpoint, weights_only=True)
            for net, saved in zip(self.nets, state["nets"], strict=True):
                net.load_state_dict(saved)
            self.optimiser.adam.load_state_dict(state["adam"])
            self.optimiser.momenta = state["momenta"]
            progress = Progress(**state["progress"])
        except Exception as error:  # PyTorch raises many kinds for a damaged file.
            raise ValueError(f"{self.checkpoint} is not a training checkpoint") from error
        if progress.seed != self.progress.seed:
            raise ValueError(f"{self.checkpoint} was started with seed {progress.seed}")
        self.progress = progress


def _guess_loss(logits: Tensor, truth: Tensor) -> Tensor:
    """Cross-entropy where the first class has a logit of zero, and -1 marks nothing to guess."""
    logits = functional.pad(logits, (0, 0, 1, 0))
    total = functional.cross_entropy(logits, truth, ignore_index=-1, reduction="sum")
    return total / (truth >= 0).sum().clamp(min=1)
