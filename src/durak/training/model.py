"""The networks as PyTorch sees them, and their optimiser."""

from itertools import pairwise

import torch
from torch import Tensor, nn

from durak.engine.compiling import Weights
from durak.engine.kernel.layout import WIDTH
from durak.engine.kernel.network import BIASES, FIRST_LAYER, UNIT


def _quick_precision() -> torch.autocast:
    """Products in bfloat16 where the processor has it. Elsewhere that is very slow."""
    native = torch.cpu.get_capabilities().get("avx512_bf16", False)
    return torch.autocast("cpu", torch.bfloat16, enabled=native)


class Net(nn.Module):
    """Three hidden layers. `pack` and `unpack` use the kernel's layout."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        sizes = (inputs, WIDTH, WIDTH, WIDTH, outputs)
        self.layers = [nn.Linear(before, after) for before, after in pairwise(sizes)]
        self.parts = nn.ModuleList(self.layers)
        for layer in self.layers:
            nn.init.kaiming_normal_(layer.weight)
            nn.init.zeros_(layer.bias)
        nn.init.zeros_(self.layers[-1].weight)

    def forward(self, x: Tensor) -> Tensor:
        with _quick_precision():
            for layer in self.layers[:-1]:
                x = torch.relu_(layer(x))
        out: Tensor = self.layers[-1](x.float())
        return out

    def density(self, x: Tensor) -> Tensor:
        """A smooth measure of how many hidden units fire. The kernel skips those that don't."""
        total = torch.zeros(())
        for layer in self.layers[:-1]:
            x = torch.relu(layer(x))
            total = total + x.mean() ** 2 / (x.square().mean() + 1e-9)
        return total / 3

    def _blocks(self, rows: Weights) -> list[tuple[Tensor, Tensor]]:
        packed, blocks = torch.from_numpy(rows), []
        for i, layer in enumerate(self.layers):
            first = BIASES + (i - 1) * WIDTH if i else FIRST_LAYER
            block = packed[first : first + layer.in_features, : layer.out_features]
            blocks.append((layer.weight.data.T[: len(block)], block))
            blocks.append((layer.bias.data, packed[i, : layer.out_features]))
        return blocks

    def pack(self, rows: Weights) -> None:
        for parameter, packed in self._blocks(rows):
            packed.copy_((parameter / float(UNIT)).round_().clamp_(-32767, 32767))

    def unpack(self, rows: Weights) -> None:
        """Start from packed weights. Inputs that they lack start at zero."""
        nn.init.zeros_(self.layers[0].weight)
        for parameter, packed in self._blocks(rows):
            parameter.copy_(packed * float(UNIT))


class Optimiser:
    """Muon for the hidden layers, and Adam for the rest.

    PyTorch's own Muon works in bfloat16, whether or not the processor has it.
    """

    def __init__(self, nets: list[Net]) -> None:
        self.matrices = [layer.weight for net in nets for layer in net.layers[:-1]]
        self.momenta = [torch.zeros_like(matrix) for matrix in self.matrices]
        rest = [net.layers[-1].weight for net in nets]
        self.adam = torch.optim.Adam(
            rest + [layer.bias for net in nets for layer in net.layers], betas=(0.9, 0.99)
        )

    def step(self, rate: float) -> None:
        self.adam.param_groups[0]["lr"] = rate / 2
        self.adam.step()
        self.adam.zero_grad()
        for matrix, momentum in zip(self.matrices, self.momenta, strict=True):
            assert matrix.grad is not None
            momentum.lerp_(matrix.grad, 0.1)
            direction = _orthogonal(matrix.grad.lerp(momentum, 0.9))
            matrix.data.mul_(1 - 0.05 * rate)
            matrix.data.sub_(direction, alpha=rate * 0.2 * max(matrix.shape) ** 0.5)
            matrix.grad = None


def _orthogonal(x: Tensor) -> Tensor:
    """Newton-Schulz steps that bring every singular value near one."""
    x = x / (torch.linalg.norm(x) + 1e-12)
    with _quick_precision():
        for _ in range(4):
            square = x @ x.T
            x = torch.addmm(
                x, torch.addmm(square, square, square, beta=-4.775, alpha=2.0315), x, beta=3.4445
            )
    return x.float()
