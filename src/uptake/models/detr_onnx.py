"""DETR with a ResNet-50, from safetensors to ONNX."""

import json
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from uptake.models.graph import Graph

BACKBONE = "model.backbone.conv_encoder.model"
BLOCKS = (3, 4, 6, 3)


def convert_detr(source: Path, target: Path) -> None:
    """The graph takes `pixels` and each feature's `places`, and gives `logits` and `boxes`, a row a guess."""
    config, graph = json.loads((source / "config.json").read_bytes()), Graph(load_file(source / "model.safetensors"))

    def attended(x: str, places: str, seen: str, seen_places: str, layer: str) -> str:
        """Places are added to queries and keys at every layer, and never to values."""
        parts = {"q": graph.op("Add", x, places), "k": graph.op("Add", seen, seen_places), "v": seen}
        heads = dict.fromkeys(("q_num_heads", "kv_num_heads"), config["encoder_attention_heads"])
        mixed = graph.op("Attention", *(graph.dense(rows, f"{layer}.{n}_proj") for n, rows in parts.items()), **heads)
        return graph.normed(graph.op("Add", x, graph.dense(mixed, f"{layer}.out_proj")), f"{layer}_layer_norm")

    def fed_forward(x: str, layer: str) -> str:
        change = graph.dense(graph.op("Relu", graph.dense(x, f"{layer}.fc1")), f"{layer}.fc2")
        return graph.normed(graph.op("Add", x, change), f"{layer}.final_layer_norm")

    seen = _features(graph)
    for layer in (f"model.encoder.layers.{n}" for n in range(config["encoder_layers"])):
        seen = fed_forward(attended(seen, "places", seen, "places", f"{layer}.self_attn"), layer)
    slots = graph.weights["model.query_position_embeddings.weight"][None]
    x, places = graph.op("Identity", np.zeros_like(slots)), graph.op("Identity", slots)
    for layer in (f"model.decoder.layers.{n}" for n in range(config["decoder_layers"])):
        x = attended(x, places, x, places, f"{layer}.self_attn")
        x = fed_forward(attended(x, places, seen, "places", f"{layer}.encoder_attn"), layer)
    x = graph.normed(x, "model.decoder.layernorm")
    graph.op("Identity", graph.dense(x, "class_labels_classifier"), outputs=("logits",))
    for n in (0, 1):
        x = graph.op("Relu", graph.dense(x, f"bbox_predictor.layers.{n}"))
    graph.op("Sigmoid", graph.dense(x, "bbox_predictor.layers.2"), outputs=("boxes",))
    graph.save(target / "model.onnx", dict.fromkeys(("pixels", "places"), np.dtype("f4")), ["logits", "boxes"])
    (target / "labels.json").write_text(json.dumps(config["id2label"]))


def _features(graph: Graph) -> str:
    """A row for each 32 by 32 pixels."""

    def convolved(x: str, convolution: str, norm: str, stride: int = 1) -> str:
        parts = ("weight", "bias", "running_mean", "running_var")
        kernel, statistics = graph.weights[f"{convolution}.weight"], [graph.weights[f"{norm}.{p}"] for p in parts]
        x = graph.op("Conv", x, kernel, strides=[stride] * 2, pads=[kernel.shape[-1] // 2] * 4)
        return graph.op("BatchNormalization", x, *statistics)

    x = graph.op("Relu", convolved("pixels", f"{BACKBONE}.conv1", f"{BACKBONE}.bn1", 2))
    x = graph.op("MaxPool", x, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4)
    for stage, count in enumerate(BLOCKS, start=1):
        for number in range(count):
            block, stride, y = f"{BACKBONE}.layer{stage}.{number}", 2 if stage > 1 and not number else 1, x
            for n in (1, 2):
                y = graph.op("Relu", convolved(y, f"{block}.conv{n}", f"{block}.bn{n}", stride if n == 2 else 1))
            if not number:
                x = convolved(x, f"{block}.downsample.0", f"{block}.downsample.1", stride)
            x = graph.op("Relu", graph.op("Add", convolved(y, f"{block}.conv3", f"{block}.bn3"), x))
    rows = graph.op("Transpose", graph.op("Reshape", x, np.array([0, 0, -1])), perm=[0, 2, 1])
    return graph.dense(rows, "model.input_projection")
