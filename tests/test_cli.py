"""The command, run as a user runs it."""

import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from helpers import speech

from uptake import UptakeError, read_trace
from uptake.media.audio import RATE, StereoWriter, read_stereo
from uptake.offline.inputs import folder_names

TOOLS = [
    {
        "name": "leave_note",
        "description": "Leave a note for someone.",
        "parameters": {"properties": {"person": {"type": "string"}}, "required": ["person"]},
        "result": {"shelf": "<script>alert(1)</script> [bold]"},
        "delay_ms": 2000,
    }
]


def uptake(*arguments, cwd, **environment):
    command = [Path(sys.executable).with_name("uptake"), *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=os.environ | environment, capture_output=True, text=True, timeout=900)


def lines_of(trace):
    return [json.loads(line) for line in trace.read_bytes().splitlines()]


def started(folder):
    return [line["arguments"] for line in lines_of(folder / "trace.jsonl") if line["type"] == "tool.started"]


@pytest.fixture(scope="module")
def batch(tmp_path_factory):
    """One run over good and bad files."""
    folder = tmp_path_factory.mktemp("batch")
    (folder / "tools.json").write_text(json.dumps(TOOLS))
    words = speech("Please leave a note for Peter.")
    with closing(StereoWriter(folder / "note.wav", RATE)) as file:
        file.write(words, words)
    (folder / "note.txt").write_bytes("\ufeffLeave a note.\r\n\r\nFor Zoë.\r\n".encode())
    (folder / "empty.wav").touch()
    (folder / "latin.txt").write_text("Zoë", encoding="cp1252")
    files = ["empty.wav", "note.wav", "missing.mp3", "latin.txt", "note.txt"]
    return folder, words, uptake("run", *files, "--tools", "tools.json", "--llm", "off", "--out", "out", cwd=folder)


@pytest.mark.slow
def test_each_bad_file_gets_one_line_and_the_others_still_run(batch):
    folder, _, result = batch
    assert result.returncode == 1
    assert result.stderr.splitlines() == [
        "uptake: empty.wav: the file is empty",
        "uptake: missing.mp3: No such file or directory",
        "uptake: latin.txt: not UTF-8 text (at byte 2); save it as UTF-8",
    ]
    assert sorted(path.name for path in (folder / "out").iterdir()) == ["note", "note-2"]
    assert started(folder / "out" / "note") == [{"person": "Peter"}]
    assert started(folder / "out" / "note-2") == [{"person": "Zoë"}]


@pytest.mark.slow
def test_the_trace_and_the_recording_share_the_input_s_clock(batch):
    folder, words, _ = batch
    header, *lines = lines_of(folder / "out" / "note" / "trace.jsonl")
    assert (header["type"], header["version"]) == ("trace", 1)
    assert [line["t"] for line in lines] == sorted(line["t"] for line in lines)
    when = {line["type"]: line["t"] for line in reversed(lines)}
    assert when["tool.finished"] - when["tool.started"] == pytest.approx(2.0, abs=0.03)

    (left, right), rate = read_stereo(folder / "out" / "note" / "call.wav")
    assert np.allclose(left[: len(words)], words, atol=1e-3)
    assert len(left) / rate == pytest.approx(when["call.ended"], abs=0.03)
    assert np.flatnonzero(right)[0] / rate == pytest.approx(when["agent.speaking"], abs=0.03)


def test_the_report_stands_alone_and_keeps_text_as_text(batch):
    folder, _, result = batch
    page = (folder / "out" / "note" / "report.html").read_text(encoding="utf-8")
    assert "<script>alert" not in page and "&lt;script&gt;alert" in page
    assert not re.search(r'(src|href)="(?!data:)', page)
    assert "no correction came in" in page
    assert "[bold]" in result.stdout


def test_folder_names_never_meet():
    paths = map(Path, ["a/x.wav", "b/X.mp3", "x-2.wav", "...wav"])
    assert folder_names(paths) == ["x", "X-3", "x-2", "call"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--tools", "bad.json"], "bad.json: not valid JSON"),
        (["--agent", "bad.py"], "bad.py, line 2: ZeroDivisionError"),
        (["--agent", "none.py"], "none.py: No such file"),
        (["--model", "words=./nowhere"], "nowhere/generation_config.json: no such file"),
        (["--llm", "gpt"], "llm: 'gpt' is not"),
    ],
)
def test_a_bad_agent_gets_one_line(tmp_path, flags, message):
    (tmp_path / "bad.json").write_text("[{")
    (tmp_path / "bad.py").write_text("x = 0\n1 / x\n")
    (tmp_path / "a.txt").write_text("Hello")
    result = uptake("run", "a.txt", "--out", "out", *flags, cwd=tmp_path)
    (line,) = result.stderr.splitlines()
    assert message in line
    assert result.returncode == 1


@pytest.mark.slow
def test_a_missing_model_gets_one_line(tmp_path):
    offline = {"UPTAKE_MODELS": str(tmp_path / "models"), "HF_HOME": str(tmp_path / "hub"), "HF_HUB_OFFLINE": "1"}
    result = uptake("demo", cwd=tmp_path, **offline)
    (line,) = result.stderr.splitlines()
    assert "Xenova/all-MiniLM-L6-v2" in line and "could not be downloaded" in line
    assert result.returncode == 1


@pytest.mark.slow
def test_models_are_listed_fetched_and_removed(tmp_path):
    def listed():
        rows = uptake("models", cwd=tmp_path, **elsewhere).stdout.splitlines()
        return next(row for row in rows if row.startswith("sentences")).split()

    elsewhere = {"UPTAKE_MODELS": str(tmp_path), "COLUMNS": "120"}
    assert listed()[-4:] == ["Apache-2.0", "24", "MB", "no"]
    assert uptake("models", "fetch", "sentences", cwd=tmp_path, **elsewhere).returncode == 0
    assert listed()[-2:] == ["24", "MB"]
    assert "freed 24 MB" in uptake("models", "remove", "sentences", cwd=tmp_path, **elsewhere).stdout
    assert listed()[-1] == "no"


@pytest.mark.slow
def test_the_demo(tmp_path):
    result = uptake("demo", "--out", "out", cwd=tmp_path, TRAVEL_DESK_DB=str(tmp_path / "desk.sqlite"))
    assert result.returncode == 0
    assert "synthetic" in result.stdout and "synthetic" in (tmp_path / "out" / "report.html").read_text(
        encoding="utf-8"
    )
    with closing(sqlite3.connect(tmp_path / "desk.sqlite")) as database:
        assert database.execute("SELECT destination FROM bookings").fetchall() == [("Milan",)]
    assert [call["destination"] for call in started(tmp_path / "out" / "barge-in")] == ["Paris", "Berlin"]
    assert any(line["type"] == "agent.cut" for line in lines_of(tmp_path / "out" / "barge-in" / "trace.jsonl"))
    assert started(tmp_path / "out" / "slow-tool") == [{"tag": "4721"}]
    slow = lines_of(tmp_path / "out" / "slow-tool" / "trace.jsonl")
    assert "waiting" in [line["line"]["kind"] for line in slow if line["type"] == "agent.say"]
    assert "still working" in result.stdout


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a trace"),
        ("{}", "not a trace"),
        ('{"type": "trace", "version": 99}', "newer Uptake"),
        ('{"type": "trace", "version": 1}\n{"t": 1}', "line 2"),
    ],
)
def test_a_bad_trace_names_its_cause(tmp_path, content, cause):
    (tmp_path / "trace.jsonl").write_text(content)
    with pytest.raises(UptakeError, match=cause):
        read_trace(tmp_path / "trace.jsonl")
