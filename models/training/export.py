"""Writes a net as a TensorFlow.js graph model, with batch norm folded into the convolutions."""

import base64
import json
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from manifests import write_manifest
from nets import Net, sources

Json = dict[str, Any]
FLOAT: Json = {"type": "DT_FLOAT"}


def text(value: str) -> str:
    return base64.b64encode(value.encode()).decode()


def integers(*values: int) -> Json:
    return {"list": {"i": list(values)}}


class Graph:
    def __init__(self) -> None:
        self.nodes: list[Json] = []
        self.weights: dict[str, NDArray[Any]] = {}

    def add(self, name: str, op: str, inputs: list[str], **attributes: Json) -> str:
        self.nodes.append({"name": name, "op": op, "input": inputs, "attr": attributes})
        return name

    def constant(self, name: str, value: NDArray[Any]) -> str:
        self.weights[name] = np.ascontiguousarray(value)
        return self.add(name, "Const", [])

    def convolution(self, name: str, source: str, conv: nn.Conv2d, relu: bool) -> str:
        assert conv.bias is not None
        kernel = self.constant(f"{name}/kernel", conv.weight.detach().permute(2, 3, 1, 0).numpy())
        bias = self.constant(f"{name}/bias", conv.bias.detach().numpy())
        pad = int(conv.padding[0])
        return self.add(
            name,
            "_FusedConv2D",
            [source, kernel, bias],
            strides=integers(1, *conv.stride, 1),
            padding={"s": text("EXPLICIT")},
            explicit_paddings=integers(0, 0, pad, pad, pad, pad, 0, 0),
            fused_ops={"list": {"s": [text("BiasAdd"), *([text("Relu")] if relu else [])]}},
            num_args={"i": 1},
        )

    def join(self, name: str, coarse: str, fine: str) -> str:
        """Doubles `coarse` to the size of `fine`, whatever the picture's size, and adds them."""
        shape = self.add(f"{name}/shape", "Shape", [fine])
        bounds = [
            self.constant(f"{name}/{part}", np.array([at], np.int32)) for part, at in (("begin", 1), ("count", 2))
        ]
        size = self.add(f"{name}/size", "Slice", [shape, *bounds])
        doubled = self.add(f"{name}/doubled", "ResizeNearestNeighbor", [coarse, size])
        return self.add(f"{name}/joined", "AddV2", [doubled, fine])


def export(net: Net, models: Path) -> None:
    net.eval()
    graph = Graph()
    shape = {"shape": {"dim": [{"size": size} for size in (-1, -1, -1, net.blueprint.manifest.input.depth)]}}
    results = {"input": graph.add("input", "Placeholder", [], dtype=FLOAT, shape=shape)}
    for layer, source in sources(net.blueprint):
        conv = cast(nn.Conv2d, net.convs[layer.name])
        if not layer.output:
            conv = fuse_conv_bn_eval(conv, cast(nn.BatchNorm2d, net.norms[layer.name]))
        result = graph.convolution(layer.name, results[source], conv, relu=not layer.output)
        results[layer.name] = graph.join(layer.name, result, results[layer.joins]) if layer.joins else result

    specs = [{"name": name, "shape": value.shape, "dtype": str(value.dtype)} for name, value in graph.weights.items()]
    model = {
        "format": "graph-model",
        "modelTopology": {"node": graph.nodes, "versions": {"producer": 1, "minConsumer": 0}},
        "weightsManifest": [{"paths": ["weights.bin"], "weights": specs}],
    }
    folder = models / net.blueprint.manifest.name
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "model.json").write_text(json.dumps(model, separators=(",", ":")) + "\n")
    (folder / "weights.bin").write_bytes(b"".join(value.tobytes() for value in graph.weights.values()))
    write_manifest(net.blueprint.manifest, models)
