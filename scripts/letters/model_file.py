"""Reads Moonshine's encoder file, and reads and writes the letter network's.

The network's file holds only what it adds to the encoder's graph.
"""

import io
from collections import OrderedDict
from pathlib import Path

import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor

from .network import GROUPS, LAYERS, SOUND_WIDTH, Network, Speller, Weights

LEARNT = "learnt."
LARGE = 10_000  # bytes
_ENDS = ("_quantized", "_scale", "_zero_point")


def read_fixed(encoder: Path) -> Weights:
    graph = onnx.load(encoder).graph
    stored = _tensors(graph)
    fixed = dict(stored)
    for name in ("conv1.weight", "conv2.weight", "conv3.weight"):
        rounded, scale, zero = (stored[name + end] for end in _ENDS)
        fixed[name] = rounded * scale + zero
    for node in graph.node:
        if node.op_type == "MatMulInteger":
            name = node.input[1].removesuffix("_quantized")
            rounded, scale, zero = (stored[name + end] for end in _ENDS)
            fixed[node.name.removesuffix("/MatMul_quant")] = (rounded - zero) * scale
    return fixed


def read_learnt(path: Path) -> Weights:
    stored = _tensors(onnx.load(path).graph)
    return {name.removeprefix(LEARNT): stored[name] for name in stored if name.startswith(LEARNT)}


def write(network: Network, encoder: Path, path: Path) -> None:
    model, added = onnx.load(encoder), onnx.GraphProto()
    # As inputs that have a default, the large matrices are not copied into a faster layout.
    added.input.extend(
        helper.make_tensor_value_info(tensor.name, tensor.data_type, tensor.dims)
        for tensor in model.graph.initializer
        if len(tensor.raw_data) > LARGE
    )
    for name, values in network.state_dict().items():
        added.initializer.append(numpy_helper.from_array(values.half().numpy(), LEARNT + name))
        added.node.append(
            helper.make_node("Cast", [LEARNT + name], [name], to=onnx.TensorProto.FLOAT)
        )
    for number in range(LAYERS):
        for group, names in GROUPS.items():
            products = [f"/layers.{number}/{name}/MatMul" for name in names]
            added.node.extend(_change(model.graph, f"layers.{number}.{group}", products))
    speller = _exported(network.speller, model.graph.output[0].name, model.opset_import[0].version)
    added.node.extend(speller.node)
    added.output.extend(speller.output)
    path.write_bytes(onnx.ModelProto(graph=added).SerializeToString())


def _change(encoder: onnx.GraphProto, name: str, products: list[str]) -> list[onnx.NodeProto]:
    """`letters.py` renames each product's output to end in 1, and these nodes take its place."""
    makers = {output: node for node in encoder.node for output in node.output}
    product = next(node for node in encoder.node if node.name == f"{products[0]}_quant")
    values, node = makers[product.input[0]].input[0], helper.make_node
    return [
        node("MatMul", [values, f"{name}.down"], [f"{name}.low"]),
        node("MatMul", [f"{name}.low", f"{name}.up"], [f"{name}.change"]),
        node("Split", [f"{name}.change"], [f"{p}_change" for p in products], axis=-1),
        *(node("Add", [f"{p}_output_1", f"{p}_change"], [f"{p}_output_0"]) for p in products),
    ]


def _exported(speller: Speller, sound: str, version: int) -> onnx.GraphProto:
    torch.onnx.export(
        torch.nn.Sequential(OrderedDict(speller=speller)),
        (torch.ones(1, 20, SOUND_WIDTH),),
        exported := io.BytesIO(),
        export_params=False,
        input_names=[sound],
        output_names=["letters"],
        dynamic_axes={sound: {1: "frames"}},
        opset_version=version,
        do_constant_folding=False,
        dynamo=False,
    )
    return onnx.load_from_string(exported.getvalue()).graph


def _tensors(graph: onnx.GraphProto) -> dict[str, Tensor]:
    return {
        tensor.name: torch.tensor(numpy_helper.to_array(tensor)).float()
        for tensor in graph.initializer
    }
