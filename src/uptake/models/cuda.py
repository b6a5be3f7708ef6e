"""Whether each runtime can use a GPU. Left to themselves, they fall back to the CPU, or fail in the first call."""

import ctypes
import sys
from functools import cache

from uptake.errors import UptakeError

PROVIDER = "CUDAExecutionProvider"
CUBLAS = "cublas64_12.dll" if sys.platform == "win32" else "libcublas.so.12"

GET_ONNX_RUNTIME = "pip uninstall onnxruntime && pip install 'onnxruntime-gpu[cuda,cudnn]'"


class Unusable(UptakeError):
    """The fault is not a model's."""


@cache
def need_cuda(*, reasoner: bool) -> None:
    """Names all that is missing at once."""
    import ctranslate2  # Here, so that a scenario can be checked without either.
    import onnxruntime

    problems = []
    if not ctranslate2.get_cuda_device_count():
        problems.append("CTranslate2 finds no NVIDIA GPU; install NVIDIA's driver, and see that nvidia-smi lists one")
    if PROVIDER not in onnxruntime.get_available_providers():
        problems.append(f"this build of ONNX Runtime is for the CPU; {GET_ONNX_RUNTIME}")
    elif hasattr(onnxruntime, "preload_dlls"):
        onnxruntime.preload_dlls()  # NVIDIA's libraries, where pip installed them.
    if not _has_cublas():
        problems.append(f"CTranslate2 needs {CUBLAS}; install CUDA 12's cuBLAS, where the system's loader finds it")
    if reasoner and not _llama_has_cuda():
        problems.append(
            "llama.cpp finds no CUDA device; install xllamacpp's CUDA wheel, as its README tells, or use --llm URL|off"
        )
    if problems:
        raise Unusable(*(f"device cuda: {problem}" for problem in problems))


def _has_cublas() -> bool:
    try:
        ctypes.CDLL(CUBLAS)
    except OSError:
        return False
    return True


def _llama_has_cuda() -> bool:
    try:
        import xllamacpp
    except ImportError:  # A CUDA wheel without its libraries.
        return False
    return any(each["name"].startswith("CUDA") for each in xllamacpp.get_device_info())
