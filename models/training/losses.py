"""What the nets are asked to get right. Each function returns named parts, which are summed and logged."""

import torch
from torch import Tensor
from torch.nn import functional

from crops import TARGETS, UNCLEAR
from manifests import REFINER
from patches import SHIPS

POSE = REFINER.outputs["pose"]


def finder_losses(ships: Tensor, outline: Tensor, targets: Tensor, mask: Tensor) -> dict[str, Tensor]:
    heat, counts, weight, size = targets[:, 0], targets[:, 1], targets[:, 2], targets[:, 3].long()
    logit = ships[:, SHIPS.at("heat")]
    peak = (heat == 1).float()
    # The focal loss of CenterNet: cells beside a centre are hardly blamed for firing.
    missed = -functional.logsigmoid(logit) * torch.sigmoid(-logit) ** 2 * peak
    false = -functional.logsigmoid(-logit) * torch.sigmoid(logit) ** 2 * (1 - heat) ** 4 * counts

    def near_centres(errors: Tensor) -> Tensor:
        return (errors * weight).sum() / weight.sum().clamp(min=1)

    inside = torch.sigmoid(outline)
    return {
        "heat": (missed + false).sum() / peak.sum().clamp(min=1),
        "size": 0.5 * near_centres(functional.cross_entropy(ships[:, SHIPS["size"]], size, reduction="none")),
        "offset": near_centres((ships[:, SHIPS["offset"]] - targets[:, 4:6]).abs().sum(1)),
        "heading": near_centres((ships[:, SHIPS["heading"]] - targets[:, 6:8]).abs().sum(1)),
        "mask": 8 * functional.binary_cross_entropy_with_logits(outline, mask),
        "overlap": 1 - (2 * (inside * mask).sum() + 1) / (inside.sum() + mask.sum() + 1),
    }


def measured_losses(errors: Tensor, log_expected: Tensor, weight: Tensor) -> tuple[Tensor, Tensor]:
    """For each column of errors, and for how well the net has foreseen them."""
    # Dividing by the expected error keeps half-hidden bases from drowning the fine work on the others.
    emphasis = (log_expected.detach().exp() + 0.15) ** -0.5
    surprise = errors.detach() * (-log_expected).exp() + log_expected
    return weight @ (errors * emphasis), (weight @ surprise).sum()


def refiner_losses(answers: Tensor, targets: Tensor) -> dict[str, Tensor]:
    verdict, weights = targets[:, TARGETS.at("verdict")].long(), targets[:, TARGETS["weights"]]
    of_pose, of_stretch, of_mirroring = (weights / weights.sum(0).clamp(min=1)).T

    def miss(name: str) -> Tensor:
        return answers[:, POSE[name]] - targets[:, TARGETS[name]]

    def surprise(name: str) -> Tensor:
        logits, truth = answers[:, POSE.at(name)], targets[:, TARGETS.at(name)]
        return functional.binary_cross_entropy_with_logits(logits, truth, reduction="none")

    errors = torch.stack([miss("shift").norm(dim=1), miss("turn").norm(dim=1)], 1)
    (shift, turn), doubt = measured_losses(errors, answers[:, POSE["logErrors"]], of_pose)
    stretch, stretch_doubt = measured_losses(miss("stretch").abs(), answers[:, POSE["logStretchErrors"]], of_stretch)
    return {
        "insert": 0.3 * (surprise("insert") * (verdict != UNCLEAR)).mean(),
        "shift": shift,
        "turn": turn,
        "stretch": stretch.sum(),
        "doubt": 0.1 * doubt + 0.05 * stretch_doubt,
        "mirrored": 1.5 * of_mirroring @ surprise("mirrored"),
        "verdict": 2 * functional.cross_entropy(answers[:, POSE["verdicts"]], verdict, ignore_index=UNCLEAR),
    }


def outliner_losses(presence: Tensor, logits: Tensor, masks: Tensor) -> dict[str, Tensor]:
    """The crops with an obstacle come first, and only they have masks."""
    middle = presence.shape[2] // 2
    verdicts = presence[:, 0, middle, middle]
    is_obstacle = (torch.arange(len(verdicts)) < len(masks)).float()
    logits = logits[: len(masks)]
    inside = torch.sigmoid(logits)
    # Crop by crop, or the few large obstacles would count for more than the many small ones.
    overlap = (2 * (inside * masks).sum((1, 2)) + 100) / ((inside + masks).sum((1, 2)) + 100)
    return {
        "presence": 0.8 * functional.binary_cross_entropy_with_logits(verdicts, is_obstacle),
        "outline": 6 * functional.binary_cross_entropy_with_logits(logits, masks),
        "fit": 1 - overlap.mean(),
    }
