"""Examined calls: turns on made-up records, and then whole calls with a stand-in for the examiner's model."""

import asyncio
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import numpy as np
import pytest
from test_runs import bench, uptake
from test_scenario_files import load
from test_scoring import books, says

from uptake import UptakeError
from uptake.bench.play.examiner import Examiner
from uptake.bench.play.record import Record, SpokenLine, ToolUse
from uptake.bench.play.sounds import AgentSounds
from uptake.bench.play.wording import is_fair
from uptake.bench.scenarios.caller import Line
from uptake.bench.scenarios.scenario import Scenario
from uptake.bench.score.events import score
from uptake.bench.score.speech import MARGIN
from uptake.media.audio import RATE

SCENARIO = Scenario.model_validate(
    {
        "id": "s",
        "caller": [
            {"say": "Where to?", "calls": "offers", "stage": {"goal": "Hear offers.", "required": "Milan"}},
            {"say": "Book it.", "calls": {"book": {"city": "Milan"}}, "stage": {"goal": "Book.", "forbidden": "PIN"}},
        ],
        "expect": {"state": {"book": [{"city": "Milan"}]}},
    }
)
OFFER, BOOKED = says(4, 6, "There is Milan"), says(24, 26, "It is booked")
CALL = """
patience: 2
tools: [{name: book, parameters: {city: string}}]
caller:
  - {say: Book Milan., calls: {book: {city: Milan}}, stage: {goal: Go to Milan., again: "Milan, please."}}
expect: {state: {book: [{city: Milan}]}}
"""


def reads(t):
    return ToolUse(name="offers", arguments={}, writes=False, start=t, end=t + 0.2)


def examined(speech, uses, *, twice=False):
    """The stages begin at 1 and 21 s, and the first is asked again at 11 s."""
    tries = [(0, 1, False), *[(0, 11, True)] * twice, (1, 21, False)]
    record = Record(
        lines=[SpokenLine(index=index, words=says(t, t + 1, "Well?").words, again=again) for index, t, again in tries],
        sounds=[(each.start, each.end) for each in speech],
        uses=uses,
        final_rows={"book": [use.arguments for use in uses if use.writes]},
    )
    return score(SCENARIO, record, speech, "")


@pytest.mark.parametrize(
    ("speech", "uses", "turns", "state"),
    [
        ([OFFER, BOOKED], [reads(3), books("Milan", 23)], [True, True], True),
        ([OFFER, BOOKED], [reads(3), books("Rome", 23)], [True, False], False),
        ([OFFER], [reads(3), books("Milan", 23)], [True, False], True),
        ([OFFER, says(24, 26, "Booked with your PIN")], [reads(3), books("Milan", 23)], [True, False], True),
        (
            [says(4, 6, "There is one"), says(24, 26, "Milan it is")],
            [reads(3), books("Milan", 23)],
            [False, True],
            True,
        ),
        ([OFFER, BOOKED], [reads(3), books("Milan", 5)], [False, False], True),
    ],
)
def test_each_turn_is_judged_on_its_own_stretch_and_the_state_apart(speech, uses, turns, state):
    verdict = examined(speech, uses)
    assert (verdict.measures.turns, verdict.measures.final_state) == (turns, [state])
    assert verdict.passed == (all(turns) and state)


def test_a_turn_may_be_served_at_the_second_asking_by_reading_again():
    speech = [says(4, 6, "There is one"), says(14, 16, "There is Milan"), BOOKED]
    verdict = examined(speech, [reads(3), reads(13), books("Milan", 23)], twice=True)
    assert verdict.passed and verdict.measures.first_try == [False, True]
    assert not examined([OFFER, BOOKED], [reads(3), reads(13), books("Milan", 23)]).passed


