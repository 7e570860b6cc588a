"""What the nets are asked to get right. Each function returns named parts, which are summed and logged."""

import torch
from torch import Tensor
from torch.nn import functional

from crops import UNCLEAR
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


def refiner_losses(answers: Tensor, targets: Tensor) -> dict[str, Tensor]:
    verdict, weight = targets[:, 0].long(), targets[:, 4] / targets[:, 4].sum().clamp(min=1)
    shift, turn = answers[:, POSE["shift"]], answers[:, POSE.at("turn")]
    errors = torch.stack([(shift - targets[:, 1:3]).norm(dim=1), (turn - targets[:, 3]).abs()], 1)
    log_expected = answers[:, POSE["logErrors"]]
    # Dividing by the expected error keeps half-hidden bases from drowning the fine work on the others.
    emphasis = (log_expected.detach().exp() + 0.15) ** -0.5
    surprise = errors.detach() * (-log_expected).exp() + log_expected
    insert = functional.binary_cross_entropy_with_logits(answers[:, POSE.at("insert")], targets[:, 5], reduction="none")
    return {
        "insert": 0.3 * (insert * (verdict != UNCLEAR)).mean(),
        "shift": (weight * errors[:, 0] * emphasis[:, 0]).sum(),
        "turn": (weight * errors[:, 1] * emphasis[:, 1]).sum(),
        "doubt": 0.1 * (weight[:, None] * surprise).sum(),
        "verdict": 2 * functional.cross_entropy(answers[:, POSE["verdicts"]], verdict, ignore_index=UNCLEAR),
    }


def outliner_losses(logits: Tensor, masks: Tensor) -> dict[str, Tensor]:
    inside = torch.sigmoid(logits)
    # Crop by crop, or the few large obstacles would count for more than the many small ones.
    overlap = (2 * (inside * masks).sum((1, 2)) + 100) / ((inside + masks).sum((1, 2)) + 100)
    return {"outline": 6 * functional.binary_cross_entropy_with_logits(logits, masks), "fit": 1 - overlap.mean()}
