"""What is not imported at the start, and what stands in for it."""

import subprocess
import sys

import numpy as np
import pytest
from scipy import signal

from uptake.senses.signals import decimated, peaks

HEAVY = {"numpy", "scipy", "onnxruntime", "ctranslate2", "faster_whisper", "piper", "av", "pydantic", "fastapi"}
HEAVY |= {"httpx", "huggingface_hub", "tokenizers", "xllamacpp", "torch", "asyncio", "filelock", "uptake.agent"}


def imported_by(code):
    listing = f"import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr)); {code}"
    return set(
        subprocess.run([sys.executable, "-c", listing], capture_output=True, text=True, check=True).stderr.split()
    )


def test_help_imports_nothing_heavy():
    modules = imported_by("sys.argv[1:] = ['--help']; from uptake.cli.main import main; main()")
    assert "typer" in modules
    assert not modules & HEAVY


@pytest.mark.slow
def test_a_server_imports_nothing_that_only_converting_or_scoring_needs():
    modules = imported_by("import uptake.server.app, uptake.offline.demo")
    assert not modules & {"scipy.signal", "scipy.stats", "onnx", "gguf", "xllamacpp", "torch", "bs4", "mcp"}


@pytest.mark.parametrize("length", [1, 3, 161, 16_000])
def test_decimation_is_scipys(length):
    sound = np.random.default_rng(0).uniform(-1, 1, length).astype(np.float32)
    np.testing.assert_allclose(decimated(sound, 4), signal.resample_poly(sound, 1, 4), atol=1e-6)


@pytest.mark.parametrize("seed", range(20))
def test_peaks_are_scipys(seed):
    levels = np.convolve(np.random.default_rng(seed).normal(0, 4, 300), np.ones(3))
    assert peaks(levels, 9, 8) == signal.find_peaks(levels, prominence=9, distance=8)[0].tolist() != []
