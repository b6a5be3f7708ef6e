"""Publishers' safetensors to CTranslate2 int8. CTranslate2's own converter would need PyTorch."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2 import specs
from ctranslate2.specs import common_spec
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer

Weights = Mapping[str, np.ndarray]


def convert_pointer(source: Path, target: Path, adapter: Path | None = None) -> None:
    """Convert a RoBERTa question-answering model, adding in a low-rank adapter if one is given."""
    weights = convert_encoder(source, target, load_file(adapter) if adapter else {})
    save_file({part: weights[f"qa_outputs.{part}"] for part in ("weight", "bias")}, target / "span_head.safetensors")


def convert_classifier(source: Path, target: Path, adapter: Path) -> None:
    """Convert a BERT or a RoBERTa, adding in a low-rank adapter that brings a last layer of its own."""
    weights = convert_encoder(source, target, learned := load_file(adapter))
    head = {name.removeprefix("classifier."): w for name, w in weights.items() if name.startswith("classifier.dense")}
    head |= {part: learned[part].astype(np.float32) for part in ("weight", "bias")}
    save_file(head, target / "head.safetensors")


def convert_encoder(source: Path, target: Path, adapter: Weights) -> Weights:
    config = json.loads((source / "config.json").read_bytes())
    weights = {name.removeprefix("roberta."): w for name, w in load_file(source / "model.safetensors").items()}
    _merge(weights, adapter)
    encoder = specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
    )
    encoder.scale_embeddings = False
    tokens = _vocabulary(source)
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"][: len(tokens)]  # Some have spare rows.
    # RoBERTa counts positions from just past its padding index. Only the first token type is ever used.
    first = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1
    positions = weights["embeddings.position_embeddings.weight"][first:]
    encoder.position_encodings.encodings = positions + weights["embeddings.token_type_embeddings.weight"][0]
    _norm(encoder.layernorm_embedding, weights, "embeddings.LayerNorm")
    for index, layer in enumerate(encoder.layer):
        at = f"encoder.layer.{index}"
        attention = layer.self_attention
        _linear(attention.linear[0], weights, *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
        _linear(attention.linear[1], weights, f"{at}.attention.output.dense")
        _norm(attention.layer_norm, weights, f"{at}.attention.output.LayerNorm")
        _linear(layer.ffn.linear_0, weights, f"{at}.intermediate.dense")
        _linear(layer.ffn.linear_1, weights, f"{at}.output.dense")
        _norm(layer.ffn.layer_norm, weights, f"{at}.output.LayerNorm")

    spec = specs.TransformerEncoderModelSpec(encoder)
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.register_vocabulary(tokens)
    _save(spec, source, target)
    return weights


def _merge(weights: dict[str, np.ndarray], adapter: Weights) -> None:
    for name, down in adapter.items():
        if name.endswith(".down"):
            layer = name.removesuffix(".down")
            change = adapter[f"{layer}.up"].astype(np.float32) @ down.astype(np.float32)
            weights[f"{layer.removeprefix('roberta.')}.weight"] += change


def _linear(spec: Any, weights: Weights, *names: str) -> None:
    """Fill one layer from one or more of the publisher's, stacked."""
    spec.weight, spec.bias = (
        np.concatenate([weights[f"{name}.{part}"] for name in names]) for part in ("weight", "bias")
    )


def _norm(spec: Any, weights: Weights, name: str) -> None:
    spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]


def _vocabulary(source: Path) -> list[str]:
    ids = Tokenizer.from_file(str(source / "tokenizer.json")).get_vocab()
    return sorted(ids, key=ids.__getitem__)


def _save(spec: Any, source: Path, target: Path) -> None:
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    (target / "tokenizer.json").write_bytes((source / "tokenizer.json").read_bytes())
