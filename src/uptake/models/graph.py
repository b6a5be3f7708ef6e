"""Writing an ONNX graph round a publisher's weights, for models that are published only for PyTorch."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from scipy.linalg import hadamard

from uptake.models.hardware import device

OPSETS = {"": 23, "com.microsoft": 1}
BLOCK = 64  # Weights that share a scale.
TURN = (hadamard(32) / 32**0.5).astype(np.float32)
STEP, ZERO = np.array(1 / 127, np.float32), np.array(128, np.uint8)


class Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, weights: Mapping[str, np.ndarray]) -> None:
        self.weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._turned: dict[str, tuple[str, str]] = {}

    def op(self, kind: str, *inputs: str | np.ndarray, outputs: tuple[str, ...] = (), **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        outputs = outputs or (f"node{len(self._nodes)}",)
        self._nodes.append(helper.make_node(kind, names, outputs, **attributes))
        return outputs[0]

    def dense(self, x: str, layer: str) -> str:
        weight = self.weights[f"{layer}.weight"]
        return self._with_bias(self.op("MatMul", x, weight.reshape(len(weight), -1).T), layer)

    def dense_in_bytes(self, x: str, layer: str, bits: int = 8) -> str:
        """Inputs are rounded in blocks too, so that one large value spoils no others."""
        weight = self.weights[f"{layer}.weight"]
        blocks = weight.reshape(len(weight), -1, BLOCK)
        scales = np.abs(blocks).max(axis=2, keepdims=True).clip(min=1e-12) / (2 ** (bits - 1) - 1)
        rounded = (np.round(blocks / scales) + 2 ** (bits - 1)).astype(np.uint8)
        rounded = rounded if bits == 8 else rounded[..., ::2] | rounded[..., 1::2] << 4
        shape = {"N": weight.shape[0], "K": weight.shape[1], "block_size": BLOCK, "bits": bits, "accuracy_level": 4}
        product = self.op("MatMulNBits", x, rounded, scales[..., 0], domain="com.microsoft", **shape)
        return self._with_bias(product, layer)

    def dense_quickly(self, x: str, layer: str) -> str:
        """Twice as fast on many rows, and rougher. Weights keep 7 bits, or sums would overflow on AVX2."""
        if device() == "cuda":  # It has no DynamicQuantizeMatMul, so each layer would go back to the CPU.
            return self.dense_in_bytes(x, layer)
        weight = self.weights[f"{layer}.weight"].T
        scales = np.abs(weight).max(axis=0).clip(min=1e-12) / 63
        product = self.op(
            "DynamicQuantizeMatMul", x, np.round(weight / scales).astype(np.int8), scales, domain="com.microsoft"
        )
        return self._with_bias(product, layer)

    def dense_turned(self, x: str, layer: str) -> str:
        """As fast, and finer: a rotation of inputs and weights alike spreads out the few values that are large.

        Each row is rounded by itself, so its result does not depend on the rows that came with it.
        """
        if device() == "cuda":  # Nor has it MatMulIntegerToFloat.
            return self.dense_in_bytes(x, layer)
        if x not in self._turned:
            blocks = self.op("MatMul", self.op("Reshape", x, np.array([-1, len(TURN)])), TURN)
            turned = self.op("Reshape", blocks, self.op("Shape", x))
            steps = self.op("ReduceMax", self.op("Abs", turned), np.array([-1]))
            rounded = self.op("QuantizeLinear", self.op("Div", turned, steps), STEP, ZERO)
            self._turned[x] = rounded, steps
        rounded, steps = self._turned[x]
        weight = self.weights[f"{layer}.weight"]
        weight = (weight.reshape(-1, len(TURN)) @ TURN).reshape(weight.shape).T
        scales = np.abs(weight).max(axis=0).clip(min=1e-12) / 63
        inputs = rounded, np.round(weight / scales).astype(np.int8), STEP, scales, ZERO
        return self._with_bias(
            self.op("Mul", self.op("MatMulIntegerToFloat", *inputs, domain="com.microsoft"), steps), layer
        )

    def normed(self, x: str, layer: str, epsilon: float = 1e-5) -> str:
        gain, bias = self.weights[f"{layer}.weight"], self.weights[f"{layer}.bias"]
        return self.op("LayerNormalization", x, gain, bias, epsilon=epsilon)

    def save(self, target: Path, inputs: Mapping[str, np.dtype[Any]], outputs: list[str]) -> None:
        taken = [helper.make_tensor_value_info(n, helper.np_dtype_to_tensor_dtype(t), None) for n, t in inputs.items()]
        given = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs]
        graph = helper.make_graph(self._nodes, target.stem, taken, given, self._constants)
        opsets = [helper.make_opsetid(*each) for each in OPSETS.items()]
        onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=10), target)

    def _with_bias(self, x: str, layer: str) -> str:
        return self.op("Add", x, self.weights[f"{layer}.bias"]) if f"{layer}.bias" in self.weights else x

    def _constant(self, value: np.ndarray) -> str:
        self._constants.append(numpy_helper.from_array(value.copy(), f"constant{len(self._constants)}"))
        return self._constants[-1].name
