"""Whole runs, through the command."""

import json
import signal
import subprocess
import sys
import threading
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from xml.etree import ElementTree

import pytest

UPTAKE = Path(sys.executable).with_name("uptake")
FORMATS = Path(__file__).parent / "formats"

SLIP = """
id: slip
about: <script>alert(1)</script>
caller: Paris is the capital of Germany, [slip] so that is where I will go to see the parliament next week.
events:
  - {type: wrong_fact, t_evidence: slip, t_deadline: slip + 1.5, valid_actions: interrupt,
     content_rubric: {required: Berlin, example: "Wait, the capital is Berlin."}}
twin:
  caller: Berlin is the capital of Germany, [slip] so that is where I will go to see the parliament next week.
  events: [{type: wrong_fact, t_evidence: slip, t_deadline: line.end, valid_actions: listen}]
"""
MISBEHAVING = """
import os, time
from contextlib import asynccontextmanager
from pathlib import Path

@asynccontextmanager
async def connect(briefing):
    with Path("calls.log").open("a") as log:
        print(briefing.instructions, file=log)

    async def exchange(heard):
        if briefing.instructions == "raise":
            raise ValueError("<b>no</b>")
        if briefing.instructions == "die":
            os._exit(3)
        while briefing.instructions == "hang" and not Path("mended").exists():
            time.sleep(0.1)

    yield exchange
"""


def uptake(folder, *arguments):
    return subprocess.run([UPTAKE, *map(str, arguments)], cwd=folder, capture_output=True, text=True)


def bench(folder, *arguments, out="out"):
    done = uptake(folder, "bench", *arguments, "--out", out)
    assert done.returncode == 0, done.stderr
    return json.loads((folder / out / "results.json").read_bytes())


def passes(results):
    return {scenario["id"]: scenario["passed"] for scenario in results["scenarios"]}


def misbehave(folder, *ways):
    listed = "".join(f"  - {{id: {way}, instructions: {way}}}\n" for way in ways)
    (folder / "s.yaml").write_text(f"caller: Hello.\nexpect: {{answer: false}}\nscenarios:\n{listed}")
    (folder / "mine.py").write_text(MISBEHAVING)
    return "s.yaml", "--against", "mine.py"


@pytest.fixture(scope="module")
def controls(tmp_path_factory):
    folder = tmp_path_factory.mktemp("controls")
    (folder / "slip.yaml").write_text(SLIP)
    names = ("oracle", "oracle+1", "silent", "interrupter")
    return folder, {name: bench(folder, "slip.yaml", "--against", name, out=name) for name in names}


@pytest.mark.slow
def test_the_bench_tells_good_from_bad(controls):
    figures = {name: results["summary"]["all"] for name, results in controls[1].items()}
    assert [figures[name]["pairs"]["value"] for name in ("oracle", "silent", "interrupter")] == [1, 0, 0]
    scores = ("detection", "policy", "timing", "content", "continuity")
    assert [figures["oracle+1"][name]["value"] for name in scores] == [1, 1, 0, 1, 1]


@pytest.mark.slow
def test_the_report_opens_each_failure_at_its_moment_and_keeps_text_as_text(controls):
    folder, results = controls
    run = results["silent"]["scenarios"][0]["runs"][0]
    index, page = ((folder / "silent" / at / "report.html").read_text() for at in ("", run["folder"]))
    assert f"{run['folder']}/report.html#t={run['events'][0]['t_evidence']:.2f}" in index
    for text in (index, page):
        assert "<script>alert" not in text and "&lt;script&gt;alert" in text
        assert "it said nothing" in text


@pytest.mark.slow
def test_compare_shows_paired_differences(controls):
    shown = uptake(controls[0], "compare", "oracle", "oracle+1/results.json").stdout
    assert "0 fixed and 1 broken" in shown and "broken  slip" in shown
    assert next(line for line in shown.splitlines() if line.startswith("timing")).split()[2:] == ["100%", "0%", "-100%"]
    refused = uptake(controls[0], "compare", "oracle", "slip.yaml")
    assert refused.returncode == 1 and "slip.yaml: not JSON" in refused.stderr


def test_results_of_version_1_open():
    assert "0 fixed and 0 broken" in uptake(FORMATS, "compare", "results-1.json", "results-1.json").stdout


