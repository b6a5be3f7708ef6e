"""`--device` and `--threads`. No GPU is used: the libraries' constructors are watched, and what they build is fake."""

import io
import json
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import ctranslate2
import numpy as np
import onnx
import onnxruntime
import pytest
from test_cli import uptake

from uptake import Agent, UptakeError
from uptake.models import catalog, cuda, hardware, llama_server, runtime, shelf, store
from uptake.models.addressee import Addressee
from uptake.models.detector import Detector
from uptake.models.gist import Gist
from uptake.models.graph import Graph
from uptake.models.inference import Inference
from uptake.models.meanings import MeaningEncoder
from uptake.models.pointer import Pointer
from uptake.models.screen import Screen
from uptake.models.sentences import SentenceEncoder
from uptake.models.smolvlm import SmolVlm
from uptake.models.speakers import SpeakerEncoder
from uptake.senses.recogniser import Recogniser
from uptake.voice.kokoro import Kokoro
from uptake.voice.synthesis import Synthesiser

without_a_gpu = pytest.mark.skipif(ctranslate2.get_cuda_device_count() > 0, reason="this machine has a GPU")


@pytest.fixture(autouse=True)
def fresh_process(monkeypatch):
    monkeypatch.setattr(os, "environ", {k: v for k, v in os.environ.items() if k != hardware.DEVICE_VARIABLE})
    monkeypatch.setattr(shelf, "_loaded", {})


@pytest.fixture
def built(monkeypatch):
    """The device and threads of everything that is constructed."""
    seen = []

    def session(path, options, providers, **_):
        names = [each if isinstance(each, str) else each[0] for each in providers]
        seen.append(("cuda" if names[0] == cuda.PROVIDER else "cpu", options.intra_op_num_threads))
        return SimpleNamespace(get_providers=lambda: names, get_outputs=list)

    def encoder(path, device, intra_threads, **_):
        seen.append((device, intra_threads))

    monkeypatch.setattr(onnxruntime, "InferenceSession", session)
    monkeypatch.setattr(ctranslate2, "Encoder", encoder)
    monkeypatch.setattr(cuda, "need_cuda", lambda reasoner: None)
    return seen


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    names = "words voice pointer addressee screen gist multi_sentences checker sentences speakers"
    real, bare = {name: store.fetch(catalog.CATALOG[name]) for name in names.split()}, tmp_path_factory.mktemp("bare")
    config = {"text_config": {"num_key_value_heads": 1, "head_dim": 1}, "vision_config": {"image_size": 1}}
    (bare / "config.json").write_text(json.dumps(config))
    (bare / "labels.json").write_text("{}")
    shutil.copy(real["sentences"] / "tokenizer.json", bare)
    np.save(bare / "tokens.npy", np.zeros(1))
    return real | dict.fromkeys(("kokoro", "viewer", "detector"), bare)


@pytest.mark.slow
@pytest.mark.parametrize("device", ["cpu", "cuda"])
@pytest.mark.parametrize(
    ("name", "loader", "moves", "threads"),
    [
        ("words", Recogniser, True, 7),
        ("voice", Synthesiser, True, 7),
        ("kokoro", Kokoro, True, 7),
        ("pointer", Pointer, True, 7),
        ("addressee", Addressee, True, 7),
        ("screen", Screen, True, 7),
        ("gist", Gist, True, 7),
        ("multi_sentences", MeaningEncoder, True, 7),
        ("viewer", SmolVlm, True, 7),
        ("checker", Inference, True, 1),
        ("detector", Detector, True, 1),
        ("sentences", SentenceEncoder, False, 1),
        ("speakers", SpeakerEncoder, False, 1),
    ],
)
def test_the_choice_reaches_each_loader(folders, built, device, name, loader, moves, threads):
    shelf.run_on(device, 7)
    loader(folders[name])
    assert set(built) == {(device if moves else "cpu", threads)}


@pytest.mark.parametrize(("device", "layers"), [("cpu", 0), ("cuda", 999)])
def test_the_choice_reaches_llama_cpp(built, monkeypatch, device, layers):
    import xllamacpp

    def server(params):
        built.append((params.n_gpu_layers, params.cpuparams.n_threads))
        raise InterruptedError

    monkeypatch.setattr(xllamacpp, "Server", server)
    monkeypatch.setattr("sys.stdin", io.StringIO("key\n"))
    monkeypatch.setattr(os, "nice", lambda _: 0)
    shelf.run_on(device, 7)
    with pytest.raises(InterruptedError):
        llama_server._serve("model.gguf", hardware.threads())
    assert built == [(layers, 7)]


