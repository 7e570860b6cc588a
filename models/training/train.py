"""Trains the nets together, so that the finder's mistakes are the others' lessons. Resumes from its checkpoint."""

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
from torch.nn import functional
from torch.utils.data import DataLoader, IterableDataset

from crops import refiner_batch
from export import export
from losses import finder_losses, outliner_losses, refiner_losses
from nets import FINDER, OUTLINER, REFINER, Net
from optimiser import Optimiser
from outlines import Outline, false_outlines, true_outlines
from patches import Sample, finder_targets, samples
from warm_start import warm_start
from webcam import Image

PATCHES = 16
CROPS = 96
OUTLINES = {"true": 28, "false": 14}
CHECKPOINT_STEPS = 250

Batch = tuple[list[Sample], Image, list[Outline]]


class Batches(IterableDataset[Batch]):
    def __init__(self, folder: Path, seed: int) -> None:
        self.folder, self.seed = folder, seed

    def __iter__(self) -> Iterator[Batch]:
        cv2.setNumThreads(0)
        random = np.random.default_rng(self.seed)
        stream = samples(self.folder, random)
        while True:
            batch = list(islice(stream, PATCHES))
            targets = np.stack([finder_targets(sample.ships) for sample in batch])
            yield batch, targets, true_outlines(random, batch, OUTLINES["true"])


def pictures(array: Image) -> Tensor:
    return torch.from_numpy(array).permute(0, 3, 1, 2)


def as_mask(cells: Tensor) -> Tensor:
    return functional.pixel_shuffle(cells, 2)[:, 0]


def losses_of(nets: list[Net], random: np.random.Generator, batch: Batch) -> dict[str, Tensor]:
    finder, refiner, outliner = nets
    patches, targets, outlines = batch
    with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
        ships, obstacles = finder(pictures(np.stack([patch.inputs for patch in patches])))
        crops, answers = refiner_batch(random, patches, ships.detach().numpy(), targets, CROPS)
        (poses,) = refiner(pictures(crops))
        mistaken = false_outlines(random, patches, as_mask(obstacles).detach().numpy(), OUTLINES["false"])
        presence, traced = outliner(pictures(np.stack([inputs for inputs, _ in outlines + mistaken])))
    masks = torch.from_numpy(np.stack([patch.mask for patch in patches]))
    return (
        finder_losses(ships, as_mask(obstacles), torch.from_numpy(targets), masks)
        | refiner_losses(poses.flatten(1), torch.from_numpy(answers))
        | outliner_losses(presence, as_mask(traced), torch.from_numpy(np.stack([mask for _, mask in outlines])))
    )


def start_from(weights: Path, nets: list[Net], folder: Path) -> None:
    random = np.random.default_rng(0)
    patches = list(islice(samples(folder, random), 96))
    targets = np.stack([finder_targets(patch.ships) for patch in patches])
    examples = [
        np.stack([patch.inputs for patch in patches]),
        refiner_batch(random, patches, np.zeros_like(targets), targets, 800)[0],
        np.stack([inputs for inputs, _ in true_outlines(random, patches, 96)]),
    ]
    for net, inputs in zip(nets, examples, strict=True):
        if (weights / net.blueprint.manifest.name).exists():
            warm_start(net, weights / net.blueprint.manifest.name, pictures(inputs))


def unchanged(batch: Any) -> Any:  # noqa: ANN401
    """Keeps the loader from turning arrays into tensors."""
    return batch


def train(work: Path, models: Path, steps: int, weights: Path | None) -> None:
    torch.manual_seed(0)
    # The second core prepares the batches.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(0)
    each = [Net(FINDER), Net(REFINER), Net(OUTLINER)]
    nets = nn.ModuleList(each)
    nets.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    checkpoint = work / "checkpoint.pt"
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        nets.load_state_dict(saved["nets"])
        done = saved["step"]
    elif weights:
        start_from(weights, each, work / "patches")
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
        losses = losses_of(each, random, batch)
        torch.stack(list(losses.values())).sum().backward()  # type: ignore[no-untyped-call]
        optimiser.step(min((step - done) / 100, 1.01 - step / steps))
        for name, loss in losses.items():
            totals[name] += loss.item() / CHECKPOINT_STEPS
        if step % CHECKPOINT_STEPS == 0 or step == steps:
            torch.save({"nets": nets.state_dict(), "step": step}, checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
            parts = " ".join(f"{name} {total:.3f}" for name, total in totals.items())
            print(f"step {step}/{steps} after {time.monotonic() - started:.0f} s: {parts}", flush=True)
            totals.clear()
            for net in each:
                export(net, work / "latest")
    for net in each:
        export(net, models)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="holds patches/ and the checkpoint")
    parser.add_argument("models", type=Path, help="receives the weights")
    parser.add_argument("steps", type=int)
    parser.add_argument("--weights", type=Path, help="exported nets to go on from")
    arguments = parser.parse_args()
    train(arguments.work, arguments.models, arguments.steps, arguments.weights)