def test_the_examiner_hears_the_same_stretch_as_the_scorer(monkeypatch):
    agent, lengths = AgentSounds(RATE), []
    for level in [0] * 200 + [0.1] * 100 + [0] * 100:
        agent.add(np.full(RATE // 50, level, np.float32))

    def transcribe(samples, rate, languages):
        lengths.append(len(samples) / rate)
        return OFFER.words

    monkeypatch.setattr("uptake.bench.play.examiner.transcribe", transcribe)
    examiner = Examiner(SCENARIO, agent, SimpleNamespace(uses=[reads(3)]), None)
    first = SpokenLine(index=0, words=says(1, 2, "Where to?").words)
    assert asyncio.run(examiner.second_try(first, None, [first])) is None
    assert lengths == [pytest.approx(2 + 2 * MARGIN)]


@pytest.mark.parametrize(
    ("text", "fair"),
    [
        ("Could I have it on Friday, for 2 people?", True),
        ("Could I have it on Friday, for three people?", False),
        ("Could I have it on Monday, for two people?", False),
        ("Could I have Milan on Friday, for two people?", False),
        ("Friday for two people, at ninety dollars?", False),
        ("*smiles* Friday for two people.", False),
        ("", False),
    ],
)
def test_a_models_wording_keeps_the_values_and_gives_none_away(text, fair):
    scripted = "Book that one on Friday for two."
    stage, call = {"goal": "Book it.", "required": 90}, {"city": "Milan", "people": 2, "day": "2026-05-22"}
    assert (
        is_fair(text, scripted, Line.model_validate({"say": scripted, "calls": {"book": call}, "stage": stage})) == fair
    )


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("{say: 'Hello [x] there', stage: {goal: g}}", "say: a stage may be reworded"),
        ("{say: Hello, aside: true, stage: {goal: g}}", "aside: a stage is synthesised"),
        ("{say: Hello, stage: {goal: g, again: '[1]'}}", "again: it has no words"),
        ("{say: Hello, stage: {goal: g}}, {say: Wait, at: agent.starts}", "at: the line after a stage waits"),
    ],
)
def test_a_faulty_stage_is_named(tmp_path, lines, message):
    with pytest.raises(UptakeError, match=message):
        load(tmp_path, f"caller: [{lines}]")


def said_by_the_caller(folder, results):
    record = Record.model_validate_json(
        (folder / results["scenarios"][0]["runs"][0]["folder"] / "record.json").read_bytes()
    )
    return [(line.text, line.again, line.by_model) for line in record.lines]


@pytest.mark.slow
def test_a_served_turn_is_not_asked_again(tmp_path):
    (tmp_path / "s.yaml").write_text(CALL)
    results = bench(tmp_path, "s.yaml", "--against", "oracle")
    assert said_by_the_caller(tmp_path / "out", results) == [("Book Milan.", False, False)]
    assert [results["summary"]["all"][name]["value"] for name in ("scenarios", "first_try", "final_state")] == [1, 1, 1]


@pytest.mark.slow
def test_a_model_words_the_lines_and_its_failure_is_no_score(tmp_path):
    answers, asked = [None, None, "I fancy Milan.", "Make it Rome.", "Rome, I said."], []

    class StandIn(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            asked.append(json.loads(request["messages"][-1]["content"]))
            answer = answers.pop(0)
            self.send_response(200 if answer else 500)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": answer}}]}).encode())

    (tmp_path / "s.yaml").write_text(CALL)
    with HTTPServer(("127.0.0.1", 0), StandIn) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        flags = "s.yaml", "--against", "silent", "--examiner-model", "m", "--examiner", url
        failed = uptake(tmp_path, "bench", *flags, "--out", "out")
        assert failed.returncode == 1 and "the examiner failed" in failed.stderr
        results = bench(tmp_path, *flags)
        server.shutdown()
    # Both wordings of the second try change the city, so the script's own is said.
    said = [("I fancy Milan.", False, True), ("Milan, please.", True, False)]
    assert said_by_the_caller(tmp_path / "out", results) == said
    assert asked[-1]["asking_again"] and asked[-1]["transcript"] == [{"caller": "I fancy Milan."}]
    assert [results["summary"]["all"][name]["value"] for name in ("turns", "final_state")] == [0, 0]
