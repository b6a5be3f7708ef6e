"""ONNX Runtime's sessions and CTranslate2's encoders, on the chosen hardware."""

from functools import cache
from pathlib import Path

import ctranslate2
import numpy as np
import numpy.typing as npt
import onnxruntime

from uptake.models import cuda
from uptake.models.hardware import device, threads

__all__ = ["TextEncoder", "onnx_session", "simplify", "threads"]

CPU = "CPUExecutionProvider"
# By default cuDNN times every algorithm for each new shape, and no two utterances are of one length.
CUDA = (cuda.PROVIDER, {"cudnn_conv_algo_search": "HEURISTIC"})


def onnx_session(path: Path, thread_count: int, *, cpu_only: bool = False) -> onnxruntime.InferenceSession:
    options = _options(thread_count)
    if cpu_only or device() == "cpu":
        return onnxruntime.InferenceSession(path, options, providers=[CPU])
    session = onnxruntime.InferenceSession(path, options, providers=[CUDA, CPU], enable_fallback=False)
    if cuda.PROVIDER not in session.get_providers():  # Of a library that is missing, it only warns.
        raise cuda.Unusable(f"device cuda: ONNX Runtime could not start CUDA or cuDNN; {cuda.GET_ONNX_RUNTIME}")
    return session


def simplify(source: Path, target: Path) -> None:
    """Folds constants once, and not at every load. The result has standard operators, and suits any device."""
    options = _options(1)
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(target)
    onnxruntime.InferenceSession(source, options, providers=[CPU])


def _options(thread_count: int) -> onnxruntime.SessionOptions:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.inter_op_num_threads = thread_count, 1
    options.log_severity_level = 3
    # Idle threads that spin would take the cores from the next model.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # A plan of memory would be kept for each shape of input, and hardly any shape comes twice.
    options.enable_mem_pattern = False
    _share_one_arena()
    options.add_session_config_entry("session.use_env_allocators", "1")
    return options


@cache
def _share_one_arena() -> None:
    """The models mostly take turns. With an arena each, each would keep all that its longest input ever needed."""
    arena, usual = onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, onnxruntime.OrtMemType.DEFAULT
    onnxruntime.create_and_register_allocator(onnxruntime.OrtMemoryInfo("Cpu", arena, 0, usual), None)


class TextEncoder:
    def __init__(self, folder: Path, thread_count: int) -> None:
        self._on_gpu = device() == "cuda"
        numbers = "float32" if self._on_gpu else "int8"  # Not every GPU has int8.
        self._encoder = ctranslate2.Encoder(
            str(folder), device=device(), compute_type=numbers, intra_threads=thread_count
        )

    def states(self, texts: list[list[int]]) -> npt.NDArray[np.float32]:
        """By text, token and width."""
        states = self._encoder.forward_batch(texts).last_hidden_state
        return np.asarray(states.to_device(ctranslate2.Device.cpu) if self._on_gpu else states)