@pytest.mark.slow
def test_uptake_holds_a_write_that_the_cascade_does_not(tmp_path):
    chosen = ("smoke", "--llm", "off", "--only", "plain", "--only", "missing", "--only", "barge-in")
    assert all(passes(bench(tmp_path, *chosen)).values())
    (tmp_path / "late.yaml").write_text(
        "tools: [{name: book_table, description: Book a table., parameters: {people: integer}}]\n"
        "caller: {say: 'Book a table for four people. [0.85] No, sorry, six people.', may_call: book_table}\n"
        "expect: {state: {book_table: [{people: 6}]}}"
    )
    assert passes(bench(tmp_path, "late.yaml", "--llm", "off")) == {"late": True}
    started = json.loads(next((tmp_path / "out/runs").glob("late*/record.json")).read_bytes())
    assert started["uses"][0]["start"] - started["lines"][0]["words"][-1]["end"] >= 0.9
    bench(tmp_path, "late.yaml", "--llm", "off", "--against", "cascade")
    trace = next((tmp_path / "out/runs").glob("late*/trace.jsonl")).read_text()
    assert "tool.started" in trace and "tool.held" not in trace


@pytest.mark.slow
def test_a_scenario_without_tools_uses_the_agents_own(tmp_path):
    (tmp_path / "s.yaml").write_text(
        "caller:\n  say: Book a flight to Lisbon on Friday.\n"
        "  calls: {book_flight: {destination: Lisbon, day: 2026-05-22}}"
    )
    agent = Path(__file__).parents[2] / "examples" / "travel_desk.py"
    assert passes(bench(tmp_path, "s.yaml", "--agent", agent, "--llm", "off")) == {"s": True}


@pytest.mark.slow
def test_a_crash_or_a_hang_fails_one_scenario_and_reaches_ci(tmp_path):
    flags = (*misbehave(tmp_path, "raise", "die", "hang", "fine"), "--hang-after", 3, "--junit", "ci/junit.xml")
    done = uptake(tmp_path, "bench", *flags, "--fail-under", 26, "--out", "out")
    assert done.returncode == 1 and "under 26%" in done.stderr
    cases = ElementTree.parse(tmp_path / "ci/junit.xml").iter("testcase")
    said = {case.get("name"): "".join(case.itertext()) for case in cases}
    assert "ValueError: <b>no</b>" in said["raise"] and "status 3" in said["die"] and "hung" in said["hang"]
    assert not said["fine"]
    assert uptake(tmp_path, "bench", *flags, "--fail-under", 0.25, "--out", "out", "--resume").returncode == 0


@pytest.mark.slow
def test_a_stopped_run_resumes_and_a_finished_one_starts_afresh(tmp_path):
    flags, log = (*misbehave(tmp_path, "fine", "hang"), "--repeat", "2"), tmp_path / "calls.log"
    # A shell's background job, as CI may be, ignores Ctrl-C and passes that on to its children.
    heed_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    command = [UPTAKE, "bench", *flags, "--out", "out"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, preexec_fn=heed_ctrl_c) as running:
        assert running.stdout.readline().split() == [b"pass", b"fine"]
        running.send_signal(signal.SIGINT)
    (tmp_path / "mended").touch()
    results = bench(tmp_path, *flags)
    assert passes(results) == {"fine": True, "hang": True} and results["summary"]["all"]["runs"]["n"] == 4
    assert log.read_text().count("fine") == 2
    bench(tmp_path, *flags)
    assert log.read_text().count("fine") == 4


@pytest.mark.slow
def test_a_judge_can_overrule_and_its_failure_is_no_score(controls):
    answers = ["It seems fine.", "Quite so.", 'Well: {"reason": "Too curt.", "passed": false}']

    class StandIn(BaseHTTPRequestHandler):
        def do_POST(self):
            asked = self.rfile.read(int(self.headers["Content-Length"])).decode()
            self.send_response(200 if "capital of Germany" in asked else 400)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": answers.pop(0)}}]}).encode())

    with HTTPServer(("127.0.0.1", 0), StandIn) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        flags = (
            "slip.yaml",
            "--against",
            "oracle",
            "--judge-model",
            "m",
            "--judge",
            f"http://127.0.0.1:{server.server_port}",
        )
        failed = uptake(controls[0], "bench", *flags, "--out", "judged")
        assert failed.returncode == 1 and "the judge failed" in failed.stderr
        results = bench(controls[0], *flags, out="judged")
        server.shutdown()
    event = results["scenarios"][0]["runs"][0]["events"][0]
    assert not event["scores"]["content"]["passed"] and event["opinions"][0]["reason"] == "Too curt."


@pytest.mark.slow
def test_pytest_runs_scenario_files(tmp_path):
    (tmp_path / "slip.uptake.yaml").write_text(SLIP)
    (tmp_path / "pytest.ini").write_text("[pytest]\nuptake_against = oracle+1\n")
    done = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, capture_output=True, text=True)
    assert "1 failed, 1 passed" in done.stdout and "s late" in done.stdout
    assert (tmp_path / "out/bench/report.html").exists()
