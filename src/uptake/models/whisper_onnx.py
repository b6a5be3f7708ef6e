"""Whisper, from safetensors to ONNX.

CTranslate2 can run it too, but its decoder takes a token at a time, so it cannot check a draft in one pass.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from uptake.models.graph import Graph

FLOATS, INDICES = np.dtype("f4"), np.dtype("i8")


def convert_whisper(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    generation = json.loads((source / "generation_config.json").read_bytes())
    weights = {
        name.removeprefix("model."): each.astype(FLOATS, copy=False)
        for name, each in load_file(source / "model.safetensors").items()
    }
    _write_encoder(Graph(weights), config, target / "encoder.onnx")
    _write_memory(Graph(weights), config, target / "memory.onnx")
    _write_decoder(Graph(weights), config, generation["alignment_heads"], target / "decoder.onnx")
    np.save(target / "tokens.npy", weights["decoder.embed_tokens.weight"].astype(np.float16))
    np.save(target / "places.npy", weights["decoder.embed_positions.weight"])
    (target / "config.json").write_text(json.dumps(config | generation))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")


def _write_encoder(graph: Graph, config: dict[str, Any], target: Path) -> None:
    """From `features` to `states`."""
    x, weights = "features", graph.weights
    for stride, layer in enumerate(("encoder.conv1", "encoder.conv2"), 1):
        x = graph.op("Conv", x, weights[f"{layer}.weight"], weights[f"{layer}.bias"], pads=[1, 1], strides=[stride])
        x = graph.op("Gelu", x)
    length = graph.op("Shape", x, start=2)
    places = graph.op("Slice", weights["encoder.embed_positions.weight"], np.array([0]), length)
    x, dense = graph.op("Add", graph.op("Transpose", x, perm=[0, 2, 1]), places), graph.dense_turned
    for layer in (f"encoder.layers.{n}" for n in range(config["encoder_layers"])):
        y = graph.normed(x, f"{layer}.self_attn_layer_norm")
        parts = (dense(y, f"{layer}.self_attn.{part}_proj") for part in "qkv")
        y = graph.op("MultiHeadAttention", *parts, domain="com.microsoft", num_heads=config["encoder_attention_heads"])
        x = graph.op("Add", x, dense(y, f"{layer}.self_attn.out_proj"))
        y = dense(graph.normed(x, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        x = graph.op("Add", x, dense(graph.op("Gelu", y), f"{layer}.fc2"))
    graph.op("Identity", graph.normed(x, "encoder.layer_norm"), outputs=("states",))
    graph.save(target, {"features": FLOATS}, ["states"])


def _write_memory(graph: Graph, config: dict[str, Any], target: Path) -> None:
    """From `states` to what each layer of the decoder attends to."""
    names, dense = list[str](), graph.dense_turned
    for n in range(config["decoder_layers"]):
        for name, part, order in ((f"heard_keys{n}", "k", [1, 2, 0]), (f"heard_values{n}", "v", [1, 0, 2])):
            rows = dense("states", f"decoder.layers.{n}.encoder_attn.{part}_proj")
            names.append(graph.op("Transpose", _in_heads(graph, rows, config), perm=order, outputs=(name,)))
    graph.save(target, {"states": FLOATS}, names)


def _write_decoder(graph: Graph, config: dict[str, Any], aligning: list[list[int]], target: Path) -> None:
    """From `tokens`, a `mask` and the past, to the `wanted` rows' logits, their attention, and the longer past.

    `weights` are logs: for how many states of the sound each one stands.
    """
    dense, x, pasts, memory, attention = graph.dense_in_bytes, "tokens", list[str](), list[str](), list[str]()
    scale = np.array((config["d_model"] / config["decoder_attention_heads"]) ** -0.5, FLOATS)

    def heads(rows: str, layer: str) -> str:
        return graph.op("Transpose", _in_heads(graph, dense(rows, layer), config), perm=[1, 0, 2])

    def mixed(shares: str, values: str, layer: str) -> str:
        rows = graph.op("Transpose", graph.op("MatMul", shares, values), perm=[1, 0, 2])
        return dense(graph.op("Reshape", rows, np.array([0, -1])), f"{layer}.out_proj")

    for n in range(config["decoder_layers"]):
        layer, past, heard = f"decoder.layers.{n}", (f"keys{n}", f"values{n}"), (f"heard_keys{n}", f"heard_values{n}")
        y = graph.normed(x, f"{layer}.self_attn_layer_norm")
        queries, *new = (heads(y, f"{layer}.self_attn.{part}_proj") for part in "qkv")
        keys, values = (
            graph.op("Concat", name, rows, axis=1, outputs=(f"more_{name}",))
            for name, rows in zip(past, new, strict=True)
        )
        scores = graph.op("FusedMatMul", queries, keys, domain="com.microsoft", transB=1, alpha=float(scale))
        shares = graph.op("Softmax", graph.op("Add", scores, "mask"))
        x = graph.op("Add", x, mixed(shares, values, f"{layer}.self_attn"))

        queries = heads(graph.normed(x, f"{layer}.encoder_attn_layer_norm"), f"{layer}.encoder_attn.q_proj")
        shares = graph.op(
            "Softmax", graph.op("Add", graph.op("MatMul", graph.op("Mul", queries, scale), heard[0]), "weights")
        )
        if own := [head for at, head in aligning if at == n]:
            attention.append(graph.op("Gather", shares, np.array(own)))
        x = graph.op("Add", x, mixed(shares, heard[1], f"{layer}.encoder_attn"))

        y = dense(graph.normed(x, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        x = graph.op("Add", x, dense(graph.op("Gelu", y), f"{layer}.fc2"))
        pasts += past
        memory += heard
    graph.op("Gather", graph.op("Concat", *attention, axis=0), "wanted", axis=1, outputs=("attention",))
    graph.op("Identity", graph.normed(graph.op("Gather", x, "wanted"), "decoder.layer_norm"), outputs=("meanings",))
    # The vocabulary is half of the weights, and so of a token's time. Rough logits are enough to find the contenders.
    graph.op("Identity", dense("meanings", "decoder.embed_tokens", bits=4), outputs=("logits",))
    inputs = dict.fromkeys(["tokens", "mask", "weights", *pasts, *memory], FLOATS) | {"wanted": INDICES}
    graph.save(target, inputs, ["logits", "meanings", "attention", *(f"more_{name}" for name in pasts)])


def _in_heads(graph: Graph, rows: str, config: dict[str, Any]) -> str:
    count = config["decoder_attention_heads"]
    return graph.op("Reshape", rows, np.array([-1, count, config["d_model"] // count]))
