"""`uptake doctor` finds each fault, and names a cure."""

import json
import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from helpers import agent_with
from typer.testing import CliRunner

from uptake import Agent
from uptake.background.journal import Journal
from uptake.cli.main import app
from uptake.doctor import examination, libraries, machine, models
from uptake.models import catalog, contents, shelf, store
from uptake.senses.recogniser import Recogniser

KEY = "sk-not-to-be-shown"


@pytest.fixture
def doctor(tmp_path, monkeypatch):
    """Its findings by check, on a machine with no models."""

    def run(*flags):
        done = CliRunner().invoke(app, ["doctor", "--json", *flags])
        report = json.loads(done.stdout)
        problems = [each for each in report["checks"] if each["status"] == "problem"]
        assert (done.exit_code, report["ok"], report["version"]) == (bool(problems), not problems, 1)
        assert all(each["cure"] for each in problems) and KEY not in done.stdout
        worst_last = sorted(report["checks"], key=lambda each: each["status"] == "problem")
        return {each["check"]: f"{each['status']}: {each['detail']} → {each['cure']}" for each in worst_last}

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("UPTAKE_MODELS", str(tmp_path / "models"))
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    monkeypatch.setattr(store, "download", lambda *_: pytest.fail("it downloads"))
    monkeypatch.setattr(shelf, "_loaded", {})
    monkeypatch.setattr(examination, "libraries", tuple)
    monkeypatch.setattr(models, "room", lambda folder: 10**11)
    return run


