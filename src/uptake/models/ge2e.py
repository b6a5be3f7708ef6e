"""Resemblyzer's speaker encoder, from its PyTorch checkpoint to ONNX, without PyTorch."""

import pickle
import zipfile
from collections import OrderedDict
from pathlib import Path
from typing import IO, Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

CHECKPOINT = "resemblyzer/pretrained.pt"
LAYERS, BANDS, WIDTH = 3, 40, 256


class _Checkpoint(pickle.Unpickler):
    """PyTorch's older format. A tensor is read as where its numbers lie, and no other class may be built."""

    def find_class(self, module: str, name: str) -> Any:
        known = {"OrderedDict": OrderedDict, "FloatStorage": None, "_rebuild_tensor_v2": lambda *place: place[:3]}
        if name not in known:
            raise pickle.UnpicklingError(f"{module}.{name} has no place in a checkpoint")
        return known[name]

    def persistent_load(self, storage: Any) -> Any:
        return storage[2]


def _weights(file: IO[bytes]) -> dict[str, np.ndarray]:
    *_, checkpoint, keys = (_Checkpoint(file).load() for _ in range(5))
    storages = {key: np.frombuffer(file.read(4 * int.from_bytes(file.read(8), "little")), "<f4") for key in keys}
    return {
        name: storages[key][offset : offset + np.prod(shape)].reshape(shape)
        for name, (key, offset, shape) in checkpoint["model_state"].items()
    }


def _gates(weight: np.ndarray) -> np.ndarray:
    """ONNX wants the output gate second."""
    entry, forget, cell, output = np.split(weight, 4)
    return np.concatenate([entry, output, forget, cell])


def convert_ge2e(wheel: Path, target: Path) -> None:
    """The graph takes `mels` (frames, windows, bands) and each window's `lengths`, and gives a row for each window."""
    with zipfile.ZipFile(wheel) as archive, archive.open(CHECKPOINT) as file:
        weights = _weights(file)
    constants = {"axis": np.array([1]), "weight": weights["linear.weight"].T, "bias": weights["linear.bias"]}
    nodes, frames = [], "mels"
    for n in range(LAYERS):
        gated = {
            kind: _gates(weights[f"lstm.{kind}_l{n}"]) for kind in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        }
        biases = np.concatenate([gated["bias_ih"], gated["bias_hh"]])
        constants |= {f"W{n}": gated["weight_ih"][None], f"R{n}": gated["weight_hh"][None], f"B{n}": biases[None]}
        inputs = [frames, f"W{n}", f"R{n}", f"B{n}", "lengths"]
        nodes.append(helper.make_node("LSTM", inputs, [f"all{n}", f"last{n}"], hidden_size=WIDTH))
        nodes.append(helper.make_node("Squeeze", [f"all{n}", "axis"], [frames := f"frames{n}"]))
    nodes += [
        helper.make_node("MatMul", [f"last{LAYERS - 1}", "weight"], ["product"]),
        helper.make_node("Add", ["product", "bias"], ["sum"]),
        helper.make_node("Relu", ["sum"], ["embeddings"]),
    ]
    graph = helper.make_graph(
        nodes,
        "ge2e",
        [
            helper.make_tensor_value_info("mels", TensorProto.FLOAT, [None, None, BANDS]),
            helper.make_tensor_value_info("lengths", TensorProto.INT32, [None]),
        ],
        [helper.make_tensor_value_info("embeddings", TensorProto.FLOAT, [1, None, WIDTH])],
        [numpy_helper.from_array(np.ascontiguousarray(value), name) for name, value in constants.items()],
    )
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8), target)
