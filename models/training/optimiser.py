"""Muon for the hidden convolutions, which it takes as matrices, and AdamW for the rest."""

import torch
from torch import Tensor, nn

MUON_RATE = 0.006
ADAM_RATE = 0.003
MOMENTUM = 0.95
WEIGHT_DECAY = 0.03


def orthogonalised(matrix: Tensor) -> Tensor:
    """Five Newton-Schulz steps. PyTorch's own Muon takes them in bfloat16, which many processors only emulate."""
    if len(matrix) > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    # The steps are taken on the small square, and applied to the wide matrix once.
    square, identity = matrix @ matrix.T, torch.eye(len(matrix))
    steps = identity
    for _ in range(5):
        step = 3.4445 * identity - 4.775 * square + 2.0315 * square @ square
        square, steps = step @ square @ step, step @ steps
    return steps @ matrix


class Optimiser:
    def __init__(self, nets: nn.Module) -> None:
        self.hidden = [weight for weight in nets.parameters() if weight.ndim == 4 and min(weight.shape[:2]) >= 16]
        self.momenta = [torch.zeros_like(weight) for weight in self.hidden]
        others = [weight for weight in nets.parameters() if not any(weight is other for other in self.hidden)]
        self.adam = torch.optim.AdamW(others, lr=ADAM_RATE, weight_decay=0)

    @torch.no_grad()
    def step(self, share_of_rate: float) -> None:
        rate = MUON_RATE * share_of_rate
        for weight, momentum in zip(self.hidden, self.momenta, strict=True):
            assert weight.grad is not None
            momentum.lerp_(weight.grad, 1 - MOMENTUM)
            update = orthogonalised(weight.grad.lerp(momentum, MOMENTUM).flatten(1))
            weight.mul_(1 - rate * WEIGHT_DECAY).sub_(update.reshape(weight.shape), alpha=rate)
        self.adam.param_groups[0]["lr"] = ADAM_RATE * share_of_rate
        self.adam.step()
