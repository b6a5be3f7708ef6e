"""SmolVLM, from safetensors to ONNX. llama.cpp can run it too, but takes five times as long over a picture."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from uptake.models.graph import Graph
from uptake.models.llama_gguf import read_weights

VISION, TEXT = "model.vision_model", "model.text_model"
MOST_TOKENS = 512


def convert_smolvlm(source: Path, target: Path) -> None:
    config, weights = json.loads((source / "config.json").read_bytes()), dict(read_weights(source))
    _write_eyes(Graph(weights), config["vision_config"], config["scale_factor"], target / "eyes.onnx")
    _write_decoder(Graph(weights), config["text_config"], target / "decoder.onnx")
    np.save(target / "tokens.npy", weights[f"{TEXT}.embed_tokens.weight"].astype(np.float16))
    for name in ("config.json", "tokenizer.json"):
        shutil.copyfile(source / name, target / name)


def _write_eyes(graph: Graph, config: dict[str, Any], merged: int, target: Path) -> None:
    """From `pixels` to `tokens`, each of which stands for a square of patches."""
    patch, width, epsilon = config["patch_size"], config["hidden_size"], config["layer_norm_eps"]
    dense, heads = graph.dense_quickly, dict.fromkeys(("q_num_heads", "kv_num_heads"), config["num_attention_heads"])
    kernel, bias = (graph.weights[f"{VISION}.embeddings.patch_embedding.{part}"] for part in ("weight", "bias"))
    x = graph.op("Reshape", graph.op("Conv", "pixels", kernel, bias, strides=[patch] * 2), np.array([0, 0, -1]))
    places = graph.weights[f"{VISION}.embeddings.position_embedding.weight"]
    x = graph.op("Add", graph.op("Transpose", x, perm=[0, 2, 1]), places)
    for layer in (f"{VISION}.encoder.layers.{n}" for n in range(config["num_hidden_layers"])):
        y = graph.normed(x, f"{layer}.layer_norm1", epsilon)
        y = graph.op("Attention", *(dense(y, f"{layer}.self_attn.{part}_proj") for part in "qkv"), **heads)
        x = graph.op("Add", x, dense(y, f"{layer}.self_attn.out_proj"))
        y = dense(graph.normed(x, f"{layer}.layer_norm2", epsilon), f"{layer}.mlp.fc1")
        x = graph.op("Add", x, dense(graph.op("Gelu", y, approximate="tanh"), f"{layer}.mlp.fc2"))
    across = config["image_size"] // patch // merged
    x = graph.op(
        "Reshape", graph.normed(x, f"{VISION}.post_layernorm", epsilon), np.array([across, merged, across, -1])
    )
    x = graph.op("Reshape", graph.op("Transpose", x, perm=[0, 2, 1, 3]), np.array([-1, width * merged**2]))
    graph.op("Identity", graph.dense_in_bytes(x, "model.connector.modality_projection.proj"), outputs=("tokens",))
    graph.save(target, {"pixels": np.dtype("f4")}, ["tokens"])


def _write_decoder(graph: Graph, config: dict[str, Any], target: Path) -> None:
    """From `tokens`, their `places`, a `mask` and the past, to the last one's `logits` and the longer past."""
    dense, size, pasts = graph.dense_in_bytes, config["head_dim"], list[str]()
    angles = np.outer(np.arange(MOST_TOKENS), config["rope_theta"] ** (-np.arange(0, size, 2) / size)).astype("f4")
    cosines, sines = graph.op("Identity", np.cos(angles)), graph.op("Identity", np.sin(angles))
    heads = {"q_num_heads": config["num_attention_heads"], "kv_num_heads": config["num_key_value_heads"]}

    def normed(x: str, layer: str) -> str:
        return graph.op("RMSNormalization", x, graph.weights[f"{layer}.weight"], epsilon=config["rms_norm_eps"])

    x = "tokens"
    for n in range(config["num_hidden_layers"]):
        layer, past = f"{TEXT}.layers.{n}", (f"keys{n}", f"values{n}")
        y = normed(x, f"{layer}.input_layernorm")
        *turned, values = (dense(y, f"{layer}.self_attn.{part}_proj") for part in "qkv")
        queries, keys = (
            graph.op("RotaryEmbedding", rows, cosines, sines, "places", num_heads=count)
            for rows, count in zip(turned, heads.values(), strict=True)
        )
        outputs = (f"mixed{n}", *(f"more_{name}" for name in past))
        y = graph.op("Attention", queries, keys, values, "mask", *past, outputs=outputs, **heads)
        x = graph.op("Add", x, dense(y, f"{layer}.self_attn.o_proj"))
        y = normed(x, f"{layer}.post_attention_layernorm")
        gate = dense(y, f"{layer}.mlp.gate_proj")
        y = graph.op("Mul", graph.op("Mul", gate, graph.op("Sigmoid", gate)), dense(y, f"{layer}.mlp.up_proj"))
        x = graph.op("Add", x, dense(y, f"{layer}.mlp.down_proj"))
        pasts += past
    last = normed(graph.op("Gather", x, np.array(-1), axis=1), f"{TEXT}.norm")
    graph.op("Identity", dense(last, "lm_head"), outputs=("logits",))
    inputs = dict.fromkeys(["tokens", "mask", *pasts], np.dtype("f4")) | {"places": np.dtype("i8")}
    graph.save(target, inputs, ["logits", *(f"more_{name}" for name in pasts)])
