"""A learned policy, as its file and a trace's header hold it."""

import json
from itertools import pairwise
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, FiniteFloat, ValidationError, model_validator

from uptake.errors import UptakeError
from uptake.inputs.text import read_text
from uptake.timeline.record import Value

VERSION = 1
LARGEST_FILE = 1_000_000  # Bytes. Every trace holds a copy.


class Layer(Value):
    weights: tuple[tuple[FiniteFloat, ...], ...]  # A row for each output.
    bias: tuple[FiniteFloat, ...]


class Network(Value):
    """Layers with tanh between them. The choice is the output that scores highest."""

    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    layers: tuple[Layer, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        widths = [len(self.inputs), *(len(layer.bias) for layer in self.layers[:-1]), len(self.outputs)]
        for layer, (inputs, outputs) in zip(self.layers, pairwise(widths), strict=True):
            if not outputs or len(layer.bias) != outputs or [len(row) for row in layer.weights] != [inputs] * outputs:
                raise ValueError("its layers do not fit together")
        return self


class PolicyWeights(Value):
    """Where a part is None, the hand-set rules decide."""

    type: Literal["policy"] = "policy"
    version: int = VERSION
    floor: Network | None = None
    gate: Network | None = None


def read_policy(path: Path) -> PolicyWeights:
    """The file, or the folder that training left it in."""
    file = path / "policy.json" if path.is_dir() else path
    try:
        written = json.loads(read_text(file, LARGEST_FILE))
    except (ValueError, RecursionError):
        written = None
    if not isinstance(written, dict) or written.get("type") != "policy":
        raise UptakeError(f"{file}: not a policy: it should be the policy.json that `uptake train policy` writes")
    if (version := written.get("version")) != VERSION:
        raise UptakeError(f"{file}: policy version {version!r} is not {VERSION}, which this Uptake runs; train it anew")
    try:
        return PolicyWeights.model_validate(written)
    except ValidationError as error:
        fault = error.errors()[0]
        raise UptakeError(f"{file}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}") from error
