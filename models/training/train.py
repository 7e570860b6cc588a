"""Trains both nets together, so that the finder's mistakes are the refiner's lessons. Resumes from its checkpoint."""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader, IterableDataset

from crops import refiner_batch
from export import export
from losses import finder_losses, refiner_losses
from nets import FINDER, REFINER, Net
from patches import Sample, finder_targets, samples
from webcam import Image

PATCHES = 12
CROPS = 96
CHECKPOINT_STEPS = 250
MUON_RATE = 0.006
ADAM_RATE = 0.003

Batch = tuple[list[Sample], Image]


class Batches(IterableDataset[Batch]):
    def __init__(self, folder: Path, seed: int) -> None:
        self.folder, self.seed = folder, seed

    def __iter__(self) -> Iterator[Batch]:
        cv2.setNumThreads(0)
        stream = samples(self.folder, np.random.default_rng(self.seed))
        while True:
            batch = list(islice(stream, PATCHES))
            yield batch, np.stack([finder_targets(sample.ships) for sample in batch])


class Optimiser:
    """Muon for the hidden convolutions, which it takes as matrices, and AdamW for the rest."""

    def __init__(self, nets: nn.Module) -> None:
        self.hidden = [weight for weight in nets.parameters() if weight.ndim == 4 and min(weight.shape[:2]) >= 16]
        # Channels-last weights are contiguous in this order, so the matrices share their memory.
        self.matrices = [weight.detach().permute(0, 2, 3, 1).view(len(weight), -1) for weight in self.hidden]
        others = [weight for weight in nets.parameters() if not any(weight is other for other in self.hidden)]
        self.parts = [
            torch.optim.Muon(self.matrices, lr=MUON_RATE, weight_decay=0.03),
            torch.optim.AdamW(others, lr=ADAM_RATE, weight_decay=0),
        ]

    def step(self, share_of_rate: float) -> None:
        for weight, matrix in zip(self.hidden, self.matrices, strict=True):
            assert weight.grad is not None
            matrix.grad = weight.grad.permute(0, 2, 3, 1).reshape(matrix.shape)
        for part, rate in zip(self.parts, (MUON_RATE, ADAM_RATE), strict=True):
            part.param_groups[0]["lr"] = rate * share_of_rate
            part.step()


def pictures(array: Image) -> Tensor:
    return torch.from_numpy(array).permute(0, 3, 1, 2)


def losses_of(finder: Net, refiner: Net, random: np.random.Generator, batch: Batch) -> dict[str, Tensor]:
    patches, targets = batch
    with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
        ships, obstacles = finder(pictures(np.stack([patch.inputs for patch in patches])))
        crops, answers = refiner_batch(random, patches, ships.detach().numpy(), targets, CROPS)
        (poses,) = refiner(pictures(crops))
    masks = torch.from_numpy(np.stack([patch.mask for patch in patches]))
    return finder_losses(ships, obstacles, torch.from_numpy(targets), masks) | refiner_losses(
        poses.flatten(1), torch.from_numpy(answers)
    )


def unchanged(batch: Any) -> Any:  # noqa: ANN401
    """Keeps the loader from turning arrays into tensors."""
    return batch


def train(work: Path, models: Path, steps: int) -> None:
    torch.manual_seed(0)
    # The second core prepares the batches.
    torch.set_num_threads(1)
    cv2.setNumThreads(0)
    finder, refiner = Net(FINDER), Net(REFINER)
    nets = nn.ModuleList([finder, refiner])
    nets.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    checkpoint = work / "checkpoint.pt"
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        nets.load_state_dict(saved["nets"])
        done = saved["step"]
    optimiser = Optimiser(nets)
    random = np.random.default_rng([done, 1])
    loader = DataLoader(
        Batches(work / "patches", done), batch_size=None, num_workers=1, collate_fn=unchanged, prefetch_factor=6
    )
    totals: dict[str, float] = defaultdict(float)
    started = time.monotonic()

    for step, batch in zip(range(done + 1, steps + 1), loader, strict=False):
        nets.train()
        nets.zero_grad()
        losses = losses_of(finder, refiner, random, batch)
        torch.stack(list(losses.values())).sum().backward()  # type: ignore[no-untyped-call]
        optimiser.step(min((step - done) / 100, 1, 0.01 + (1 - step / steps) / 0.7))
        for name, loss in losses.items():
            totals[name] += loss.item() / CHECKPOINT_STEPS
        if step % CHECKPOINT_STEPS == 0 or step == steps:
            torch.save({"nets": nets.state_dict(), "step": step}, checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
            parts = " ".join(f"{name} {total:.3f}" for name, total in totals.items())
            print(f"step {step}/{steps} after {time.monotonic() - started:.0f} s: {parts}", flush=True)
            totals.clear()
    export(finder, models)
    export(refiner, models)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="holds patches/ and the checkpoint")
    parser.add_argument("models", type=Path, help="receives the weights")
    parser.add_argument("steps", type=int)
    arguments = parser.parse_args()
    train(arguments.work, arguments.models, arguments.steps)
