"""`uptake score` and `uptake scenario`, on synthetic calls that the bench did not make."""

import json
import shutil
from contextlib import closing

import numpy as np
import pytest
from typer.testing import CliRunner

from uptake.bench.play.performance import Job, perform
from uptake.bench.recorded.leaks import without_leaks
from uptake.bench.scenarios.loading import load_cases
from uptake.bench.score.events import score
from uptake.bench.score.speech import listen
from uptake.bench.sound.takes import render
from uptake.bench.sound.voices import synthesised
from uptake.bench.targets.choice import TargetChoice
from uptake.cli.main import app
from uptake.errors import UptakeError
from uptake.media.audio import RATE, StereoFile, StereoWriter, resample, rms, to_wav

CALLER, AGENT = "en_US-kristin-medium", "en_US-john-medium"
HOURS = "We open at seven in the morning on weekdays, and we close at six in the evening."

# Says its line after each pause of 0.7 s and a wait, and makes its call. A jumpy one stops 0.1 s into any sound.
PLAIN_AGENT = """
import asyncio
from contextlib import asynccontextmanager
from uptake.bench.sound.voices import synthesised
from uptake.media.audio import rms
from uptake.media.buffer import SampleBuffer

@asynccontextmanager
async def connect(briefing):
    mouth, quiet, loud, tasks = SampleBuffer(), None, 0, []

    async def exchange(heard):
        nonlocal quiet, loud
        if rms(heard) > 0.01:
            if {jumpy} and mouth and (loud := loud + 1) > 5:
                mouth.clear()
            quiet = None if mouth or tasks else 0
        elif quiet is not None and (quiet := quiet + 1) == 35 + 50 * {wait}:
            tasks.append({call} and asyncio.create_task(briefing.call_tool("book_flight", {call})))
            mouth.push(synthesised({line!r}.split(), "en_US-john-medium").samples)
        return mouth.pop(len(heard))

    yield exchange
"""


def voice(text, name):
    return synthesised(text.split(), name).samples