@pytest.fixture
def server():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            known = self.headers["Authorization"] == f"Bearer {KEY}"
            self.send_response({"/v1/models": 200 if known else 401, "/broken/models": 500}.get(self.path, 404))
            self.end_headers()

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        threading.Thread(target=http.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{http.server_port}"
        http.shutdown()


def test_a_new_machine_is_told_what_will_be_fetched_and_nothing_is_written(doctor, tmp_path):
    found = doctor()
    assert found["models"].startswith("note") and "will be fetched" in found["models"]
    assert "`uptake models fetch reasoner`" in found["reasoner"]
    assert not any(each.startswith("problem") for each in found.values())
    assert not any(tmp_path.iterdir()) and "HF_HUB_OFFLINE" not in os.environ


def test_models_that_cannot_be_fetched_are_a_problem(doctor, monkeypatch):
    monkeypatch.setattr(models, "room", lambda folder: 10**8)
    assert doctor()["models"].startswith("problem") and "only 100 MB is free → make room" in doctor()["models"]
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    found = doctor("--voice", "en_US-bryce-medium")
    assert found["models"].startswith("problem") and "en_US-bryce-medium`" in found["models"]
    assert found["reasoner"].startswith("problem") and "reasoner" not in doctor("--llm", "off")


def test_a_model_whose_bytes_changed_is_named(doctor):
    (folder := store.folder(catalog.CATALOG["words"])).mkdir(parents=True)
    (folder / "encoder.onnx").write_text("right")
    contents.seal(folder)
    (folder / "encoder.onnx").write_text("wrong")
    assert "'words' is damaged: encoder.onnx has changed → run `uptake models fetch words`" in doctor()["models"]


def test_a_model_that_does_not_load_is_named(doctor):
    for model in catalog.wanted(["en"]):
        store.folder(model).mkdir(parents=True)
    found = doctor("--llm", "off")
    assert found["loading"].startswith("problem") and "`uptake models remove sentences`" in found["loading"]


def test_an_agent_file_may_not_download_print_or_show_a_key(doctor, monkeypatch):
    monkeypatch.setenv("DESK_KEY", KEY)
    Path("a.py").write_text("import os\nprint('hello')\nraise ValueError(os.environ['DESK_KEY'])")
    assert doctor("--agent", "a.py")["agent"].startswith("problem: a.py, line 3: ValueError: [hidden]")
    Path("b.py").write_text("from uptake import Agent\nagent = Agent()\nagent.load()")
    assert "`uptake models fetch sentences`" in doctor("--agent", "b.py")["agent"]
    Path("tools.json").write_text("[{")
    assert doctor("--tools", "tools.json")["agent"].startswith("problem: tools.json")


def test_each_server_is_asked_with_its_own_key(doctor, server, monkeypatch):
    monkeypatch.setenv("UPTAKE_LLM_KEY", KEY)
    monkeypatch.delenv("UPTAKE_VOICE_KEY", raising=False)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        nobody = f"http://me:{KEY}x@127.0.0.1:{deaf.getsockname()[1]}/search?token=hush"
        flags = {"llm": f"{server}/v1/chat/completions", "voice-url": f"{server}/v1/", "search": nobody}
        flags |= {"recogniser-url": server, "scene": f"{server}/broken"}
        found = doctor(*(f"--{flag}={url}" for flag, url in flags.items()))
    statuses = [found[check].partition(":")[0] for check in ("llm", "voice", "search", "recogniser", "scene")]
    assert statuses == ["ok", "problem", "problem", "note", "problem"]
    assert "set its key in UPTAKE_VOICE_KEY" in found["voice"] and "hush" not in found["search"]


def test_a_write_with_no_known_outcome_is_a_problem_and_its_arguments_are_not_shown(doctor):
    journal = Journal(Path("out/calls/journal.sqlite"))
    journal.settle(key := journal.begin("pay", {"card": KEY}), "unknown")
    assert doctor()["journal"].endswith("run `uptake journal out/calls/journal.sqlite`")
    journal.settle(key, "finished")
    assert doctor()["journal"].startswith("ok")


def test_folders_that_cannot_be_written_and_a_wrong_variable(doctor, monkeypatch):
    Path("file").touch()
    monkeypatch.setenv("UPTAKE_CACHE", "file/cache"), monkeypatch.setenv("UPTAKE_DEVICE", "gpu")
    found = doctor("--out", "file/calls")
    assert all(found[check].startswith("problem") for check in ("calls", "cache", "journal", "device"))


def test_a_containers_limits_count(tmp_path, monkeypatch):
    (tmp_path / "memory.max").write_text("536870912\n"), (tmp_path / "cpu.max").write_text("100000 100000\n")
    monkeypatch.setattr(machine, "GROUP", tmp_path), monkeypatch.setenv("UPTAKE_THREADS", "4")
    assert (machine.memory().status, machine.memory().detail) == ("problem", "537 MB")
    assert machine.processor().status == "note" and machine.processor().detail.startswith("cores: 1;")


def test_a_library_that_kills_its_process_does_not_hide_the_next(tmp_path, monkeypatch):
    (tmp_path / "fatal.py").write_text("import os\nos.kill(os.getpid(), 9)")
    (tmp_path / "lacking.py").write_text("raise OSError('libgomp.so.1: cannot open shared object file')")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), *sys.path]))
    monkeypatch.setattr(libraries, "NEEDED", {"json": "json", "fatal": "fatal", "lacking": "lacking"})
    monkeypatch.setattr(libraries, "REASONER", "math")
    fatal, lacking = libraries.libraries()
    assert "status -9" in fatal.detail and "--force-reinstall" in fatal.cure
    assert "libgomp" in lacking.detail and "system's package" in lacking.cure


@pytest.mark.slow
def test_it_still_runs_where_a_runtime_is_broken(tmp_path):
    (tmp_path / "onnxruntime.py").write_text("raise ImportError('undefined symbol')")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    command = [Path(sys.executable).with_name("uptake"), "doctor"]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (1, "")
    assert "problem libraries     onnxruntime: undefined symbol → run `pip install" in done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("choices", [{}, {"gate": "off", "role": "off"}])
def test_the_models_that_it_looks_for_are_those_that_an_agent_loads(monkeypatch, choices):
    loaded, load = {catalog.CATALOG["gist"]}, shelf.load  # That one waits for a motion or a picture.
    monkeypatch.setattr(shelf, "load", lambda model, loader: (loaded.add(model), load(model, loader))[1])
    (agent := Agent(**choices)).load()
    assert set(models.needed(agent)) == loaded | {catalog.CATALOG["voice"]}  # Its renderer may have been kept.


@pytest.mark.slow
def test_the_self_test_passes_only_if_the_words_come_back(monkeypatch):
    assert "still working" in models.self_test(agent := agent_with()).detail
    assert models.self_test(agent).status != "problem"
    encode = Recogniser.encode_closely
    monkeypatch.setattr(Recogniser, "encode_closely", lambda ears, sound: encode(ears, sound[:8000]))
    assert models.self_test(agent).status == "problem"
