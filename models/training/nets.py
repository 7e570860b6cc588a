"""The nets, each written once as a list of layers that both PyTorch and the export read."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

import manifests
from manifests import Manifest


@dataclass(frozen=True)
class Layer:
    """A convolution of `source` (by default the layer before), with batch norm and ReLU unless it is an output."""

    name: str
    channels: int
    kernel: int = 3
    stride: int = 1
    source: str | None = None
    padded: bool = True
    output: bool = False
    # Doubles the result's size and adds this earlier layer to it.
    joins: str | None = None


@dataclass(frozen=True)
class Blueprint:
    manifest: Manifest
    layers: tuple[Layer, ...]


def output(manifest: Manifest, name: str, source: str | None = None) -> Layer:
    return Layer(name, manifest.outputs[name].depth, kernel=1, source=source, output=True)


FINDER = Blueprint(
    manifests.FINDER,
    (
        Layer("a2", 16, stride=2),
        Layer("a4", 32, stride=2),
        Layer("a8", 48, stride=2),
        Layer("b8", 48),
        Layer("a16", 80, stride=2),
        Layer("b16", 80),
        Layer("c16", 80),
        Layer("up8", 48, kernel=1, joins="b8"),
        Layer("c8", 64),
        output(manifests.FINDER, "ships"),
        output(manifests.FINDER, "obstacles", source="c8"),
    ),
)

REFINER = Blueprint(
    manifests.REFINER,
    (
        Layer("a2", 16, stride=2),
        Layer("b2", 16),
        Layer("a4", 32, stride=2),
        Layer("b4", 32),
        Layer("a8", 64, stride=2),
        Layer("b8", 64),
        Layer("a16", 96, stride=2),
        Layer("dense", 160, kernel=4, padded=False),
        Layer("hidden", 128, kernel=1),
        output(manifests.REFINER, "pose"),
    ),
)

OUTLINER = Blueprint(
    manifests.OUTLINER,
    (
        Layer("a2", 16, stride=2),
        Layer("a4", 32, stride=2),
        Layer("b4", 32),
        Layer("a8", 64, stride=2),
        Layer("b8", 64),
        Layer("a16", 96, stride=2),
        Layer("b16", 96),
        Layer("c16", 96),
        output(manifests.OUTLINER, "presence"),
        Layer("up8", 64, kernel=1, source="c16", joins="b8"),
        Layer("c8", 64),
        Layer("up4", 32, kernel=1, joins="b4"),
        Layer("c4", 32),
        Layer("up2", 16, kernel=1, joins="a2"),
        Layer("c2", 16),
        output(manifests.OUTLINER, "mask"),
    ),
)


def sources(blueprint: Blueprint) -> list[tuple[Layer, str]]:
    before = ["input", *(layer.name for layer in blueprint.layers)]
    return [(layer, layer.source or before[index]) for index, layer in enumerate(blueprint.layers)]


class Net(nn.Module):
    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__()
        self.blueprint = blueprint
        self.convs = nn.ModuleDict()
        self.norms = nn.ModuleDict()
        channels = {"input": blueprint.manifest.input.depth}
        for layer, source in sources(blueprint):
            padding = layer.kernel // 2 if layer.padded else 0
            conv = nn.Conv2d(channels[source], layer.channels, layer.kernel, layer.stride, padding, bias=layer.output)
            self.convs[layer.name] = conv
            if not layer.output:
                self.norms[layer.name] = nn.BatchNorm2d(layer.channels)
            channels[layer.name] = layer.channels

    def forward(self, pictures: Tensor) -> list[Tensor]:
        values = {"input": pictures}
        for layer, source in sources(self.blueprint):
            if layer.output:
                # Half precision would round a pose to a tenth of a millimetre.
                with torch.autocast("cpu", enabled=False):
                    values[layer.name] = self.convs[layer.name](values[source].float())
                continue
            value = functional.relu(self.norms[layer.name](self.convs[layer.name](values[source])), inplace=True)
            if layer.joins:
                value = functional.interpolate(value, scale_factor=2) + values[layer.joins]
            values[layer.name] = value
        return [values[layer.name] for layer in self.blueprint.layers if layer.output]