def call(asked, answer, wait=0.6, over="", cut=False):
    """`over` is said 1 s into the answer, and `cut` ends the answer 0.3 s after that."""
    question, reply = voice(asked, CALLER), voice(answer, AGENT)[: round(1.3 * RATE) if cut else None]
    begins = round(len(question) + (0.5 + wait) * RATE)
    channels = np.zeros((2, begins + len(reply) + 2 * RATE), np.float32)
    murmurs = [(0, begins + RATE, voice(over, CALLER))] if over else []
    for row, at, sound in [(0, RATE // 2, question), (1, begins, reply), *murmurs]:
        channels[row, at : at + len(sound)] = sound
    return channels


def save(path, channels, rate=RATE):
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(StereoWriter(path, rate)) as file:
        file.write(*(resample(row, RATE, rate) for row in channels))


def with_echo(channels, gain, delay):
    return np.stack([channels[0] + gain * np.roll(channels[1], round(delay * RATE)), channels[1]])


def uptake(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def kinds(out):
    results = json.loads((out / "results.json").read_bytes())
    return {each["id"]: [finding["kind"] for finding in each["findings"]] for each in results["scenarios"]}


@pytest.fixture(scope="module")
def scored(tmp_path_factory):
    root = tmp_path_factory.mktemp("score")
    calls, clean = root / "calls", call("When are you open?", HOURS, over="Okay.")
    slow = call("When are you open?", HOURS, wait=4)
    save(calls / "clean" / "call.wav", clean)
    save(calls / "slow" / "call.wav", slow)
    save(calls / "jumpy" / "call.wav", call("When are you open?", HOURS, over="Okay.", cut=True))
    save(calls / "<b>wrong.wav", call("Book a flight to Rome. No, sorry, to Boston.", "Your flight is booked."))
    (calls / "<b>wrong.csv").write_text("time,name,destination\n5,book_flight,Rome\n")
    save(calls / "phone.wav", with_echo(clean, 0.3, 0.25), rate=8000)
    (calls / "mono.wav").write_bytes(to_wav(slow.sum(axis=0), RATE))
    save(calls / "doubled.wav", [clean.sum(axis=0)] * 2)
    save(calls / "silent.wav", 0 * clean)
    (calls / "broken.wav").write_bytes(b"RIFF and no more")
    return root, uptake("score", calls, "--out", root / "out")


@pytest.mark.slow
def test_each_fault_is_found_and_ranked_and_the_clean_calls_pass(scored):
    root, _ = scored
    results = json.loads((root / "out" / "results.json").read_bytes())
    assert kinds(root / "out") == {
        "<b>wrong": ["retracted_write"],
        "jumpy/call": ["false_stop"],
        "slow/call": ["long_wait"],
        "mono": ["long_wait"],
        "clean/call": [],
        "phone": [],
        "doubled": [],
    }
    assert results["version"] == 1
    assert [each["passed"] for each in results["scenarios"]] == [False] * 4 + [True] * 3
    assert (results["moments"][0]["number"], results["moments"][0]["call"]) == (1, "<b>wrong")
    page = (root / "out" / "report.html").read_text()
    assert page.count("<audio") == 4 and "<b>wrong" not in page and "&lt;b&gt;wrong" in page
    assert all((root / "out" / each["runs"][0]["folder"] / "report.html").is_file() for each in results["scenarios"])


def test_what_cannot_be_scored_is_said(scored):
    root, done = scored
    results = json.loads((root / "out" / "results.json").read_bytes())
    assert done.exit_code == 1
    broken, silent = results["problems"]
    assert "broken.wav: not audio" in broken and "silent.wav: there is no speech" in silent
    unscored = {each["id"]: set(each["not_scored"]) for each in results["scenarios"]}
    assert unscored["<b>wrong"] == set() and unscored["phone"] == {"retracted_write", "duplicate_write"}
    assert (
        unscored["mono"] == unscored["doubled"] == unscored["phone"] | {"talk_over", "false_stop", "missed_correction"}
    )
    assert "the recording is mono" in done.output


def test_swapped_channels(tmp_path):
    save(tmp_path / "call.wav", call("When are you open?", HOURS, wait=4)[::-1])
    assert uptake("score", tmp_path, "--swap", "--out", tmp_path / "out").exit_code == 0
    assert kinds(tmp_path / "out") == {"call": ["long_wait"]}
    uptake("score", tmp_path, "--swap", "--longest-wait", 5, "--out", tmp_path / "out")
    assert kinds(tmp_path / "out") == {"call": []}


@pytest.mark.parametrize(("gain", "delay"), [(0.5, 0.0), (0.1, 0.12), (0.3, 0.7)])
def test_an_echo_is_taken_out_and_the_caller_is_left(tmp_path, gain, delay):
    clean = call("When are you open?", HOURS, over="Okay.")
    save(tmp_path / "call.wav", with_echo(clean, gain, delay))
    apart, _ = without_leaks(StereoFile(tmp_path / "call.wav"), tmp_path / "apart.wav")
    left = apart.between(0, apart.seconds) - clean
    assert rms(left[0]) < 0.25 * gain * rms(clean[1]) and rms(left[1]) < 1e-4


@pytest.mark.parametrize(
    ("name", "fault"),
    [("<b>wrong", {"call": {"destination": "Rome"}}), ("slow/call", {"wait": 3}), ("jumpy/call", {"jumpy": True})],
)
def test_a_moment_becomes_a_test_that_only_the_faulty_agent_fails(scored, tmp_path, name, fault):
    out = scored[0] / "out"
    number = next(m["number"] for m in json.loads((out / "results.json").read_bytes())["moments"] if m["call"] == name)
    assert uptake("scenario", out, number, "--out", tmp_path / "made" / "fault.yaml").exit_code == 0
    shutil.move(tmp_path / "made", tmp_path / "moved")
    cases = load_cases([tmp_path / "moved"])
    assert all(line.clip for line in cases[0].scenario.caller)

    def passes(case, **habits):
        (tmp_path / "agent.py").write_text(PLAIN_AGENT.format(**{"jumpy": False, "wait": 0, "line": HOURS} | habits))
        job = Job(case, render(case.scenario, case.swept), tmp_path)
        record = perform(job, TargetChoice(str(tmp_path / "agent.py")).build(), "fast", lambda seconds: None)
        assert not record.fault
        return score(case.scenario, record, listen(case.scenario, record, tmp_path / "call.wav"), "").passed

    right = {"call": {"destination": "Boston"} if "call" in fault else None}
    assert all(passes(case, **right) for case in cases)
    assert not all(passes(case, **right | fault) for case in cases)
    with pytest.raises(UptakeError, match="it is there already"):
        uptake("scenario", out, number, "--out", tmp_path / "moved" / "fault.yaml")


def test_a_moment_that_cannot_be_played_again(scored, tmp_path):
    out = scored[0] / "out"
    mono = next(m["number"] for m in json.loads((out / "results.json").read_bytes())["moments"] if m["call"] == "mono")
    for number, cause in ((mono, "in a mono recording"), (9, "there is no moment 9; it has 4")):
        with pytest.raises(UptakeError, match=cause):
            uptake("scenario", out, number, "--out", tmp_path / "fault.yaml")
    assert not list(tmp_path.iterdir())
