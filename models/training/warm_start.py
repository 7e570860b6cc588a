"""Turns exported weights back into a net that can go on learning."""

import json
from pathlib import Path
from typing import cast

import numpy as np
import torch
from torch import Tensor, nn

from nets import Net

# About the length that a channel's weights settle at under Muon, for which its rate was chosen.
CHANNEL_NORM = 1.3


def read_weights(folder: Path) -> dict[str, Tensor]:
    values, start = np.fromfile(folder / "weights.bin", np.float32), 0
    weights = {}
    for spec in json.loads((folder / "model.json").read_text())["weightsManifest"][0]["weights"]:
        count = int(np.prod(spec["shape"]))
        weights[spec["name"]] = torch.from_numpy(values[start : start + count].reshape(spec["shape"]))
        start += count
    return weights


@torch.no_grad()
def warm_start(net: Net, folder: Path, pictures: Tensor) -> None:
    """Export folded batch norm away. It is put back so that it changes nothing on pictures like these."""
    weights = read_weights(folder)
    hooks = []
    for layer in net.blueprint.layers:
        conv = cast(nn.Conv2d, net.convs[layer.name])
        kernel, bias = weights[f"{layer.name}/kernel"].permute(3, 2, 0, 1), weights[f"{layer.name}/bias"]
        if layer.output:
            assert conv.bias is not None
            # Outputs that the weights do not have yet start silent.
            conv.weight.zero_()[: len(bias)] = kernel
            conv.bias.zero_()[: len(bias)] = bias
            continue
        scale = kernel.flatten(1).norm(dim=1).clamp(min=1e-6) / CHANNEL_NORM
        conv.weight.copy_(kernel / scale[:, None, None, None])

        def undo(norm: nn.BatchNorm2d, inputs: tuple[Tensor], scale: Tensor = scale, bias: Tensor = bias) -> None:
            assert norm.running_mean is not None and norm.running_var is not None
            norm.running_mean.copy_(inputs[0].mean((0, 2, 3)))
            norm.running_var.copy_(inputs[0].var((0, 2, 3)))
            norm.weight.copy_(scale * (norm.running_var + norm.eps).sqrt())
            norm.bias.copy_(scale * norm.running_mean + bias)

        hooks.append(cast(nn.BatchNorm2d, net.norms[layer.name]).register_forward_pre_hook(undo))
    net.eval()(pictures)
    for hook in hooks:
        hook.remove()
