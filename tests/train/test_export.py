"""Calls as a data set, which is really loaded."""

import io
import json
import shutil
import wave
from contextlib import closing
from pathlib import Path

import datasets
import numpy as np
import pytest
from typer.testing import CliRunner

from uptake import UptakeError
from uptake.cli.main import app
from uptake.media.audio import RATE, StereoWriter, read_stereo, rms

TRACE = Path(__file__).parents[1] / "released/trace-1.jsonl"
SCENARIO = """
id: test/wall
instructions: You are a decorator.
patience: 2
tools: [{name: paint, description: Paint the wall., parameters: {color: [red, green]}}]
caller: {say: "Paint the whole wall red, no, sorry, green. [fix]", calls: {paint: {color: green}}}
events: {type: self_correction, t_evidence: fix, valid_actions: delay_commit}
"""


def uptake(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).output


def load(folder, table=None):
    return datasets.load_dataset(str(folder), table, cache_dir=str(folder.parent / "cache"))


def channels(audio):
    with wave.open(io.BytesIO(audio["bytes"])) as sound:
        return np.frombuffer(sound.readframes(sound.getnframes()), "<i2").reshape(-1, sound.getnchannels()).T / 32768


def recorded(folder):
    folder.mkdir(parents=True)
    shutil.copy(TRACE, folder / "trace.jsonl")
    with closing(StereoWriter(folder / "call.wav", RATE)) as recording:
        recording.write(np.full(RATE, 0.25, np.float32), np.full(RATE, -0.5, np.float32))
    return folder


@pytest.fixture(scope="module", autouse=True)
def offline():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
        patch.setattr(datasets.config, "HF_UPDATE_DOWNLOAD_COUNTS", False)
        yield


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    (folder / "s.yaml").write_text(SCENARIO)
    for target in ("oracle", "interrupter"):
        uptake("bench", folder / "s.yaml", "--against", target, "--out", folder / "runs" / target)
    assert "calls: 2 in test\npairs: 1 in test" in uptake("export", folder / "runs", "--out", folder / "set")
    return folder


@pytest.mark.slow
def test_every_stream_keeps_time_with_the_sound(played):
    rude, good = load(played / "set")["test"]
    assert (good["version"], good["target"], good["passed"], rude["passed"]) == (1, "oracle", True, False)
    assert good["instructions"] == "You are a decorator." and json.loads(good["tools"])[0]["name"] == "paint"
    sound = dict(zip(("user", "agent"), channels(good["audio"]), strict=True))
    assert len(sound["user"]) == round(good["duration"] * good["sample_rate"])
    asked, answered = good["turns"]
    for turn, other in ((asked, "agent"), (answered, "user")):
        stretch = slice(round(turn["start"] * RATE), round(turn["end"] * RATE))
        assert rms(sound[turn["speaker"]][stretch]) > 0.01 > 10 * rms(sound[other][stretch])
    assert " ".join(word["text"] for word in good["words"]) == f"{asked['text']} {answered['text']}"
    assert all(answered["start"] <= w["start"] <= w["end"] <= answered["end"] for w in good["words"][8:])
    (use,) = good["tool_calls"]
    assert (use["name"], json.loads(use["arguments"]), use["outcome"]) == ("paint", {"color": "green"}, "finished")
    assert asked["end"] < use["start"] < use["end"] <= answered["start"]
    assert [(each["t"], each["action"]) for each in good["actions"]] == [
        (0, "listen"),
        (pytest.approx(use["start"]), "delay_commit"),
        (pytest.approx(answered["start"]), "speak"),
        (pytest.approx(answered["end"]), "listen"),
    ]
    assert rude["actions"][1]["action"] == "interrupt" and "event 1: false_interruption" in rude["faults"]


def test_a_pair_is_one_prefix_and_the_two_ways_that_it_went_on(played):
    (pair,) = load(played / "set", "pairs")["test"]
    for side, target in (("chosen", "oracle"), ("rejected", "interrupter")):
        whole, _ = read_stereo(next((played / "runs" / target).rglob("call.wav")))
        assert np.array_equal(np.hstack([channels(pair["prompt_audio"]), channels(pair[f"{side}_audio"])]), whole)
        assert pair[f"{side}_id"].startswith(target)
    assert channels(pair["prompt_audio"]).shape == (2, round(pair["fork"] * RATE))
    assert "user: Paint" in pair["prompt"] and "green" not in pair["prompt"] and "agent" not in pair["prompt"]
    assert 'call: paint({"color": "green"})' in pair["chosen"] and "call:" not in pair["rejected"]
    assert pair["chosen_faults"] == [] != pair["rejected_faults"]


def test_calls_that_began_otherwise_or_did_as_well_make_no_pair(played, tmp_path):
    for name in ("oracle", "interrupter"):
        shutil.copytree(played / "runs" / name, tmp_path / name)
    file = next((tmp_path / "interrupter").rglob("call.wav"))
    sound, rate = read_stereo(file)
    with closing(StereoWriter(file, rate)) as recording:
        recording.write(sound[0] / 2, sound[1])
    told = uptake(
        "export", tmp_path / "oracle", tmp_path / "interrupter", played / "runs/oracle", "--out", tmp_path / "set"
    )
    assert "calls: 3 in test\npairs: none" in told
    assert len(set(load(tmp_path / "set")["test"]["id"])) == 3


def test_a_recorded_call_is_read_from_its_trace_and_a_broken_one_is_named(tmp_path):
    recorded(tmp_path / "calls/good")
    (recorded(tmp_path / "calls/mute") / "call.wav").unlink()
    (recorded(tmp_path / "calls/newer") / "trace.jsonl").write_text('{"type": "trace", "version": 99}')
    cut = recorded(tmp_path / "calls/cut") / "call.wav"
    cut.write_bytes(cut.read_bytes()[:1000])
    told = uptake("export", tmp_path / "calls", "--out", tmp_path / "set")
    assert all(cause in told for cause in ("only with --record", "needs a newer Uptake", "not written to its end"))
    (call,) = load(tmp_path / "set")["train"]
    assert (call["id"], call["passed"], list(channels(call["audio"])[:, 0])) == ("good", None, [0.25, -0.5])
    assert call["turns"][0] == {"speaker": "user", "kind": "speech", "start": 0, "end": 0.6, "text": "hold a."}
    uses = [(use["arguments"], use["outcome"]) for use in call["tool_calls"][:2]]
    assert uses == [('{"x": "a"}', "undone"), ('{"x": "b"}', "finished")]
    assert {(1.05, "delay_commit"), (1.1, "speak"), (5.6, "repair")} <= {(a["t"], a["action"]) for a in call["actions"]}


def test_nothing_to_export_is_an_error(played, tmp_path):
    with pytest.raises(UptakeError, match="holds no run of the bench"):
        uptake("export", tmp_path, "--out", tmp_path / "set")
    stopped = shutil.copytree(played / "runs/oracle", tmp_path / "stopped")
    (stopped / "runs/.unfinished").touch()
    with pytest.raises(UptakeError, match="not finished"):
        uptake("export", stopped, "--out", tmp_path / "set")
    assert not (tmp_path / "set").exists()