def test_an_agents_choice_holds_before_its_first_model_is_fetched(built, monkeypatch):
    def fetch(model):
        raise InterruptedError(hardware.device(), hardware.threads())

    monkeypatch.setattr(store, "fetch", fetch)
    monkeypatch.setattr(shelf, "load_ahead", lambda loaders: None)
    with pytest.raises(InterruptedError) as stopped:
        Agent(device="cuda", threads=7).load()
    assert stopped.value.args == ("cuda", 7)


def test_states_are_brought_back_from_the_gpu(built, monkeypatch):
    on_gpu = SimpleNamespace(to_device={ctranslate2.Device.cpu: [[[1.0, 2.0]]]}.get)
    encoder = SimpleNamespace(forward_batch=lambda texts: SimpleNamespace(last_hidden_state=on_gpu))
    monkeypatch.setattr(ctranslate2, "Encoder", lambda *_, **__: encoder)
    shelf.run_on("cuda", None)
    assert runtime.TextEncoder(Path(), 1).states([[0]]).tolist() == [[[1.0, 2.0]]]


@pytest.mark.parametrize("layer", [Graph.dense_turned, Graph.dense_quickly])
def test_a_graph_for_cuda_has_only_its_operators_and_a_folder_of_its_own(tmp_path, layer):
    weight, rows = np.random.default_rng(0).normal(size=(2, 64, 128)).astype(np.float32)
    for_the_cpu = store.folder(catalog.CATALOG["words"])
    os.environ[hardware.DEVICE_VARIABLE] = "cuda"
    graph = Graph({"dense.weight": weight})
    graph.save(tmp_path / "g.onnx", {"x": np.dtype("f4")}, [layer(graph, "x", "dense")])
    assert [node.op_type for node in onnx.load(tmp_path / "g.onnx").graph.node] == ["MatMulNBits"]
    (product,) = runtime.onnx_session(tmp_path / "g.onnx", 1, cpu_only=True).run(None, {"x": rows})
    np.testing.assert_allclose(product, rows @ weight.T, atol=0.5)
    assert store.folder(catalog.CATALOG["words"]) != for_the_cpu


@without_a_gpu
@pytest.mark.filterwarnings("ignore:Specified provider")
def test_a_session_that_came_up_on_the_cpu_is_refused(folders):
    os.environ[hardware.DEVICE_VARIABLE] = "cuda"
    with pytest.raises(UptakeError, match=r"^device cuda: ONNX Runtime could not start"):
        shelf.load(catalog.CATALOG["voice"], lambda _: runtime.onnx_session(folders["speakers"] / "model.onnx", 1))


@pytest.mark.slow
@without_a_gpu
@pytest.mark.parametrize("command", ["demo", "run call.txt --out out", "serve --port 0", "bench"])
def test_without_a_gpu_a_command_says_what_to_install(tmp_path, command):
    done = uptake(*command.split(), "--device", "cuda", cwd=tmp_path)
    assert done.returncode == 1
    assert "NVIDIA's driver" in done.stderr and "onnxruntime-gpu" in done.stderr and "Traceback" not in done.stderr
    assert ("xllamacpp" in done.stderr) == command.startswith(("run", "serve"))


def test_loaded_models_cannot_be_moved():
    shelf.run_on("cpu", 3)
    shelf.load(catalog.CATALOG["speakers"], SpeakerEncoder)
    shelf.run_on("cpu", 3)
    with pytest.raises(UptakeError, match="already loaded with 3, so it cannot be 5"):
        Agent(threads=5).load()


@pytest.mark.parametrize(("name", "value"), [("device", "gpu"), ("threads", 0), ("threads", "many"), ("threads", 1.5)])
def test_a_wrong_choice_is_named(name, value):
    with pytest.raises(UptakeError, match=f"^{name}: "):
        Agent(**{name: value})
    os.environ[variable := f"UPTAKE_{name.upper()}"] = str(value)
    with pytest.raises(UptakeError, match=f"^{variable}: "):
        Agent().load()
